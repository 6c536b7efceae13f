package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.UTF_8;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Stream;

/** An invoice as a Word document, with the placeholders of all that a counter asks for, for an office to make its own. */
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

    /** The width of the text on A4, in twentieths of a point. */
    private static final int WIDTH = 9_070;

    private static final String PAGE = """
            <w:sectPr><w:pgSz w:w="11906" w:h="16838"/>\
            <w:pgMar w:top="1134" w:right="1418" w:bottom="1134" w:left="1418" w:header="567" w:footer="567" w:gutter="0"/></w:sectPr>""";

    private static final String RULED = """
            <w:pBdr><w:bottom w:val="single" w:sz="6" w:space="4" w:color="59636E"/></w:pBdr>""";

    private final Settings counter;
    private final Placeholders placeholders;
    private final Locale language;
    private final StringBuilder body = new StringBuilder();

    private SampleTemplate(Settings counter, Locale language) {
        this.counter = counter;
        this.placeholders = new Placeholders(counter);
        this.language = language;
    }

    /** Writes it under a name that no file has yet. */
    public static void write(Settings counter, Path file, Locale language) {
        if (!DocumentFolder.extension(file).equals("docx")) {
            throw InvalidInputException.because("document.sample-kind", file);
        }
        Map<String, byte[]> parts = new LinkedHashMap<>();
        parts.put("[Content_Types].xml", TYPES.getBytes(UTF_8));
        parts.put("_rels/.rels", RELATIONS.getBytes(UTF_8));
        parts.put(
                "word/document.xml",
                BODY.formatted(new SampleTemplate(counter, language).page()).getBytes(UTF_8));
        DocumentFolder.create(file, new DocumentParts(parts)::zip);
    }

    private String page() {
        line(0, 32, true, false, say("document.sample.company"));
        line(0, 18, false, true, say("document.sample.sender"));
        line(900, 22, false, false, placeholder("reference"));
        asked(Column.Type.TEXT).forEach(title -> line(0, 22, false, false, placeholder(title)));
        line(
                900,
                36,
                true,
                false,
                Message.of("document.sample.title", placeholder("number")).text(language));
        Stream.of(
                        Stream.of("date"),
                        asked(Column.Type.DATE),
                        asked(Column.Type.TICK),
                        Stream.of("code", "payment-reference").filter(placeholders::has))
                .flatMap(names -> names)
                .forEach(name -> line(60, 22, false, false, label(name) + ": " + placeholder(name)));
        List<String> amounts = asked(Column.Type.AMOUNT).toList();
        line(600, 22, true, true, say("document.sample.item") + "\t" + say("document.sample.amount"));
        line(160, 22, false, false, say("document.sample.work"));
        line(900, 22, false, true, "");
        for (int i = 0; i < amounts.size(); i++) {
            line(100, 22, i == amounts.size() - 1, false, label(amounts.get(i)) + "\t" + placeholder(amounts.get(i)));
        }
        line(
                700,
                22,
                false,
                false,
                Message.of("document.sample.payment", placeholder("number")).text(language));
        line(100, 18, false, false, say("document.sample.bank"));
        return body + PAGE;
    }

    private Stream<String> asked(Column.Type type) {
        return counter.columns().stream()
                .filter(column -> column.isAsked() && column.type() == type)
                .map(Column::title);
    }

    private String say(String code) {
        return Message.of(code).text(language);
    }

    private String label(String name) {
        return placeholders.labelled(name).getKey().text(language);
    }

    private String placeholder(String name) {
        return placeholders.labelled(name).getValue().text(language);
    }

    /** What follows a tab stands at the right edge. */
    private void line(int spaceBefore, int halfPoints, boolean bold, boolean ruled, String text) {
        String xml = text.replace("&", "&amp;").replace("<", "&lt;").replace(">", "&gt;");
        body.append(String.format(
                Locale.ROOT,
                """
                <w:p><w:pPr>%s<w:tabs><w:tab w:val="right" w:pos="%d"/></w:tabs><w:spacing w:before="%d" w:after="0"/></w:pPr>\
                <w:r><w:rPr><w:rFonts w:ascii="Arial" w:hAnsi="Arial"/>%s<w:sz w:val="%d"/></w:rPr><w:t>%s</w:t></w:r></w:p>""",
                ruled ? RULED : "",
                WIDTH,
                spaceBefore,
                bold ? "<w:b/>" : "",
                halfPoints,
                xml.replace("\t", "</w:t><w:tab/><w:t>")));
    }
}
