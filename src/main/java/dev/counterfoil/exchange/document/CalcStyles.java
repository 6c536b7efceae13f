package dev.counterfoil.exchange.document;

import static dev.counterfoil.exchange.document.DocumentParts.within;
import static dev.counterfoil.exchange.document.OpenDocumentFiller.TABLE;

import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Gives a number format to an ods cell that has none, in which a date would show with a time and 1190.50 as 1190.5. */
final class CalcStyles {
    private static final String STYLE = "urn:oasis:names:tc:opendocument:xmlns:style:1.0";
    private static final String NUMBER = "urn:oasis:names:tc:opendocument:xmlns:datastyle:1.0";

    private final List<Element> automatic;
    private final Map<String, Element> byName = new HashMap<>();

    CalcStyles(DocumentParts parts) {
        automatic = parts.open("content\\.xml").stream()
                .flatMap(content -> within(content, "automatic-styles").stream())
                .toList();
        List<Element> lists = new ArrayList<>();
        parts.open("styles\\.xml").forEach(styles -> lists.addAll(within(styles, "styles")));
        lists.addAll(automatic);
        lists.stream()
                .flatMap(list -> within(list, "*").stream())
                .filter(style -> style.getAttributeNS(STYLE, "family").matches("table-cell|"))
                .filter(style -> style.hasAttributeNS(STYLE, "name"))
                .forEach(style -> byName.put(style.getAttributeNS(STYLE, "name"), style));
    }

    void showAsDate(Element cell) {
        findNewFormat(cell, "date-style").ifPresent(format -> {
            // The order and separators are then those of the reader's region.
            format.setAttributeNS(NUMBER, "number:automatic-order", "true");
            format.setAttributeNS(NUMBER, "number:format-source", "language");
            for (String part : List.of("day", "month", "year")) {
                if (format.hasChildNodes()) {
                    append(format, "text").setTextContent(".");
                }
                append(format, part).setAttributeNS(NUMBER, "number:style", "long");
            }
        });
    }

    void showAsAmount(Element cell) {
        findNewFormat(cell, "number-style").ifPresent(format -> {
            Element digits = append(format, "number");
            digits.setAttributeNS(NUMBER, "number:decimal-places", "2");
            digits.setAttributeNS(NUMBER, "number:min-integer-digits", "1");
            digits.setAttributeNS(NUMBER, "number:grouping", "true");
        });
    }

    /** Gives the cell a style like its own with an empty format, and returns that, unless the cell has a format. */
    private Optional<Element> findNewFormat(Element cell, String kind) {
        String own = styleOf(cell);
        if (automatic.isEmpty() || hasFormat(own)) {
            return Optional.empty();
        }
        Element list = automatic.get(0);
        String name = "counterfoil" + list.getChildNodes().getLength();
        Element format = append(list, kind);
        format.setAttributeNS(STYLE, "style:name", name + "format");
        Element before = byName.get(own);
        Element style;
        if (before != null && before.getParentNode().equals(list)) {
            style = (Element) before.cloneNode(true);
        } else {
            style = list.getOwnerDocument().createElementNS(STYLE, "style:style");
            style.setAttributeNS(STYLE, "style:family", "table-cell");
            style.setAttributeNS(STYLE, "style:parent-style-name", own);
        }
        style.setAttributeNS(STYLE, "style:name", name);
        style.setAttributeNS(STYLE, "style:data-style-name", name + "format");
        list.appendChild(style);
        cell.setAttributeNS(TABLE, "table:style-name", name);
        return Optional.of(format);
    }

    private boolean hasFormat(String name) {
        Element style = byName.get(name);
        // Bounded, since a damaged file's styles can inherit in a circle.
        for (int depth = 0; style != null && depth < byName.size(); depth++) {
            Element format = byName.get(style.getAttributeNS(STYLE, "data-style-name"));
            if (format != null) {
                boolean general = format.getLocalName().equals("number-style")
                        && within(format, "*").stream()
                                .noneMatch(part -> part.hasAttributeNS(NUMBER, "decimal-places"));
                return !general && !format.getLocalName().equals("text-style");
            }
            style = byName.get(style.getAttributeNS(STYLE, "parent-style-name"));
        }
        return false;
    }

    /** A cell without a style has that of its row, or else of its column. */
    private static String styleOf(Element cell) {
        Element row = (Element) cell.getParentNode();
        if (cell.hasAttributeNS(TABLE, "style-name")) {
            return cell.getAttributeNS(TABLE, "style-name");
        }
        Element source = row.hasAttributeNS(TABLE, "default-cell-style-name")
                ? row
                : findColumn(cell).orElse(row);
        String style = source.getAttributeNS(TABLE, "default-cell-style-name");
        return style.isEmpty() ? "Default" : style;
    }

    private static Optional<Element> findColumn(Element cell) {
        long before = 0;
        for (Node left = cell.getPreviousSibling(); left != null; left = left.getPreviousSibling()) {
            before += left instanceof Element other ? width(other) : 0;
        }
        Element table = cell;
        while (!table.getLocalName().equals("table") && table.getParentNode() instanceof Element parent) {
            table = parent;
        }
        for (Element column : within(table, "table-column")) {
            before -= width(column);
            if (before < 0) {
                return Optional.of(column);
            }
        }
        return Optional.empty();
    }

    private static int width(Element cellOrColumn) {
        String repeated = cellOrColumn.getAttributeNS(TABLE, "number-columns-repeated");
        return repeated.matches("\\d{1,9}") ? Integer.parseInt(repeated) : 1;
    }

    private static Element append(Element parent, String name) {
        return (Element) parent.appendChild(parent.getOwnerDocument().createElementNS(NUMBER, "number:" + name));
    }
}
