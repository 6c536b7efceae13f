package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.stream.Stream;
import java.util.zip.ZipFile;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class DocumentCommandsTest {
    @TempDir
    Path folder;

    private CommandLineRunner cli;
    private Path template;
    private Path sent;

    @BeforeEach
    void createCounterAndTemplate() throws IOException {
        cli = new CommandLineRunner(folder).withDatabase("jdbc:sqlite:" + folder.resolve("book.db"));
        template = folder.resolve("form.docx");
        sent = Files.createDirectory(folder.resolve("sent"));
        cli.ok("init");
        cli.ok("create", "inv", "--pattern", "RE/{N}");
        cli.ok("column", "add", "inv", "Order", "--type", "text");
        cli.ok("document", "inv", "--sample", template.toString());
    }

    @Test
    void issuesIntoAFileNamedAfterTheNumber() throws IOException {
        CommandLineRunner.Result result = run("issue", "inv", "--ref", "Alder", "--set", "Order=A17", "--json")
                .failsWith(0);
        assertThat(result.json().get(0).get("file").asText())
                .isEqualTo(sent.resolve("RE-1.docx").toString());
        assertThat(text("RE-1.docx")).contains("Invoice RE/1", "Alder", "A17");
        assertThat(sent.toFile().list()).containsExactly("RE-1.docx");
    }

    @Test
    void aCounterIsMadeOnlyOnceItsTemplateHasPassed() {
        run("issue", "fresh", "--create").failsWith(2, "{{Order}}");
        cli.run("peek", "fresh").failsWith(3);
        template = folder.resolve("plain.docx");
        cli.ok("create", "plain", "--pattern", "P{N}");
        cli.ok("document", "plain", "--sample", template.toString());
        run("issue", "fresh", "--create").failsWith(0);
        assertThat(sent.resolve("1.docx")).exists();
    }

    @Test
    void whateverIsWrongBeforehandTakesNoNumber() throws IOException {
        Files.writeString(sent.resolve("RE-1.docx"), "mine");
        run("issue", "inv").failsWith(2, "RE-1.docx", "Nothing was taken");
        assertThat(sent.resolve("RE-1.docx")).hasContent("mine");
        sent = folder.resolve("gone");
        run("issue", "inv").failsWith(2, "gone");
        sent = folder;
        cli.ok("column", "change", "inv", "Order", "--title", "Job");
        run("issue", "inv").failsWith(2, "{{Order}}", "{{Job}}");
        Files.writeString(template, "not a zip");
        run("issue", "inv").failsWith(2, "damaged");
        template = folder.resolve("old.doc");
        run("issue", "inv").failsWith(2, ".docx");
        template = folder.resolve("absent.odt");
        run("issue", "inv").failsWith(2, "does not exist");
        cli.run("issue", "inv", "--into", sent.toString()).failsWith(2, "--template");
        assertThat(cli.ok("peek", "inv").lines()).containsExactly("RE/1");
    }

    @Test
    void aFailureAfterwardsSaysThatTheNumberIsTaken() throws IOException {
        Path inTheWay = Files.writeString(sent.resolve("RE-2.docx"), "mine");
        CommandLineRunner.Result result = run("issue", "inv", "--count", "3", "--ref", "Brich");
        result.failsWith(5, "RE/2 is taken", "counterfoil document \"inv\" \"RE/2\"");
        assertThat(result.lines()).containsExactly("RE/1", "RE/2", "RE/3");
        assertThat(sent.resolve("RE-3.docx")).exists();
        run("document", "inv", "RE/2").failsWith(2, "overwritten");
        assertThat(inTheWay).hasContent("mine");

        Files.delete(inTheWay);
        cli.ok("correct", "inv", "RE/2", "--ref", "Birch", "--reason", "Typo");
        assertThat(run("document", "inv", "RE/2").failsWith(0).lines()).containsExactly(inTheWay.toString());
        assertThat(text("RE-2.docx")).contains("Birch");
    }

    @Test
    void aRepeatedRequestKeepsItsFile() throws IOException {
        run("issue", "inv", "--key", "k").failsWith(0);
        Files.writeString(sent.resolve("RE-1.docx"), "edited");
        assertThat(run("issue", "inv", "--key", "k").failsWith(0).lines()).containsExactly("RE/1");
        assertThat(sent.resolve("RE-1.docx")).hasContent("edited");
    }

    @Test
    void onlyANumberThatStandsGetsADocument() {
        cli.ok("issue", "inv");
        cli.ok("void", "inv", "RE/1", "--reason", "Test");
        run("document", "inv", "RE/1").failsWith(3, "void");
        run("document", "inv", "RE/2").failsWith(3, "RE/2");
        assertThat(sent).isEmptyDirectory();
    }

    @Test
    void reconcileFindsTheNumbersWithoutAFile() {
        run("issue", "inv").failsWith(0);
        cli.ok("reconcile", "inv", "--folder", sent.toString());
        cli.ok("issue", "inv", "--count", "2");
        cli.ok("void", "inv", "RE/2", "--reason", "Test");
        assertThat(cli.run("reconcile", "inv", "--folder", sent.toString(), "--json")
                        .failsWith(1)
                        .json())
                .extracting(line ->
                        line.get("number").asText() + " " + line.get("problem").asText())
                .containsExactly("RE/3 no-file");
        cli.run("reconcile", "inv", "--folder", sent + "x").failsWith(2, "does not exist");
    }

    private CommandLineRunner.Result run(String... args) {
        return cli.run(
                Stream.concat(Stream.of(args), Stream.of("--template", template.toString(), "--into", sent.toString()))
                        .toArray(String[]::new));
    }

    private String text(String file) throws IOException {
        try (ZipFile zip = new ZipFile(sent.resolve(file).toFile())) {
            return new String(
                    zip.getInputStream(zip.getEntry("word/document.xml")).readAllBytes(), UTF_8);
        }
    }
}
