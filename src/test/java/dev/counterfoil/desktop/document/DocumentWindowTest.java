package dev.counterfoil.desktop.document;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.exchange.document.SampleTemplate;
import dev.counterfoil.exchange.document.Template;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Settings;
import dev.counterfoil.workstation.DocumentChoices.Choice;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Locale;
import java.util.Map;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;

class DocumentWindowTest extends WindowTest {
    private final Settings counter = Settings.named("Invoices")
            .pattern("RE/{N}")
            .addColumn("Amount", Column.Type.AMOUNT)
            .build();
    private Path template;
    private Path sent;

    @BeforeEach
    void createCounter() throws IOException {
        book.create(counter);
        template = home.resolve("form.docx");
        sent = Files.createDirectory(home.resolve("sent"));
    }

    @Test
    void enterIssuesFillsSavesAndOpensAlsoAfterARename() throws InterruptedException {
        openWindow();
        act("template");
        willChoose(template);
        click("#sample");
        fill("#folder", home.resolve("nowhere").toString());
        screenshot("template-form");
        press(KeyCode.ENTER);
        untilText("#form-error", "nowhere");
        fill("#folder", "\"" + sent + "\"");
        press(KeyCode.ENTER);
        closeWindow();

        book.change("Invoices", settings -> settings.name("Bills"), "Shorter");
        openWindow();
        issue("Alder");
        until(() -> launched.size() == 2);
        assertThat(launched).containsExactly(template, sent.resolve("RE-1.docx"));
        assertThat(clipboard()).isEqualTo("RE/1");

        act("template");
        click("#no-template");
        issue("Birch");
        untilText("#issued-number", "RE/2");
        assertThat(sent.toFile().list()).containsExactly("RE-1.docx");
    }

    @Test
    void aMissingTemplateTakesNoNumber() {
        workstation.documents().put(book, "Invoices", new Choice(template, sent));
        openWindow();
        issue("Alder");
        untilText("#issue-message", "form.docx does not exist");
        assertThat(book.codes().peek("Invoices", null, null)).isEqualTo("RE/1");
    }

    @Test
    void aFailureAfterwardsSaysThatTheNumberIsTakenAndWritesAgain() throws IOException {
        useSample();
        Path inTheWay = Files.createDirectory(sent.resolve("RE-2.docx"));
        openWindow();
        fill("#count", "3");
        issue("Alder");
        untilText(".form-sheet", "from RE/2 to RE/3");
        screenshot("document-not-written");
        Files.delete(inTheWay);
        press(KeyCode.ENTER);
        until(() -> launched.contains(sent));
        assertThat(sent.toFile().list()).containsExactlyInAnyOrder("RE-1.docx", "RE-2.docx", "RE-3.docx");
    }

    @Test
    void opensANumbersFileOrOffersToWriteIt() throws IOException {
        useSample();
        book.issue("Invoices");
        book.issue("Invoices");
        Path printed = Files.createFile(sent.resolve("RE-1 Alder.pdf"));
        openWindow();
        fx(() -> NumberDocuments.open(session(), "RE/1"));
        settle();
        fx(() -> NumberDocuments.open(session(), "RE/2"));
        untilText("#form-title", "RE/2 has no file");
        click("#submit");
        assertThat(launched).containsExactly(printed, sent.resolve("RE-2.docx"));
    }

    @Test
    void reconcilingListsTheNumbersWithoutAFile() throws IOException {
        useSample();
        book.issue("Invoices");
        book.issue("Invoices");
        Files.createFile(sent.resolve("RE-1.pdf"));
        openWindow();
        act("reconcile");
        screenshot("reconcile-choice");
        click("#documents-folder");
        untilText("#summary", "1 has none");
        screenshot("reconcile-folder");
        assertThat(textOf("#differences")).contains("RE/2").doesNotContain("RE/1");
    }

    private void useSample() {
        SampleTemplate.write(counter, template, Locale.ROOT);
        workstation.documents().put(book, "Invoices", new Choice(template, sent));
    }

    private void issue(String reference) {
        fill("#reference", reference);
        press(KeyCode.ENTER);
    }

    @Test
    void aColleagueIsAskedForAFolderAtTheirFirstInvoice() {
        SampleTemplate.write(counter, template, Locale.ROOT);
        Template.keep(book, counter, template);
        openWindow();

        issue("Alder");
        untilText(".form-sheet", "RE/1 is issued");
        fill("#folder", sent.toString());
        press(KeyCode.ENTER);

        until(() -> launched.contains(sent.resolve("RE-1.docx")));
    }

    @Test
    void aDocumentWhoseValuesHaveChangedIsOfferedToBeWrittenAgain() {
        useSample();
        book.changeColumns("Invoices", settings -> settings.addColumn("Paid", Column.Type.DATE));
        openWindow();
        issue("Alder");
        until(() -> launched.size() == 1);
        book.numbers().note("Invoices", "RE/1", Map.of("Paid", "2025-01-01"));
        fx(() -> NumberDocuments.open(session(), "RE/1"));
        until(() -> launched.size() == 2);

        book.numbers().note("Invoices", "RE/1", Map.of("Amount", "5"));
        fx(() -> NumberDocuments.open(session(), "RE/1"));
        untilText(".form-sheet", "this has changed: Amount.");
        click("#submit");
        fx(() -> NumberDocuments.open(session(), "RE/1"));

        until(() -> launched.size() == 4);
        assertThat(sent.toFile().list()).containsExactlyInAnyOrder("RE-1.docx", "(old 1) RE-1.docx");
    }
}
