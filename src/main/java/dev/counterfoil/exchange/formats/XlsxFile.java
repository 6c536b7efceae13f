package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.stream.Stream;
import javax.xml.stream.XMLStreamException;
import org.jspecify.annotations.Nullable;

/** An xlsx workbook, Transitional or Strict. Only its list of sheets must be there: styles and shared texts need not. */
final class XlsxFile implements SheetFile {
    /** What a shared text takes besides its characters, in bytes. */
    private static final int TEXT_OVERHEAD = 48;

    private record Relation(String type, String part) {}

    private final ZippedXml zip;
    private final List<Sheet> sheets = new ArrayList<>();
    private final List<String> sharedTexts = new ArrayList<>();
    private final List<@Nullable String> formats = new ArrayList<>();
    private StoredCells stored = new StoredCells(false);

    XlsxFile(ZippedXml zip) {
        this.zip = zip;
        String workbook = findPart(relations(""), "/officeDocument", "xl/workbook.xml")
                .orElseThrow(() -> ZippedXml.damaged(zip.file(), null));
        Map<String, Relation> relations = relations(workbook);
        zip.read(workbook, part -> readSheets(part, relations));
        findPart(relations, "/styles", "xl/styles.xml").ifPresent(name -> zip.read(name, this::readFormats));
        findPart(relations, "/sharedStrings", "xl/sharedStrings.xml")
                .ifPresent(name -> zip.read(name, this::readSharedTexts));
    }

    private Map<String, Relation> relations(String owner) {
        String folder = owner.substring(0, owner.lastIndexOf('/') + 1);
        String name = folder + "_rels/" + owner.substring(folder.length()) + ".rels";
        Map<String, Relation> relations = new HashMap<>();
        if (zip.has(name)) {
            zip.read(name, part -> {
                while (part.nextWithin(0)) {
                    String target = part.attribute("Target").replaceFirst("^\\./", "");
                    String path = target.startsWith("/") ? target : (folder + target).replaceAll("[^/]+/\\.\\./", "");
                    relations.put(part.attribute("Id"), new Relation(part.attribute("Type"), path));
                }
            });
        }
        return relations;
    }

    private Optional<String> findPart(Map<String, Relation> relations, String type, String usual) {
        return Stream.concat(
                        relations.values().stream()
                                .filter(each -> each.type.endsWith(type))
                                .map(Relation::part),
                        Stream.of(usual))
                .filter(zip::has)
                .findFirst();
    }

    private void readSheets(XmlPart part, Map<String, Relation> relations) throws XMLStreamException {
        while (part.nextItem()) {
            if (part.name().equals("workbookPr") && part.attribute("date1904").matches("1|true")) {
                stored = new StoredCells(true);
            } else if (part.name().equals("sheet")) {
                Relation relation = relations.get(part.attribute("id"));
                if (relation == null) {
                    throw ZippedXml.damaged(zip.file(), null);
                }
                String name = part.attribute("name");
                sheets.add(new WorkbookSheet(
                        name,
                        !part.attribute("state").matches("|visible"),
                        reader -> read(name, relation.part, reader)));
            }
        }
    }

    private void readFormats(XmlPart part) throws XMLStreamException {
        Map<Integer, String> own = new HashMap<>();
        while (part.nextItem()) {
            if (part.name().equals("numFmt")) {
                own.putIfAbsent(part.number("numFmtId", 0), part.attribute("formatCode"));
            } else if (part.name().equals("cellXfs")) {
                for (int list = part.depth(); part.nextWithin(list); ) {
                    if (part.name().equals("xf")) {
                        int id = part.number("numFmtId", 0);
                        formats.add(own.containsKey(id) ? own.get(id) : StoredCells.builtIn(id));
                    }
                }
                return;
            }
        }
    }

