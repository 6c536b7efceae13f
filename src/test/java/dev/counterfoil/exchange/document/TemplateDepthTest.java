package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class TemplateDepthTest {
    private static final Settings COUNTER = Settings.named("inv").build();

    @TempDir
    Path folder;

    private Path nested(int depth) throws IOException {
        SampleTemplate.write(COUNTER, folder.resolve("sample.docx"), Locale.ROOT);
        Map<String, byte[]> parts = DocumentParts.unzip(folder.resolve("sample.docx"));
        String body = new String(parts.get("word/document.xml"), UTF_8);
        parts.put(
                "word/document.xml",
                body.replace("</w:body>", "<w:sdt>".repeat(depth) + "</w:sdt>".repeat(depth) + "</w:body>")
                        .getBytes(UTF_8));
        return Files.write(folder.resolve("nested.docx"), new DocumentParts(parts).zip());
    }

    @Test
    void aTemplateThatIsNestedTooDeepTakesNoNumber() throws IOException {
        CommandLineRunner cli = new CommandLineRunner(folder);
        cli.ok("create", "inv");

        cli.run("issue", "inv", "--template", nested(50_000).toString(), "--into", folder.toString())
                .failsWith(2, "more than 500 deep");

        assertThat(cli.ok("peek", "inv").lines()).containsExactly("1");
    }

    @Test
    void oneAtTheLimitIsFilled() throws IOException {
        CommandLineRunner cli = new CommandLineRunner(folder);
        cli.ok("create", "inv");

        cli.ok(
                "issue",
                "inv",
                "--template",
                nested(DocumentParts.MOST_DEPTH - 2).toString(),
                "--into",
                folder.toString());

        assertThat(folder.resolve("1.docx")).exists();
    }
}
