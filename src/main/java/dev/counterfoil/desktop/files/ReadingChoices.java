package dev.counterfoil.desktop.files;

import dev.counterfoil.desktop.common.WindowPreferences;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.Fate;
import dev.counterfoil.exchange.columns.FilePreview;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.model.Message;
import java.net.URLDecoder;
import java.net.URLEncoder;
import java.nio.charset.StandardCharsets;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/** What the user has said about a file. It is remembered for other files with the same headings. */
final class ReadingChoices {
    private static final String ENCODING = "encoding";
    private static final String DATE_ORDER = "date-order";
    private static final String FATE = "fate.";
    private static final String VOID_WORDS = "void-words";

    final Map<ColumnRole, String> columns = new EnumMap<>(ColumnRole.class);
    final Map<String, Fate> fates = new HashMap<>();
    String encoding = "";
    String dateOrder = "";
    String voidWords = "";
    String sheet = "";

    TableOptions options() {
        return new TableOptions(
                encoding.isEmpty() ? null : TableOptions.encodingNamed(encoding),
                sheet.isEmpty() ? null : sheet,
                columns,
                dateOrder.isEmpty() ? null : DateOrder.valueOf(dateOrder),
                Stream.of(voidWords.split(",", -1))
                        .filter(word -> !word.isBlank())
                        .toList(),
                fates,
                question -> Message.plain(FileView.TEXT.word("advice", question)));
    }

    /** Gives a column a role, or takes the one that it has in the preview away. */
    void assign(FilePreview shown, int column, Optional<ColumnRole> role) {
        shown.roles().forEach((before, index) -> {
            if (index == column && role.isPresent()) {
                columns.remove(before);
            } else if (index == column) {
                columns.put(before, TableOptions.NO_COLUMN);
            }
        });
        // A heading finds its column on every sheet; a position is for one that is twice there, or hangs on the
        // encoding.
        String heading = shown.headings().get(column);
        boolean plain = heading.matches("\\p{Print}+")
                && !heading.equalsIgnoreCase(TableOptions.NO_COLUMN)
                && shown.headings().stream().filter(heading::equalsIgnoreCase).count() == 1;
        role.ifPresent(now -> columns.put(now, plain ? heading : Integer.toString(column + 1)));
    }

    void remember(WindowPreferences preferences, FilePreview file) {
        List<String> lines = new ArrayList<>();
        columns.forEach((role, column) -> lines.add(role.word() + "=" + column));
        fates.forEach((value, fate) -> lines.add(FATE + URLEncoder.encode(value, StandardCharsets.UTF_8) + "=" + fate));
        Map.of(ENCODING, encoding, DATE_ORDER, dateOrder, VOID_WORDS, voidWords)
                .forEach((name, value) -> lines.add(name + "=" + value));
        preferences.put(key(file), lines.stream().sorted().collect(Collectors.joining("\n")));
    }

    /** Takes over what was said about a file with these headings, and tells whether there is anything. */
    boolean recall(WindowPreferences preferences, FilePreview file) {
        Map<String, String> said = new HashMap<>();
        preferences
                .find(key(file))
                .orElse("")
                .lines()
                .map(line -> line.split("=", 2))
                .filter(parts -> parts.length == 2 && !parts[1].isEmpty())
                .forEach(parts -> said.put(parts[0], parts[1]));
        Stream.of(ColumnRole.values())
                .filter(role -> said.containsKey(role.word()))
                .forEach(role -> columns.put(role, said.get(role.word())));
        said.forEach((name, fate) -> {
            if (name.startsWith(FATE)) {
                fates.put(URLDecoder.decode(name.substring(FATE.length()), StandardCharsets.UTF_8), Fate.valueOf(fate));
            }
        });
        // Unicode is recognised surely, and the next file may well be saved in it.
        if (file.text()
                .filter(text -> !text.encoding().name().startsWith("UTF"))
                .isPresent()) {
            encoding = said.getOrDefault(ENCODING, "");
        }
        dateOrder = said.getOrDefault(DATE_ORDER, "");
        voidWords = said.getOrDefault(VOID_WORDS, "");
        return !said.isEmpty();
    }

    void forget() {
        fates.clear();
        columns.clear();
        encoding = "";
        dateOrder = "";
        voidWords = "";
    }

    /** Only the headings' ASCII counts, which is the same in whatever encoding they are read. */
    private static String key(FilePreview file) {
        String headings = String.join("\n", file.headings()).replaceAll("\\P{ASCII}", "");
        return "reading." + UUID.nameUUIDFromBytes(headings.getBytes(StandardCharsets.UTF_8));
    }
}
