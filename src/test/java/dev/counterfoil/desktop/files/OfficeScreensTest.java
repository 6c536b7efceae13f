package dev.counterfoil.desktop.files;

import static org.assertj.core.api.Assertions.assertThat;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.exchange.columns.Fate;
import dev.counterfoil.exchange.document.NumberFiles;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Fingerprint;
import dev.counterfoil.values.Sha256;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import java.util.Set;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TabPane;
import javafx.scene.input.KeyCode;
import org.junit.jupiter.api.Test;

class OfficeScreensTest extends WindowTest {
    private static final LocalDate MARCH = LocalDate.of(2025, 3, 3);

    private void openWithInvoices() {
        book.create(Settings.named("Invoices").pattern("F{N:3}").end(60L).build());
        openWindow();
    }

    private void showTab(int index) {
        TabPane tabs = find("#tabs");
        fx(() -> tabs.getSelectionModel().select(index));
        settle();
    }

    private void chooseFile(Path file, String action) {
        willChoose(file);
        act(action);
    }

    @Test
    void aRealYearIsImportedAndGoesOn() {
        Path year = Path.of("../shared/data/retail-year.csv");
        assumeTrue(Files.exists(year), "The retail data is not here.");
        book.create(Settings.named("Invoices").build());
        openWindow();
        chooseFile(year, "import");
        fill("#also-patterns", "C{N}, A{N}");
        untilText("#summary", "Ready to import into Invoices: 25,900 new");
        click("#submit");
        until(() -> "581588".equals(session().counter().next()));

        fill("#reference", "The next customer");
        press(KeyCode.ENTER);

        until(() -> "581588".equals(clipboard()));
    }

    @Test
    void importsARegisterExplainsItsGapAndReports() throws IOException {
        book.create(Settings.named("Quotes").pattern("Q{N}").build());
        openWindow();
        chooseFile(Sheets.sample("register-de.csv"), "import");
        untilText("#summary", "do not fit Q{N}");
        choose("#target", "");
        untilText("#summary", "Ready to import into Invoices: 4 new, 1 void, 0 already in the history, 2 missing");
        assertThat(textOf("#findings")).contains("RE-2025-0002 (row 6)", "RE-2025-0004 to RE-2025-0005");
        assertThat(book.findCounter("Invoices")).isEmpty();
        screenshot("office-import");
        click("#submit");
        until(() -> session().counter().name().equals("Invoices"));

        showTab(2);
        untilText("#period-list", "2 unexplained");
        screenshot("office-periods");
        until(() -> window().stage().getScene().lookup(".piece .unexplained") != null);
        click(".piece .unexplained");
        screenshot("office-ranges");
        click("#range-explain");
        fill("#reason", "Spoiled forms");
        screenshot("office-explain");
        click("#submit");
        untilText("#period-list", "All accounted for");

        act("report");
        choose("#format", "xlsx");
        screenshot("office-report");
        willChoose(home.resolve("report.xlsx"));
        click("#submit");
        assertThat(Sheets.rows(home.resolve("report.xlsx"), "Gaps"))
                .last()
                .asString()
                .contains("RE-2025-0004|RE-2025-0005|2|explained", "Spoiled forms");
    }

    @Test
    void anImportWaitsUntilItsQuestionsAreAnswered() throws IOException {
        openWithInvoices();
        chooseFile(Sheets.csv(home, "Invoice,Date", "F001,01/02/2025", "C002,01/02/2025"), "import");
        untilText("#summary", "Choose the date order");
        assertThat(find("#submit").isDisabled()).isTrue();
        choose("#date-order", "DAY_FIRST");
        untilText("#findings", "C002 (row 3)");
        assertThat(find("#submit").isDisabled()).isTrue();
        screenshot("office-import-stopped");
        click("#share");
        click("#submit");
        assertThat(book.numbers().find("Invoices", "C002").orElseThrow().date()).isEqualTo(LocalDate.of(2025, 2, 1));
    }

    @Test
    void reservesRecordsClosesAndReopens() {
        openWithInvoices();
        book.issue("Invoices", Request.one().withCount(20));
        book.voidNumber("Invoices", "F007", "Torn");
        book.reset("Invoices", Reset.to(26), "Jump");
        act("reserve");
        fill("#reserve-count", "5");
        fill("#reserve-holder", "Van 2");
        screenshot("office-reserve");
        click("#submit");
        assertThat(textOf("#reserved")).isEqualTo("F026 to F030");
        click("#cancel");
        act("record");
        fill("#record-number", "f034");
        screenshot("office-record");
        click("#submit");
        showTab(2);
        untilText("#period-list", "3 unexplained");
        screenshot("office-strip");

        click("#close-all");
        assertThat(textOf("#still-open")).contains("3 unexplained, 5 reserved");
        fill("#reason", "Year end");
        screenshot("office-close");
        click("#submit");
        assertThat(book.totals("Invoices").get(0).closed()).isTrue();
        act("reopen");
        fill("#reason", "Late invoice");
        click("#submit");
        assertThat(book.totals("Invoices").get(0).closed()).isFalse();
    }

