package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import javax.xml.stream.XMLStreamException;

/** An OpenDocument spreadsheet. All its sheets are in one part. */
final class OdsFile implements SheetFile {
    static final String CONTENT = "content.xml";

    private final ZippedXml zip;
    private final List<Sheet> sheets = new ArrayList<>();
    private final StoredCells stored = new StoredCells(false);

    OdsFile(ZippedXml zip) {
        this.zip = zip;
        zip.read(CONTENT, part -> {
            Set<String> hiding = new HashSet<>();
            String style = "";
            boolean spreadsheet = false;
            while (part.nextItem()) {
                spreadsheet |= part.name().equals("spreadsheet");
                if (part.name().equals("style")) {
                    style = part.attribute("name");
                } else if (part.name().equals("table-properties")
                        && part.attribute("display").equals("false")) {
                    hiding.add(style);
                } else if (spreadsheet && part.name().equals("table")) {
                    String name = part.attribute("name");
                    int position = sheets.size() + 1;
                    sheets.add(new WorkbookSheet(
                            name,
                            hiding.contains(part.attribute("style-name")),
                            reader -> read(name, position, reader)));
                }
            }
            if (!spreadsheet) {
                throw ZippedXml.damaged(zip.file(), null);
            }
        });
    }

    @Override
    public List<Sheet> sheets() {
        return sheets;
    }

    @Override
    public void close() {
        zip.close();
    }

    private void read(String name, int position, Predicate<Row> reader) {
        zip.read(CONTENT, part -> {
            long above = 0;
            for (int table = 0; table <= position && part.nextItem(); ) {
                if (part.name().equals("table")) {
                    table++;
                } else if (table == position && part.name().equals("table-row")) {
                    int times = part.number("number-rows-repeated", 1);
                    List<Cell> cells = cells(part);
                    if (!cells.isEmpty() && above + times > ReadingLimits.MOST_ROWS) {
                        throw ReadingLimits.tooManyRows(zip.file(), ReadingLimits.MOST_ROWS);
                    }
                    for (int i = 1; i <= times && !cells.isEmpty(); i++) {
                        if (!reader.test(new Row(new Row.Place(sheets.size() == 1 ? null : name, above + i), cells))) {
                            return;
                        }
                    }
                    above += times;
                }
            }
        });
    }

    /** Returns a row's cells up to the last that holds something; the empty ones after it can number thousands. */
    private List<Cell> cells(XmlPart part) throws XMLStreamException {
        List<Cell> cells = new ArrayList<>();
        long column = 0;
        for (int row = part.depth(); part.nextWithin(row); ) {
            int times = Math.max(1, part.number("number-columns-repeated", 1));
            Cell cell = cell(part);
            if (!cell.isBlank()) {
                if (column + times > ReadingLimits.MOST_COLUMNS) {
                    throw ReadingLimits.rowTooLarge(zip.file());
                }
                cells.addAll(Collections.nCopies((int) column - cells.size(), Cell.EMPTY));
                cells.addAll(Collections.nCopies(times, cell));
            }
            column += times;
        }
        return cells;
    }

    private Cell cell(XmlPart part) throws XMLStreamException {
        String number = part.attribute("value");
        String date = part.attribute("date-value");
        String truth = part.attribute("boolean-value");
        boolean hasUnit = part.attribute("value-type").matches("percentage|currency");
        String shown = shown(part);
        if (!date.isEmpty()) {
            return stored.isoDate(date, null);
        }
        if (number.isEmpty()) {
            return Cell.of(truth.isEmpty() ? shown : truth);
        }
        Cell value = stored.number(new BigDecimal(number), null);
        if (hasUnit) {
            return new Cell(value.text(), value.number(), shown);
        }
        // 147 shown as 000147 or RE-0147 is known to people by that text.
        boolean dressed = !shown.equals(value.text())
                && shown.matches("[\\p{L}\\d/ -]*" + Pattern.quote(value.text()) + "([-/][\\p{L}\\d]+)?");
        return dressed ? Cell.of(shown) : value;
    }

    /** Returns a cell's paragraphs, without the comments and drawings that hang on it. */
    private static String shown(XmlPart part) throws XMLStreamException {
        List<String> paragraphs = new ArrayList<>();
        for (int cell = part.depth(); part.nextWithin(cell); ) {
            if (!part.name().equals("p")) {
                part.text();
                continue;
            }
            StringBuilder text = new StringBuilder();
            for (int paragraph = part.depth(); part.nextWithin(paragraph, text); ) {
                switch (part.name()) {
                    case "s" -> text.append(" ".repeat(Math.max(0, Math.min(part.number("c", 1), 20))));
                    case "tab" -> text.append('\t');
                    case "line-break" -> text.append('\n');
                    default -> {}
                }
            }
            paragraphs.add(text.toString());
        }
        return String.join("\n", paragraphs);
    }
}
