package dev.counterfoil.desktop;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.FileSystem;
import java.nio.file.FileSystems;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.Locale;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

/** A month's work from start to end, with nothing but keys. Only the system's file dialog and its viewers are stood in for. */
class ClerksMonthTest extends WindowTest {

    @Test
    void aWorkbooksDatesAndAmountsArePreviewedAsTheClerkWritesThem() throws IOException {
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        openWindow();
        willChoose(Sheets.workbook(home, workbook -> {
            var sheet = workbook.newWorksheet("Rechnungen");
            sheet.value(0, 0, "Rechnungsnr.");
            sheet.value(0, 1, "Datum");
            sheet.value(0, 2, "Brutto");
            sheet.value(1, 0, "R.001");
            sheet.value(1, 1, LocalDate.of(2025, 1, 14));
            sheet.style(1, 1).format("dd.mm.yyyy").set();
            sheet.value(1, 2, 119.5);
            sheet.value(2, 0, 2);
            sheet.style(2, 0).format("\\R\\.000").set();
        }));

        act("import");

        untilText("#file-rows", "14.01.2025");
        assertThat(textOf("#file-rows")).contains("R.001", "R.002", "119,5");
    }

    @Test
    void importIssueMarkPaidListTheUnpaidAndPrint() throws IOException {
        Locale.setDefault(Locale.Category.FORMAT, Locale.GERMANY);
        Path sent = Files.createDirectory(home.resolve("sent"));
        Path template = home.resolve("invoice.docx");
        openWindow();

        willChoose(Sheets.csv(
                home,
                "Rechnungsnr.;Datum;Kunde;Brutto;bezahlt am",
                "R001;14.01.2025;Beispiel Erle;1.190,00 €;03.02.2025",
                "R002;15.01.2025;Beispiel Birke;59,50 €;",
                "R003;16.01.2025;Beispiel Zeder;238,00 €;"));
        press(KeyCode.SHORTCUT, KeyCode.I);
        untilText("#notes", "Brutto (amounts), bezahlt am (dates)");
        tabTo("keep-2");
        press(KeyCode.SPACE);
        untilText("#notes", "left out: bezahlt am");

        press(KeyCode.SPACE);
        untilText("#notes", "Brutto (amounts), bezahlt am (dates)");
        untilText("#role-4", "Kept");

        screenshot("month-import");
        tabTo("submit");
        press(KeyCode.ENTER);
        untilText("#totals", "1.487,50");

        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.T);
        willChoose(template);
        tabTo("sample");
        press(KeyCode.ENTER);
        tabTo("folder");
        type(sent.toString());
        press(KeyCode.ENTER);

        assertThat(focusedId()).isEqualTo("reference");
        type("Müller & Söhne");
        press(KeyCode.TAB);
        type("2.380,5");
        press(KeyCode.ENTER);
        Path invoice = sent.resolve("R004.docx");
        until(() -> launched.contains(invoice));
        try (FileSystem parts = FileSystems.newFileSystem(invoice)) {
            assertThat(Files.readString(parts.getPath("word/document.xml")))
                    .contains("R004", "Müller &amp; Söhne", "2.380,50");
        }

        press(KeyCode.SHORTCUT, KeyCode.F);
        type("mueller");
        press(KeyCode.ENTER);
        press(KeyCode.RIGHT);
        press(KeyCode.RIGHT);
        type("2312");
        press(KeyCode.ENTER);
        untilText("#story", "set bezahlt am to 23.12.");
        assertThat(shows("#open-file")).isTrue();
        screenshot("month-paid");
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.O);
        assertThat(launched).containsExactly(template, invoice, invoice);

        press(KeyCode.SHORTCUT, KeyCode.F);
        press(KeyCode.ESCAPE);
        press(KeyCode.SHORTCUT, KeyCode.SHIFT, KeyCode.F);
        press(KeyCode.DOWN);
        press(KeyCode.DOWN);
        untilText("#totals", "2 numbers | Brutto  297,50");
        screenshot("month-unpaid");

        press(KeyCode.SHORTCUT, KeyCode.P);
        assertThat(Sheets.pdfText(launched.get(3)))
                .contains("nothing in bezahlt am", "R002", "R003", "297,50")
                .doesNotContain("R001", "R004");
        assertThat(book.verify(Progress.NONE)).singleElement().matches(Verification::passed);
    }

    private void tabTo(String id) {
        for (int presses = 0; presses < 40 && !id.equals(focusedId()); presses++) {
            press(KeyCode.TAB);
        }
        assertThat(focusedId()).isEqualTo(id);
    }
}
