package dev.counterfoil.exchange.document;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.charset.StandardCharsets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import java.util.function.UnaryOperator;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class TemplatePartsTest {
    private static final Settings COUNTER = Settings.named("inv").build();

    @TempDir
    Path folder;

    /** Returns the sample with one of its parts changed or added. */
    private Path sampleWith(String name, String part, UnaryOperator<String> change) throws IOException {
        Path sample = folder.resolve("sample.docx");
        SampleTemplate.write(COUNTER, sample, Locale.ROOT);
        Map<String, byte[]> parts = new LinkedHashMap<>(DocumentParts.unzip(sample));
        parts.put(
                part,
                change.apply(new String(parts.getOrDefault(part, new byte[0]), StandardCharsets.UTF_8))
                        .getBytes(StandardCharsets.UTF_8));
        return Files.write(folder.resolve(name), new DocumentParts(parts).zip());
    }

    private Map<String, String> filled(Path template) throws IOException {
        try (Book book = Book.open("jdbc:h2:mem:parts" + folder.getFileName())) {
            book.init();
            book.create(COUNTER);
            book.issue("inv", Request.one().withReference("A & {{number}}"));
            Path file = new DocumentWriter(book, COUNTER, template, folder).write("1");
            assertThat(file).hasFileName("1.docx");
            Map<String, String> texts = new HashMap<>();
            DocumentParts.unzip(file)
                    .forEach((name, bytes) -> texts.put(name, new String(bytes, StandardCharsets.UTF_8)));
            return texts;
        }
    }

    @Test
    void boundDataIsFilledAndAValueStaysText() throws IOException {
        Path template = sampleWith(
                "bound.docx",
                "customXml/item1.xml",
                none -> "<invoice id='{{number}}'><for>{{reference}}</for></invoice>");

        assertThat(filled(template).get("customXml/item1.xml")).contains("id=\"1\"", "<for>A &amp; {{number}}</for>");
    }

    @Test
    void aTemplateFileGivesADocument() throws IOException {
        Path template = sampleWith(
                "form.dotx", "[Content_Types].xml", types -> types.replace("document.main", "template.main"));

        assertThat(filled(template).get("[Content_Types].xml"))
                .contains("document.main")
                .doesNotContain("template.main");
    }

    @ParameterizedTest
    @ValueSource(strings = {"{{number}", "{number}}", "number"})
    void aTemplateWithoutItsNumberIsRefused(String typed) throws IOException {
        Path template = sampleWith("typo.docx", "word/document.xml", text -> text.replace("{{number}}", typed));

        assertThatThrownBy(() -> Template.read(template, new Placeholders(COUNTER)))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("number");
    }
}
