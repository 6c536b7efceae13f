package dev.counterfoil.desktop.files;

import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.exchange.table.ColumnRole;
import dev.counterfoil.exchange.table.Table;
import dev.counterfoil.exchange.table.TableFile;
import dev.counterfoil.exchange.table.TableOptions;
import dev.counterfoil.exchange.table.TableOptions.DateOrder;
import java.nio.charset.Charset;
import java.nio.file.Path;
import java.util.EnumMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.Region;

/** Shows which columns of a file were recognised, and lets the user overrule that and the way it is read. */
final class ReadingFields {
    static final ScreenTexts TEXT = ScreenTexts.of(ReadingFields.class);
    private static final String AUTOMATIC = "";
    private static final List<String> ENCODINGS = List.of(
            AUTOMATIC,
            "UTF-8",
            "windows-1252",
            "windows-1250",
            "windows-1251",
            "windows-1253",
            "windows-1254",
            "UTF-16LE",
            "IBM850",
            "x-MacRoman");

    private record Layout(
            List<String> headings, Map<ColumnRole, Integer> columns, List<String> sheets, String encoding) {}

    private final Path file;
    private final Background.Latest layouts;
    private final Map<ColumnRole, Field<ComboBox<String>>> columns = new EnumMap<>(ColumnRole.class);
    private final Field<ComboBox<String>> sheet;
    private final Field<ComboBox<String>> encoding;
    private final Field<ComboBox<String>> order;
    private final Field<TextField> voidWords;
    private Runnable onChange = () -> {};
    private boolean filling;

    ReadingFields(BookSession session, Form form, Path file, ColumnRole... roles) {
        this.file = file;
        this.layouts = session.background().latest();
        for (ColumnRole role : roles) {
            columns.put(
                    role,
                    choice(
                            form,
                            role.word() + "-column",
                            TEXT.word("column", role),
                            List.of(AUTOMATIC),
                            item -> item.equals(TableOptions.NO_COLUMN) ? TEXT.get("none") : item));
        }
        form.row(columns.values().toArray(Region[]::new));
        sheet = choice(form, "sheet", TEXT.get("sheet"), List.of(AUTOMATIC), item -> item);
        encoding = choice(form, "encoding", TEXT.get("encoding"), ENCODINGS, item -> item);
        order = choice(
                form,
                "date-order",
                TEXT.get("order"),
                List.of(AUTOMATIC, "DAY_FIRST", "MONTH_FIRST"),
                item -> TEXT.word("order", DateOrder.valueOf(item)));
        voidWords = form.text("void-words", TEXT.get("void-words"));
        voidWords.control().setPromptText(TEXT.get("void-words.prompt"));
        form.row(sheet, encoding, order, voidWords);
        Ui.show(sheet, false);
        Ui.show(order, columns.containsKey(ColumnRole.DATE));
        Ui.show(voidWords, columns.containsKey(ColumnRole.STATUS));
        voidWords.control().textProperty().addListener((property, before, now) -> onChange.run());
        Stream.of(sheet, encoding)
                .forEach(field -> field.control().valueProperty().addListener((property, before, now) -> readLayout()));
        readLayout();
    }

    private Field<ComboBox<String>> choice(
            Form form, String id, String label, List<String> items, UnaryOperator<String> title) {
        Field<ComboBox<String>> field =
                form.choice(id, label, items, item -> item.isEmpty() ? TEXT.get("automatic") : title.apply(item));
        field.control().valueProperty().addListener((property, before, now) -> {
            if (!filling) {
                onChange.run();
            }
        });
        return field;
    }

    void onChange(Runnable onChange) {
        this.onChange = onChange;
    }

    TableOptions options() {
        Map<ColumnRole, String> named = new EnumMap<>(ColumnRole.class);
        columns.forEach((role, field) -> chosen(field).ifPresent(heading -> named.put(role, heading)));
        return options(named);
    }

    private TableOptions options(Map<ColumnRole, String> named) {
        return new TableOptions(
                chosen(encoding).map(TableOptions::encodingNamed).orElse(null),
                chosen(sheet).orElse(null),
                named,
                chosen(order).map(DateOrder::valueOf).orElse(null),
                Stream.of(voidWords.text().split(",", -1))
                        .filter(word -> !word.isBlank())
                        .toList(),
                question -> TEXT.word("advice", question));
    }

    private static Optional<String> chosen(Field<ComboBox<String>> field) {
        return Optional.ofNullable(field.control().getValue()).filter(value -> !value.isEmpty());
    }

    private void readLayout() {
        TableOptions options = options(Map.of());
        // A file that cannot be read fails the form's own preview as well, which says why.
        layouts.run(() -> layout(options), this::show, failure -> {});
    }

    private Layout layout(TableOptions options) {
        try (TableFile source = TableFile.open(file, options)) {
            Table table = source.tables().get(0);
            return new Layout(
                    table.headings(),
                    Stream.of(ColumnRole.values()).collect(Collectors.toMap(role -> role, table::column)),
                    source.sheetNames(),
                    source.findEncoding().map(Charset::name).orElse(""));
        }
    }

    private void show(Layout layout) {
        TableOptions before = options();
        filling = true;
        columns.forEach((role, field) -> {
            int found = layout.columns.getOrDefault(role, -1);
            field.hint(found < 0 ? TEXT.get("found.none") : TEXT.get("found", layout.headings.get(found)));
            offer(
                    field,
                    Stream.concat(layout.headings.stream(), Stream.of(TableOptions.NO_COLUMN))
                            .toList());
        });
        offer(sheet, layout.sheets);
        filling = false;
        Ui.show(sheet, layout.sheets.size() > 1);
        Ui.show(encoding, layout.sheets.isEmpty());
        encoding.hint(TEXT.get("encoding.used", layout.encoding));
        if (!before.columns().equals(options().columns())) {
            onChange.run();
        }
    }

    private static void offer(Field<ComboBox<String>> field, List<String> items) {
        ComboBox<String> box = field.control();
        List<String> all = Stream.concat(Stream.of(AUTOMATIC), items.stream()).toList();
        if (!box.getItems().equals(all)) {
            String value = box.getValue();
            box.getItems().setAll(all);
            box.setValue(all.contains(value) ? value : AUTOMATIC);
        }
    }
}