    @Test
    void numbersASheetOnceUnlessItsRowsAreNewInvoices() throws IOException {
        openWithInvoices();
        for (String expected : List.of("3 rows to number", "numbered before")) {
            chooseFile(Sheets.sample("month-end.csv"), "number-sheet");
            untilText("#summary", expected);
            assertThat(textOf("#summary").contains("F001 – F003")).isEqualTo(expected.startsWith("3"));
            screenshot("office-sheet");
            willChoose(home.resolve("out.csv"));
            click("#submit");
            assertThat(Files.readAllLines(home.resolve("out.csv"))).endsWith("Flat 2 rent,2025-03-31,750.00,F003");
            assertThat(textOf("#notice")).contains("F001 – F003");
        }
        chooseFile(Sheets.csv(home, "Reference,Date", "Flat 1 rent,2025-03-31"), "number-sheet");
        untilText("#summary", "have numbers already");
        assertThat(find("#submit").isDisabled()).isTrue();
        click("#new-run");
        untilText("#summary", "it gets F004.");
        willChoose(home.resolve("out.csv"));
        click("#submit");
        assertThat(Files.readAllLines(home.resolve("out.csv"))).endsWith("Flat 1 rent,2025-03-31,F004");
    }

    @Test
    void aSheetOverTwoYearsShowsTheNumbersOfEach() throws IOException {
        book.create(Settings.named("Yearly")
                .pattern("{YYYY}-{N}")
                .restart(Restart.YEARLY)
                .build());
        book.issue("Yearly", Request.one().withDate(MARCH));
        openWindow();
        chooseFile(
                Sheets.csv(home, "Reference,Date", "Ann,2025-04-20", "Ben,2024-12-30", "Cem,2025-04-13"),
                "number-sheet");
        untilText("#summary", "they get 2024-1, 2025-2 – 2025-3.");
        willChoose(home.resolve("out.csv"));
        click("#submit");
        assertThat(textOf("#notice")).contains("2024-1, 2025-2 – 2025-3.");
    }

    @Test
    void reconcilesAndExportsAsFiltered() throws IOException {
        openWithInvoices();
        book.issue("Invoices", Request.one().withCount(4).withDate(MARCH));
        book.voidNumber("Invoices", "F002", "Cancelled");
        act("reconcile");
        screenshot("office-reconcile-source");
        willChoose(Sheets.sample("ledger.csv"));
        click("#ledger-file");
        untilText("#summary", "2 agree, 1 issued but never booked, 1 booked but never issued, 1 booked though void");
        screenshot("office-reconcile");
        click("#cancel");

        fx(() -> session().historyFilter().set(Filter.ALL.withKinds(Set.of(EntryKind.VOID))));
        chooseFile(home.resolve("voids.csv"), "export");
        assertThat(Files.readAllLines(home.resolve("voids.csv")))
                .hasSize(2)
                .last()
                .asString()
                .contains("void,F002");
    }

    @Test
    void saysWhenTheRangeRunsOut() {
        openWithInvoices();
        LocalDate today = book.counters().get(0).today();
        for (int day = 0; day < 20; day++) {
            book.issue("Invoices", Request.one().withCount(1 + day % 3).withDate(today.minusDays(day)));
        }
        fx(session()::refresh);
        showTab(2);
        untilText("#forecast", "21");
        assertThat(textOf("#forecast")).contains("runs out around");
        screenshot("office-forecast");
    }

    @Test
    void aStatusIsGivenAnotherFateInThePreview() throws IOException {
        openWithInvoices();
        chooseFile(
                Sheets.csv(
                        home,
                        "Invoice,Date,Customer,Status",
                        "F001,2025-02-01,Alder,Paid",
                        "F002,2025-02-02,Birch,Written off",
                        "F003,2025-02-03,Cedar,Paid"),
                "import");
        untilText("#fates", "Written off (1)");
        ComboBox<Fate> fate = find("#fate-2");
        fx(() -> fate.setValue(Fate.VOID));
        untilText("#summary", "1 void");
        screenshot("office-fates");
        click("#submit");
        until(() -> "F004".equals(session().counter().next()));

        assertThat(book.numbers().find("Invoices", "F002").orElseThrow().status())
                .isEqualTo(Allocation.Status.VOID);
    }

    @Test
    void aChangedDocumentIsRecordedAnewOnlyWithAReason() throws IOException {
        openWithInvoices();
        book.issue("Invoices");
        Path sent = Files.createDirectory(home.resolve("sent"));
        Files.writeString(sent.resolve("F001.pdf"), "first");
        act("fingerprint");
        fill("#folder", sent.toString());
        click("#submit");
        until(() -> !session().window().hasSheet());
        Files.writeString(sent.resolve("F001.pdf"), "second");

        act("fingerprint");
        untilText("#folder", "sent");
        click("#submit");
        fill("#reason", "Address put right");
        screenshot("office-fingerprints");
        assertThat(NumberFiles.recorded(book, "Invoices").get(2L))
                .containsExactly(new Fingerprint(Sha256.hex("first"), "F001.pdf"));
        click("#submit");
        until(() -> !session().window().hasSheet());

        assertThat(NumberFiles.recorded(book, "Invoices").get(2L))
                .containsExactly(new Fingerprint(Sha256.hex("second"), "F001.pdf"));
    }
}
