package dev.counterfoil.desktop.files;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class FileViewTest extends WindowTest {
    private void startImport(Path file) {
        willChoose(file);
        act("import");
    }

    private Optional<?> roleOf(int column) {
        ComboBox<Optional<?>> choice = find("#role-" + column);
        return ask(choice::getValue);
    }

    @Test
    void aRoleIsChangedAboveItsColumnAndRememberedForTheSameHeadings() throws IOException {
        book.create(Settings.named("Invoices").pattern("F{N:3}").build());
        openWindow();
        String headings = "Invoice No,Tarih,Vade,Customer";
        startImport(Sheets.csv(home, headings, "F001,2025-01-14,2025-02-14,Alder"));
        untilText("#summary", "Choose Date above the right column");
        untilText("#file-rows", "Alder");
        assertThat(List.of(roleOf(1), roleOf(2), roleOf(3), roleOf(4)))
                .containsExactly(
                        Optional.of(ColumnRole.NUMBER),
                        Optional.empty(),
                        Optional.empty(),
                        Optional.of(ColumnRole.REFERENCE));
        screenshot("files-question");
        choose("#role-2", Optional.of(ColumnRole.DATE));
        untilText("#summary", "Ready to import");
        click("#submit");
        assertThat(book.numbers().find("Invoices", "F001").orElseThrow().date()).isEqualTo(LocalDate.of(2025, 1, 14));

        startImport(Sheets.csv(home, headings, "F002,2025-01-15,2025-02-15,Birch"));
        untilText("#summary", "Ready to import");
        screenshot("files-remembered");
        click("#forget");
        untilText("#summary", "Choose Date above the right column");
    }

    @Test
    void aProblemIsMarkedInItsRowEvenFarDown() throws IOException {
        book.create(Settings.named("Invoices").build());
        openWindow();
        Stream<String> rows =
                IntStream.rangeClosed(1, 300).mapToObj(n -> n + (n == 250 ? ",31.02.2025" : ",14.01.2025") + ",Alder");
        startImport(Sheets.csv(
                home, Stream.concat(Stream.of("Invoice No,Date,Customer"), rows).toArray(String[]::new)));
        untilText("#summary", "31.02.2025 in row 251 is not a date");
        untilText("#file-rows", "Problem");
        assertThat(textOf(".table-row-cell.stops")).contains("31.02.2025");
        screenshot("files-problem");
    }

    @Test
    void theEncodingIsChosenByTheNamesThatItGivesAndThePatternByNextYearsNumber() throws IOException {
        openWindow();
        int year = LocalDate.now(ZoneId.systemDefault()).getYear();
        String number = year % 100 + "0100055";
        startImport(Files.writeString(
                home.resolve("list.csv"),
                "Invoice No;Date;Customer\n" + number + ";14.01." + year + ";Şişli\n",
                Charset.forName("windows-1254")));
        untilText("#next-year", (year + 1) % 100 + "0100001");
        choose("#encoding", "windows-1252");
        untilText("#encoding-hint", "Þiþli");
        choose("#encoding", "windows-1254");
        untilText("#file-rows", "Şişli");
        screenshot("files-new-counter");
        fill("#target-pattern", "{N}");
        untilText("#next-year", year % 100 + "0100056");
        click("#submit");
        assertThat(book.numbers().find("Invoices", number).orElseThrow().reference())
                .isEqualTo("Şişli");
    }

    @Test
    void aNumberThatWasUsedTwiceStopsTheImportUntilItIsPutOnTheRecord() throws IOException {
        book.create(Settings.named("Invoices").pattern("X-{N}").build());
        openWindow();
        startImport(Sheets.csv(
                home,
                "Id,Total,Item,Quantity,Due Date,Currency,Invoice No,Date,Customer",
                "71,1,Bread,1,,EUR,X-1,2025-01-15,Birch",
                "95,1,Cake,1,,EUR,X-1,2025-01-14,Alder"));
        untilText("#summary", "1 conflict stops the import");
        untilText("#file-rows", "Conflict");
        screenshot("files-conflict");
        click("#record-conflicts");
        untilText("#summary", "1 further use of a number will be kept on the record");
        click("#submit");
        assertThat(book.numbers().find("Invoices", "X-1").orElseThrow().reference())
                .isEqualTo("Alder");
    }

    @Test
    void reconcilingMarksTheRowsThatDifferAndTakesARangeOfDates() throws IOException {
        book.create(Settings.named("Invoices").pattern("F{N}").build());
        book.issue("Invoices", Request.one().withDate(LocalDate.of(2025, 1, 10)));
        book.issue("Invoices", Request.one().withDate(LocalDate.of(2025, 2, 10)));
        openWindow();
        act("reconcile");
        assertThat(focusedId()).isEqualTo("ledger-file");
        willChoose(Sheets.csv(home, "Invoice No,Date", "F2,2025-02-10", "F9,2025-02-11"));
        press(KeyCode.ENTER);
        untilText("#summary", "1 agrees, 1 issued but never booked, 1 booked but never issued");
        untilText("#file-rows", "Booked, never issued");
        fill("#since", "2025-02-01");
        untilText("#summary", "1 agrees, 0 issued but never booked");
    }
}
