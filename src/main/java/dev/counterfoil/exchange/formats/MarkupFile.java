package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.io.ByteArrayInputStream;
import java.io.IOException;
import java.math.BigDecimal;
import java.nio.charset.Charset;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jsoup.Jsoup;
import org.jsoup.nodes.Attribute;
import org.jsoup.nodes.Document;
import org.jsoup.nodes.Element;
import org.jsoup.nodes.TextNode;
import org.jsoup.parser.Parser;
import org.jsoup.select.Elements;
import org.jspecify.annotations.Nullable;

/** A web page with tables, or a workbook of Excel 2003's XML, which programs save as .xls since Excel opens them. It is read whole. */
final class MarkupFile implements SheetFile {
    /** How much of a file's beginning tells what it is. */
    static final int TELLING_BYTES = 4_000;

    private static final Pattern BEGINNING =
            Pattern.compile("(?is)\\s*<(\\?xml|!doctype|!--|html|head|meta|style|body|div|table|workbook)\\b.*");
    private static final Pattern DECLARED = Pattern.compile("(?i)(?:charset|encoding)=[\"']?([a-z0-9][\\w-]*)");

    /** How many bytes of memory one byte of the file can need. */
    private static final int GROWTH = 24;

    private static final int MOST_SPANNED = 1_000;

    private final Path file;
    private final TextSample text;
    private final StoredCells stored = new StoredCells(false);
    private final List<Sheet> sheets = new ArrayList<>();

    MarkupFile(Path file, @Nullable Charset named, Function<Message, InvalidInputException> askForEncoding)
            throws IOException {
        if (Files.size(file) > ReadingLimits.fittingInMemory(GROWTH)) {
            throw ReadingLimits.tooMuchForMemory(file);
        }
        this.file = file;
        byte[] bytes = Files.readAllBytes(file);
        String head = ascii(Arrays.copyOf(bytes, Math.min(TELLING_BYTES, bytes.length)));
        int beyondAscii = IntStream.range(0, bytes.length)
                .filter(i -> bytes[i] <= 0)
                .findFirst()
                .orElse(-1);
        Charset encoding = Optional.ofNullable(named)
                .or(() -> DECLARED.matcher(head)
                        .results()
                        .map(found -> found.group(1))
                        .filter(Charset::isSupported)
                        .map(Charset::forName)
                        .findFirst())
                .orElse(beyondAscii < 0 ? StandardCharsets.UTF_8 : null);
        text = TextSample.find(file, beyondAscii, encoding)
                .orElseThrow(() -> askForEncoding.apply(Message.of("file.encoding-unknown")));
        if (head.contains("schemas-microsoft-com:office:spreadsheet")
                && !head.toLowerCase(Locale.ROOT).contains("<html")) {
            Elements all = parse(bytes, Parser.xmlParser()).select("*|Worksheet");
            all.forEach(sheet -> add(attribute(sheet, "Name"), all.size(), sheet.select("*|Row"), this::ofWorkbook));
        } else {
            // A plain list, since removing from the library's own removes from the page too.
            List<Element> all =
                    new ArrayList<>(parse(bytes, Parser.htmlParser()).select("table"));
            // A table that holds a longer one only lays the page out, and a shorter one within a list is a cell's text.
            all.removeIf(table -> table.select("table").stream()
                    .anyMatch(inner -> rowsOf(inner).size() > rowsOf(table).size()));
            Set<Element> lists = new HashSet<>(all);
            all.removeIf(table -> table.parents().stream().anyMatch(lists::contains));
            all.forEach(
                    table -> add(Integer.toString(sheets.size() + 1), all.size(), rowsOf(table), MarkupFile::ofPage));
        }
    }

    private static Elements rowsOf(Element table) {
        return table.select("> tr, > * > tr");
    }

    static boolean begins(byte[] head) {
        return BEGINNING.matcher(ascii(head)).matches();
    }

    /** Returns what is the same in every encoding. */
    static String ascii(byte[] bytes) {
        return new String(bytes, StandardCharsets.ISO_8859_1).replaceAll("[^\\x01-\\x7F]", "");
    }

    private Document parse(byte[] bytes, Parser parser) throws IOException {
        return Jsoup.parse(new ByteArrayInputStream(bytes), text.encoding().name(), "", parser);
    }

    private void add(String name, int sheetCount, Elements lines, Function<Element, Cell> content) {
        List<Row> rows = new ArrayList<>();
        // By column, the last row that a cell from above reaches.
        Map<Integer, Long> covered = new HashMap<>();
        long place = 0;
        for (Element line : lines) {
            place = Math.max(place + 1, number(line, "Index", 0));
            List<Cell> cells = new ArrayList<>();
            for (Element cell : line.select("> td, > th, > *|Cell")) {
                while (cells.size() < Math.min(ReadingLimits.MOST_COLUMNS, number(cell, "Index", 0) - 1)
                        || covered.getOrDefault(cells.size(), 0L) >= place) {
                    cells.add(Cell.EMPTY);
                }
                for (int i = 0;
                        i
                                < Math.min(
                                        MOST_SPANNED,
                                        Math.max(1, number(cell, "colspan", 1 + number(cell, "MergeAcross", 0))));
                        i++) {
                    covered.put(cells.size(), place - 1 + number(cell, "rowspan", 1 + number(cell, "MergeDown", 0)));
                    cells.add(i == 0 ? content.apply(cell) : Cell.EMPTY);
                }
                if (cells.size() > ReadingLimits.MOST_COLUMNS) {
                    throw ReadingLimits.rowTooLarge(file);
                }
            }
            Row row = new Row(new Row.Place(sheetCount == 1 ? null : name, place), cells);
            if (row.width() > 0) {
                rows.add(new Row(row.place(), List.copyOf(cells.subList(0, row.width()))));
            }
        }
        sheets.add(WorkbookSheet.of(name, rows));
    }

    private static Cell ofPage(Element cell) {
        cell.select("br").forEach(end -> end.replaceWith(new TextNode(String.valueOf(Column.LINE_BREAK))));
        return Cell.of(cell.text().replace(Column.LINE_BREAK, '\n'));
    }

    private Cell ofWorkbook(Element cell) {
        Element data = cell.selectFirst("> *|Data");
        String value = data == null ? "" : data.wholeText();
        return switch (data == null ? "" : attribute(data, "Type")) {
            case "DateTime" -> stored.isoDate(value, null);
            case "Number" ->
                value.matches("-?\\d{1,20}(\\.\\d{1,20})?([eE][-+]?\\d{1,3})?")
                        ? stored.number(new BigDecimal(value), null)
                        : Cell.of(value);
            case "Boolean" -> Cell.of(Boolean.toString(value.equals("1")));
            default -> Cell.of(value);
        };
    }

    /** Returns an attribute, whatever its prefix; it is empty if it is missing. */
    private static String attribute(Element element, String name) {
        return element.attributesSize() == 0
                ? ""
                : element.attributes().asList().stream()
                        .filter(each ->
                                each.getKey().equals(name) || each.getKey().endsWith(":" + name))
                        .map(Attribute::getValue)
                        .findFirst()
                        .orElse("");
    }

    private static int number(Element element, String name, int otherwise) {
        String digits = attribute(element, name).strip();
        return digits.matches("\\d{1,7}") ? Integer.parseInt(digits) : otherwise;
    }

    @Override
    public List<Sheet> sheets() {
        return sheets;
    }

    @Override
    public Optional<TextSample> findText() {
        return Optional.of(text);
    }
}
