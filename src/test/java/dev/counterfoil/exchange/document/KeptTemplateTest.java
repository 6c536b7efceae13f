package dev.counterfoil.exchange.document;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.model.FileName;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class KeptTemplateTest {
    @TempDir
    Path folder;

    private CommandLineRunner cli;
    private Path sent;

    @BeforeEach
    void keepASample() throws IOException {
        cli = new CommandLineRunner(folder);
        sent = Files.createDirectory(folder.resolve("sent"));
        String sample = folder.resolve("t.docx").toString();
        cli.ok(
                "create",
                "inv",
                "--pattern",
                "RE/{N}",
                "--amounts",
                "19",
                "--file-name",
                "{{Datum}} {{number}} {{Customer}}");
        cli.ok("document", "inv", "--sample", sample);
        cli.ok("document", "inv", "--keep", sample);
        Files.delete(Path.of(sample));
        cli.ok(
                "issue",
                "inv",
                "--date",
                "2025-03-04",
                "--ref",
                "A/B Ltd.",
                "--set",
                "Net=100",
                "--set",
                "Address=1 Example Street\nSampleton",
                "--into",
                sent.toString());
    }

    private static String text(Path file) throws IOException {
        return new String(DocumentParts.unzip(file).get("word/document.xml"), UTF_8)
                .replace("<w:br/>", "\n")
                .replaceAll("<[^>]+>", "");
    }

    @Test
    void theFileIsNamedAsTheCounterSaysAndHasTheAddressOnItsLines() throws IOException {
        assertThat(text(sent.resolve("2025-03-04 RE-1 A-B Ltd.docx")))
                .contains("Invoice RE/1", "1 Example Street\nSampleton", "119.00")
                .doesNotContain("{{", "Paid");
        cli.ok("reconcile", "inv", "--folder", sent.toString());
    }

    @Test
    void writingAgainSetsTheOldFileAside() throws IOException {
        cli.ok("correct", "inv", "RE/1", "--ref", "Birch", "--set", "Net=200", "--reason", "Slip");

        cli.ok("document", "inv", "RE/1", "--into", sent.toString(), "--again");

        assertThat(sent.toFile().list())
                .containsExactlyInAnyOrder("(old 1) 2025-03-04 RE-1 A-B Ltd.docx", "2025-03-04 RE-1 Birch.docx");
        assertThat(text(sent.resolve("2025-03-04 RE-1 Birch.docx"))).contains("238.00");
    }

    @Test
    void aRestoredBookHasTheTemplate() throws IOException {
        String backup = folder.resolve("b.cfbackup").toString();
        String other = "jdbc:sqlite:" + folder.resolve("other.db");
        cli.ok("backup", "--out", backup);
        cli.ok("restore", backup, "--db", other);

        cli.ok("document", "inv", "--copy", folder.resolve("copy.docx").toString(), "--db", other);

        assertThat(text(folder.resolve("copy.docx"))).contains("Invoice {{number}}");
    }

    @Test
    void aNameInWhichTheNumberCouldNotBeToldIsRefused() {
        assertThat(List.of("{{customer}} {{number}}", "{{number}}-{{date}}", "{{date}}", "{{number}} {{Net}}"))
                .allSatisfy(name -> assertThatThrownBy(() -> new FileName(name)).hasMessageContaining(name));
    }

    @Test
    void aNumberIsNotTakenWhileItHasAFileForAnotherCustomer() throws IOException {
        Files.writeString(sent.resolve("2025-03-01 RE-2 Alder.docx"), "From before a restore");

        assertThat(cli.run("issue", "inv", "--date", "2025-03-04", "--ref", "Birch", "--into", sent.toString())
                        .err())
                .contains("RE-2 Alder.docx");
        assertThat(cli.run("peek", "inv").lines()).containsExactly("RE/2");
    }
}
