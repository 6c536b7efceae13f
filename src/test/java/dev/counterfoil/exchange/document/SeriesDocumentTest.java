package dev.counterfoil.exchange.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class SeriesDocumentTest {
    @Test
    void aTemplateGetsTheCodeAndThePaymentReference(@TempDir Path folder) throws IOException {
        Path template = folder.resolve("letter.docx");
        try (FileSystem zip = FileSystems.newFileSystem(template, Map.of("create", "true"))) {
            Files.createDirectory(zip.getPath("word"));
            Files.writeString(zip.getPath("word/document.xml"), """
                    <w:document xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"><w:body><w:p><w:r>\
                    <w:t>{{code}} pays {{number}} with {{payment-reference}}</w:t></w:r></w:p></w:body></w:document>""");
        }
        Path into = Files.createDirectory(folder.resolve("invoices"));
        CommandLineRunner runner = new CommandLineRunner(folder);
        runner.ok("create", "inv", "--pattern", "{CODE}-{N:3}", "--codes", "12,34", "--payment-reference", "fi");

        String file = runner.run(
                        "issue",
                        "inv",
                        "--code",
                        "12",
                        "--template",
                        template.toString(),
                        "--into",
                        into.toString(),
                        "--json")
                .failsWith(0)
                .json()
                .get(0)
                .get("file")
                .asText();

        try (FileSystem zip = FileSystems.newFileSystem(Path.of(file))) {
            assertThat(Files.readString(zip.getPath("word/document.xml")).replaceAll("<[^>]*>", ""))
                    .contains("12 pays 12-001 with 120016");
        }
    }
}
