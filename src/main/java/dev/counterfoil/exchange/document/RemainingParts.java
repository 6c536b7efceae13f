package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.ISO_8859_1;
import static java.nio.charset.StandardCharsets.UTF_8;

import java.net.URLEncoder;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.w3c.dom.Element;
import org.w3c.dom.Node;
import org.w3c.dom.Text;

/** Fills the placeholders that stand elsewhere than in a document's text: in properties, bound data, fields, formulas and links. */
final class RemainingParts {
    /** Stands for a brace in a value until all is filled, so that a value is never taken for a placeholder. No text has this character. */
    private static final char BRACE = '\uFDD0';

    private static final Pattern MISTYPED =
            Pattern.compile("\\{\\{\\p{L}[^{}]{0,40}}(?!})|(?<!\\{)\\{\\p{L}[\\p{L} -]{0,40}}}");

    /** By what a template file says of itself, what a document says. */
    private static final Map<String, String> AS_DOCUMENT = Map.of(
            "wordprocessingml.template.main", "wordprocessingml.document.main",
            "spreadsheetml.template.main", "spreadsheetml.sheet.main",
            "opendocument.text-template", "opendocument.text",
            "opendocument.spreadsheet-template", "opendocument.spreadsheet");

    private RemainingParts() {}

    /** Returns the parts of a template file as those of a document. */
    static Map<String, byte[]> asDocument(Map<String, byte[]> template) {
        Map<String, byte[]> parts = new LinkedHashMap<>(template);
        for (String name : List.of("[Content_Types].xml", "mimetype", "META-INF/manifest.xml")) {
            AS_DOCUMENT.forEach((before, after) -> parts.computeIfPresent(
                    name,
                    (same, content) -> new String(content, ISO_8859_1)
                            .replace(before, after)
                            .getBytes(ISO_8859_1)));
        }
        return parts;
    }

    /** Has the text filled, and then fills whatever is left. */
    static void fill(
            DocumentParts parts, Function<String, Filling> values, Consumer<Function<String, Filling>> fillText) {
        Function<String, Filling> guarded =
                values.andThen(filling -> new Filling(filling.text().replace('{', BRACE), filling.value()));
        fillText.accept(guarded);
        for (Element root : parts.openWith("{{")) {
            OfficeText.paragraphs(root, "instrText")
                    .forEach(field -> field.fill(
                            name -> quoted("instr", guarded.apply(name).text())));
            for (Element element : Stream.concat(Stream.of(root), DocumentParts.within(root, "*").stream())
                    .toList()) {
                for (Node child = element.getFirstChild(); child != null; child = child.getNextSibling()) {
                    if (child instanceof Text) {
                        fill(child, element.getLocalName(), guarded);
                    }
                }
                for (int i = 0; i < element.getAttributes().getLength(); i++) {
                    Node attribute = element.getAttributes().item(i);
                    fill(attribute, attribute.getLocalName(), guarded);
                }
            }
        }
    }

    private static void fill(Node node, String place, Function<String, Filling> values) {
        String text = node.getNodeValue();
        if (text.contains("{{") || text.indexOf(BRACE) >= 0) {
            node.setNodeValue(Paragraph.PLACEHOLDER
                    .matcher(text)
                    .replaceAll(found -> Matcher.quoteReplacement(
                            quoted(place, values.apply(found.group(1)).text())))
                    .replace(BRACE, '{'));
        }
    }

    /** A value stays text within the quotes of a field or formula, and within an address. */
    private static String quoted(String place, String value) {
        return switch (place) {
            case "instr" -> value.replace("\\", "\\\\").replace("\"", "\\\"").replace('\n', ' ');
            case "f", "formula", "definedName" -> value.replace("\"", "\"\"");
            case "Target", "href" ->
                URLEncoder.encode(value.replace(BRACE, '{'), UTF_8).replace("+", "%20");
            default -> value;
        };
    }

    /** Returns a placeholder that lacks one of its braces, in a document whose others are gone. */
    static Optional<String> findMistyped(DocumentParts filled) {
        return filled.open("(word/[^/]+|xl/sharedStrings|xl/worksheets/[^/]+|content|styles)\\.xml").stream()
                .flatMap(root -> MISTYPED.matcher(root.getTextContent()).results())
                .map(MatchResult::group)
                .findFirst();
    }
}
