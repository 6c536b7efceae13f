package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;

/** A plain Word document with all of a counter's placeholders, for an office to make its own. */
public final class SampleTemplate {
    private static final String TYPES = """
            <Types xmlns="http://schemas.openxmlformats.org/package/2006/content-types">\
            <Default Extension="rels" ContentType="application/vnd.openxmlformats-package.relationships+xml"/>\
            <Override PartName="/word/document.xml" \
            ContentType="application/vnd.openxmlformats-officedocument.wordprocessingml.document.main+xml"/>\
            </Types>""";
    private static final String RELATIONS = """
            <Relationships xmlns="http://schemas.openxmlformats.org/package/2006/relationships">\
            <Relationship Id="rId1" Target="word/document.xml" \
            Type="http://schemas.openxmlformats.org/officeDocument/2006/relationships/officeDocument"/>\
            </Relationships>""";
    private static final String BODY = """
            <w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main">\
            <w:body>%s</w:body></w:document>""";

    private SampleTemplate() {}

    /** Writes it under a name that no file has yet. */
    public static void write(Settings counter, Path file, Locale language) {
        if (!DocumentFolder.extension(file).equals("docx")) {
            throw InvalidInputException.because("document.sample-kind", file);
        }
        List<Map.Entry<Message, Message>> fields = new Placeholders(counter).labelled();
        String body = line(900, 22, Message.of("document.sample.sender").text(language))
                + line(
                        400,
                        36,
                        Message.of("document.sample.title", fields.get(0).getValue())
                                .text(language))
                + fields.stream()
                        .skip(1)
                        .map(field -> line(
                                120,
                                22,
                                field.getKey().text(language) + "\t"
                                        + field.getValue().text(language)))
                        .collect(Collectors.joining());
        Map<String, byte[]> parts = new LinkedHashMap<>();
        parts.put("[Content_Types].xml", TYPES.getBytes(UTF_8));
        parts.put("_rels/.rels", RELATIONS.getBytes(UTF_8));
        parts.put("word/document.xml", BODY.formatted(body).getBytes(UTF_8));
        DocumentFolder.create(file, new DocumentParts(parts));
    }

    private static String line(int spaceAfter, int halfPoints, String text) {
        String xml = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        return String.format(Locale.ROOT, """
            <w:p><w:pPr><w:tabs><w:tab w:val="left" w:pos="2800"/></w:tabs><w:spacing w:after="%d"/></w:pPr>\
            <w:r><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/><w:sz w:val="%d"/></w:rPr><w:t>%s</w:t></w:r></w:p>""", spaceAfter, halfPoints, xml.replace("\t", "</w:t><w:tab/><w:t>"));
    }
}