    private void readSharedTexts(XmlPart part) throws XMLStreamException {
        long bytes = 0;
        while (part.nextItem()) {
            if (part.name().equals("si")) {
                String text = richText(part);
                sharedTexts.add(text);
                bytes += text.length() + TEXT_OVERHEAD;
                if (bytes > ReadingLimits.fittingInMemory(3)) {
                    throw ReadingLimits.tooMuchForMemory(zip.file());
                }
            }
        }
    }

    /** Joins the runs of a text, without the reading aids above Japanese names. */
    private static String richText(XmlPart part) throws XMLStreamException {
        StringBuilder text = new StringBuilder();
        for (int item = part.depth(); part.nextWithin(item); ) {
            if (part.name().equals("t")) {
                text.append(part.text());
            } else if (part.name().equals("rPh")) {
                part.text();
            }
        }
        return text.toString();
    }

    @Override
    public List<Sheet> sheets() {
        return sheets;
    }

    @Override
    public void close() {
        zip.close();
    }

    private void read(String name, String partName, Predicate<Row> reader) {
        zip.read(partName, part -> {
            int number = 0;
            int count = 0;
            while (part.nextItem()) {
                if (part.name().equals("row")) {
                    number = part.number("r", number + 1);
                    Row row = new Row(new Row.Place(sheets.size() == 1 ? null : name, number), cells(part));
                    if (++count > ReadingLimits.MOST_ROWS) {
                        throw ReadingLimits.tooManyRows(zip.file(), ReadingLimits.MOST_ROWS);
                    }
                    if (row.width() > 0 && !reader.test(row)) {
                        return;
                    }
                }
            }
        });
    }

    private List<Cell> cells(XmlPart part) throws XMLStreamException {
        List<Cell> cells = new ArrayList<>();
        for (int row = part.depth(); part.nextWithin(row); ) {
            if (part.name().equals("c")) {
                int column = part.attribute("r")
                        .chars()
                        .filter(Character::isLetter)
                        .limit(4)
                        .reduce(0, (sum, letter) -> sum * 26 + Character.toUpperCase(letter) - 'A' + 1);
                if (Math.max(column - 1, cells.size()) >= ReadingLimits.MOST_COLUMNS) {
                    throw ReadingLimits.rowTooLarge(zip.file());
                }
                int index = column > 0 ? column - 1 : cells.size();
                while (cells.size() <= index) {
                    cells.add(Cell.EMPTY);
                }
                cells.set(index, cell(part));
            }
        }
        return cells;
    }

    private Cell cell(XmlPart part) throws XMLStreamException {
        String type = part.attribute("t");
        int style = part.number("s", 0);
        String format = style >= 0 && style < formats.size() ? formats.get(style) : null;
        String value = "";
        String formula = null;
        for (int cell = part.depth(); part.nextWithin(cell); ) {
            switch (part.name()) {
                case "v" -> value = part.text();
                case "is" -> value = richText(part);
                case "f" -> formula = part.text();
                default -> {}
            }
        }
        if (value.isBlank()) {
            // A formula that was never calculated is shown as it is, so that it cannot pass for an empty cell.
            return formula == null || type.equals("str") ? Cell.EMPTY : Cell.of("=" + formula);
        }
        return switch (type) {
            case "", "n" -> stored.number(new BigDecimal(value.strip()), format);
            case "d" -> stored.isoDate(value.strip(), format);
            case "b" -> Cell.of(Boolean.toString(value.strip().matches("1|true")));
            case "s" -> text(sharedText(Integer.parseInt(value.strip())));
            default -> text(value);
        };
    }

    private String sharedText(int index) {
        if (index < 0 || index >= sharedTexts.size()) {
            throw ZippedXml.damaged(zip.file(), null);
        }
        return sharedTexts.get(index);
    }

    private static Cell text(String spelled) {
        return Cell.of(Cell.ESCAPED
                .matcher(spelled)
                .replaceAll(code -> Matcher.quoteReplacement(Character.toString(Integer.parseInt(code.group(1), 16)))));
    }
}
