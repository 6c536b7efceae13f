package dev.counterfoil.exchange.document;

import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import javax.xml.XMLConstants;
import org.w3c.dom.Element;
import org.w3c.dom.Node;

/** Text as Word and Excel store it: runs, each with a {@code t}, in a paragraph or in a cell's string. */
final class OfficeText {
    private static final Set<String> PARAGRAPHS = Set.of("p", "si", "is", "text", "rPh");

    private OfficeText() {}

    /** Fills a docx file: its body, and whatever headers, footers and notes it has. */
    static void fillWord(DocumentParts parts, Function<String, Filling> values) {
        for (Element part : parts.open("word/((glossary|charts|diagrams)/)?[^/]+\\.xml")) {
            fill(part, name -> values.apply(name).text());
        }
    }

    static void fill(Element part, UnaryOperator<String> values) {
        for (Paragraph paragraph : paragraphs(part)) {
            for (Node piece : paragraph.fill(values)) {
                // A drawing keeps its spaces anyway, and may not have the attribute.
                if (!String.valueOf(piece.getNamespaceURI()).contains("drawingml")) {
                    ((Element) piece).setAttributeNS(XMLConstants.XML_NS_URI, "xml:space", "preserve");
                }
                if (String.valueOf(piece.getNamespaceURI()).contains("wordprocessingml")) {
                    breakLines((Element) piece);
                }
            }
        }
    }

    /** Word takes the end of a line in a text for a space. */
    private static void breakLines(Element piece) {
        String[] lines = piece.getTextContent().split("\n", -1);
        Node next = piece.getNextSibling();
        piece.setTextContent(lines[0]);
        for (int i = 1; i < lines.length; i++) {
            piece.getParentNode().insertBefore(DocumentParts.create(piece, "br"), next);
            piece.getParentNode().insertBefore(piece.cloneNode(false), next).setTextContent(lines[i]);
        }
    }

    /** A text box lies inside a paragraph and has paragraphs of its own, so each piece goes to the nearest. */
    static List<Paragraph> paragraphs(Element root) {
        return paragraphs(root, "t");
    }

    /** As above, for pieces of another name. */
    static List<Paragraph> paragraphs(Element root, String name) {
        Map<Node, List<Element>> pieces = new LinkedHashMap<>();
        for (Element piece : DocumentParts.within(root, name)) {
            Node paragraph = piece;
            while (!paragraph.equals(root) && !PARAGRAPHS.contains(paragraph.getLocalName())) {
                paragraph = paragraph.getParentNode();
            }
            pieces.computeIfAbsent(paragraph, first -> new ArrayList<>()).add(piece);
        }
        return pieces.values().stream().map(Paragraph::new).toList();
    }
}
