package dev.counterfoil.exchange.document;

import static dev.counterfoil.exchange.document.DocumentParts.within;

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

    private OpenDocumentFiller() {}

    static void fill(DocumentParts parts, Function<String, Filling> values) {
        for (Element part : parts.open("(content|styles)\\.xml")) {
            for (Element spreadsheet : within(part, "spreadsheet")) {
                CalcStyles styles = new CalcStyles(parts);
                within(spreadsheet, "table-cell").forEach(cell -> fillCell(cell, values, styles));
            }
            Stream.concat(within(part, "p").stream(), within(part, "h").stream())
                    .flatMap(element ->
                            paragraph(element).fill(name -> values.apply(name).text()).stream())
                    .forEach(piece -> keepSpaces((Text) piece));
        }
    }

    private static void fillCell(Element cell, Function<String, Filling> values, CalcStyles styles) {
        List<Element> lines = within(cell, "p").stream()
                .filter(line -> line.getParentNode().equals(cell))
                .toList();
        if (cell.hasAttributeNS(TABLE, "formula")) {
            // What the formula made of the placeholders would otherwise be shown as it was saved.
            clear(cell, lines);
        } else if (lines.size() == 1) {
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
