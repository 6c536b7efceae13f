package dev.counterfoil.exchange.document;

import static dev.counterfoil.exchange.document.DocumentParts.within;

import dev.counterfoil.exchange.document.StaleFormulas.Place;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Fills an odt or ods file. Its headers and footers are kept with its styles. */
final class OpenDocumentFiller {
    private static final String OFFICE = "urn:oasis:names:tc:opendocument:xmlns:office:1.0";
    static final String TABLE = "urn:oasis:names:tc:opendocument:xmlns:table:1.0";
    private static final String TEXT = "urn:oasis:names:tc:opendocument:xmlns:text:1.0";
    private static final String CALC = "urn:org:documentfoundation:names:experimental:calc:xmlns:calcext:1.0";

    private static final int MOST_REPEATED = 1_000;

    private OpenDocumentFiller() {}

    static void fill(DocumentParts parts, Function<String, Filling> values) {
        for (Element part : parts.open("(content|styles)\\.xml")) {
            for (Element spreadsheet : within(part, "spreadsheet")) {
                CalcStyles styles = new CalcStyles(parts);
                // What a formula made of the placeholders would otherwise be shown as it was saved.
                findStale(spreadsheet).forEach(cell -> clear(cell, lines(cell)));
                within(spreadsheet, "table-cell").forEach(cell -> fillCell(cell, values, styles));
            }
            Stream.concat(within(part, "p").stream(), within(part, "h").stream())
                    .flatMap(element ->
                            paragraph(element).fill(name -> values.apply(name).text()).stream())
                    .forEach(piece -> keepSpaces((Text) piece));
        }
    }

    private static List<Element> findStale(Element spreadsheet) {
        StaleFormulas formulas = new StaleFormulas();
        for (Element table : within(spreadsheet, "table")) {
            long row = 1;
            for (Element line : within(table, "table-row")) {
                long column = 1;
                for (Element cell : within(line, "*").stream()
                        .filter(each -> each.getParentNode().equals(line))
                        .toList()) {
                    Place place = new Place(column, row);
                    if (cell.hasAttributeNS(TABLE, "formula")) {
                        // [$Sheet.B2:.B5] is B2:B5.
                        String formula = cell.getAttributeNS(TABLE, "formula")
                                .replaceFirst("^\\w+:", "")
                                .replaceAll("(?<=[\\[:])('[^']*'|[^.\\[\\]:])*\\.", "")
                                .replaceAll("[\\[\\]]", "");
                        formulas.add(cell, place, formula, place);
                    } else if (cell.getTextContent().contains("{{")) {
                        for (long i = 0;
                                i < Math.min(MOST_REPEATED, repeated(cell, "columns") * repeated(line, "rows"));
                                i++) {
                            formulas.addFilled(new Place(
                                    column + i % repeated(cell, "columns"), row + i / repeated(cell, "columns")));
                        }
                    }
                    column += repeated(cell, "columns");
                }
                row += repeated(line, "rows");
            }
        }
        return formulas.find();
    }

    private static long repeated(Element element, String what) {
        String times = element.getAttributeNS(TABLE, "number-" + what + "-repeated");
        return times.matches("[1-9]\\d{0,6}") ? Long.parseLong(times) : 1;
    }

    private static List<Element> lines(Element cell) {
        return within(cell, "p").stream()
                .filter(line -> line.getParentNode().equals(cell))
                .toList();
    }

    private static void fillCell(Element cell, Function<String, Filling> values, CalcStyles styles) {
        List<Element> lines = lines(cell);
        if (lines.size() == 1 && !cell.hasAttributeNS(TABLE, "formula")) {
            paragraph(lines.get(0)).findSolePlaceholder().map(values).ifPresent(filling -> {
                if (filling.value() instanceof LocalDate date) {
                    setValue(cell, "date", "office:date-value", date.toString());
                    styles.showAsDate(cell);
                } else if (filling.value() instanceof BigDecimal amount) {
                    setValue(cell, "float", "office:value", amount.toPlainString());
                    styles.showAsAmount(cell);
                } else if (filling.text().isEmpty()) {
                    clear(cell, lines);
                }
            });
        }
    }

    private static void setValue(Element cell, String type, String attribute, String value) {
        clear(cell, List.of());
        cell.setAttributeNS(OFFICE, "office:value-type", type);
        cell.setAttributeNS(OFFICE, attribute, value);
    }

    private static void clear(Element cell, List<Element> lines) {
        cell.removeAttributeNS(CALC, "value-type");
        Stream.of("value-type", "value", "string-value", "date-value", "time-value", "boolean-value", "currency")
                .forEach(attribute -> cell.removeAttributeNS(OFFICE, attribute));
        lines.forEach(DocumentParts::remove);
    }

    private static Paragraph paragraph(Element element) {
        List<Text> pieces = new ArrayList<>();
        collect(element, pieces);
        return new Paragraph(pieces);
    }

    /** Leaves out frames, comments and footnotes, which lie inside a paragraph and have paragraphs of their own. */
    private static void collect(Node parent, List<Text> pieces) {
        for (Node child = parent.getFirstChild(); child != null; child = child.getNextSibling()) {
            if (child instanceof Text piece) {
                pieces.add(piece);
            } else if (TEXT.equals(child.getNamespaceURI())
                    && !child.getLocalName().equals("note")) {
                collect(child, pieces);
            }
        }
    }

    /** The end of a line, and several spaces in a row, are read as one space unless they are elements. */
    private static void keepSpaces(Text piece) {
        for (int at = piece.getLength() - 1; at >= 0; at--) {
            boolean endsLine = piece.getData().charAt(at) == '\n';
            if (endsLine || piece.getData().startsWith("  ", at - 1)) {
                Text rest = piece.splitText(at);
                rest.deleteData(0, 1);
                piece.getParentNode()
                        .insertBefore(
                                piece.getOwnerDocument().createElementNS(TEXT, endsLine ? "text:line-break" : "text:s"),
                                rest);
            }
        }
    }
}
