package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import java.io.IOException;
import java.nio.charset.Charset;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.Worksheet;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class OfficeFilesTest {
    @TempDir
    Path folder;

    private CommandLineRunner cli;

    @BeforeEach
    void createCounter() {
        cli = new CommandLineRunner(folder).withDatabase("jdbc:sqlite:" + folder.resolve("book.db"));
        cli.ok("init");
        cli.ok("create", "inv", "--pattern", "F{YY}-{N:3}", "--restart", "yearly");
    }

    private String file(String name) {
        return folder.resolve(name).toString();
    }

    private String csv(String... lines) throws IOException {
        return Sheets.csv(folder, lines).toString();
    }

    private List<String> number(String sheet, String... more) {
        return cli.ok(Stream.concat(
                                Stream.of("issue", "inv", "--from", sheet, "--out", file("out.csv")), Stream.of(more))
                        .toArray(String[]::new))
                .lines();
    }

    private void assertFails(int exit, String message, String... args) {
        CommandLineRunner.Result result = cli.run(args);
        assertThat(result.err()).contains(message);
        assertThat(result.exit()).isEqualTo(exit);
    }

    @Test
    void numbersRowsByTheirDatesAndKeepsTheNumbersThatAreThere() throws IOException {
        number(csv(
                "March run;;;",
                "Kunde;Datum;Betrag;Rechnungsnummer",
                "Ann;05.01.2025;-1,50;",
                "Ben;30.12.2024;2,00;",
                "Cy;03.01.2025;3,00;X9",
                "Di;02.01.2025;4,00;",
                "Summe;;7,50;"));
        assertThat(Files.readAllLines(folder.resolve("out.csv")))
                .containsExactly(
                        "\uFEFFKunde;Datum;Betrag;Rechnungsnummer",
                        "Ann;05.01.2025;-1,50;F25-002",
                        "Ben;30.12.2024;2,00;F24-001",
                        "Cy;03.01.2025;3,00;X9",
                        "Di;02.01.2025;4,00;F25-001");
    }

    @Test
    void theSameValuesGetTheSameNumbersFromAWorkbookUnlessANewRunIsAskedFor() throws IOException {
        String sheet = csv("No.,Amount,Customer,Date", "1,900.00,Ann,31.03.2025");
        Path workbook = Sheets.workbook(folder, book -> {
            Worksheet page = book.newWorksheet("Rent");
            List<String> headings = List.of("No.", "Customer", "Date", "Amount");
            headings.forEach(heading -> page.value(0, headings.indexOf(heading), heading));
            page.value(1, 0, 1);
            page.value(1, 1, "Ann");
            page.value(1, 2, LocalDate.of(2025, 3, 31));
            page.style(1, 2).format("dd/mm/yyyy").set();
            page.value(1, 3, 900);
        });
        assertThat(number(sheet)).containsExactly("F25-001");
        assertThat(cli.ok("issue", "inv", "--from", workbook.toString(), "--out", file("out.xlsx"))
                        .err())
                .contains("first numbered");
        assertThat(Sheets.rows(folder.resolve("out.xlsx"), "Numbered"))
                .last()
                .asString()
                .matches("1\\|Ann\\|45747(\\.0)?\\|900\\|F25-001");
        assertThat(number(sheet, "--key", "second")).containsExactly("F25-002");
    }

    @Test
    void asksBeforeNumberingASheetThatMostlyMatchesAnEarlierOne() throws IOException {
        number(csv("Customer,Date", "Ann,2025-03-31", "Ben,2025-03-31", "Cy,2025-03-31"));
        String edited = csv("Customer,Date", "Ann,2025-03-31", "Ben,2025-03-31", "Cyd,2025-03-31");
        assertFails(3, "2 of the 3 rows", "issue", "inv", "--from", edited, "--out", file("out.csv"));
        assertThat(number(csv("Customer,Date", "Ann,2025-04-30", "Ben,2025-04-30")))
                .containsExactly("F25-004", "F25-005");
    }

    @Test
    void takesNothingUnlessTheWholeSheetCanBeNumberedAndWritten() throws IOException {
        String sheet = csv("Customer,Date", "Ann,2025-03-31");
        assertFails(2, "folder does not exist", "issue", "inv", "--from", sheet, "--out", file("none/out.csv"));
        assertFails(2, ".csv or .xlsx", "issue", "inv", "--from", sheet, "--out", file("out.pdf"));
        assertFails(2, "file being read", "issue", "inv", "--from", sheet, "--out", sheet);
        assertFails(
                2,
                "2925-03-31",
                "issue",
                "inv",
                "--from",
                csv("Customer,Date", "Ann,2025-03-31", "Ben,2925-03-31"),
                "--out",
                file("out.csv"));
        assertThat(folder.resolve("out.csv")).doesNotExist();
        assertThat(cli.ok("peek", "inv", "--date", "2025-03-31").lines()).containsExactly("F25-001");
    }

    @Test
    void numbersThatAreTakenSurviveAFileThatCannotBeFinished() throws IOException {
        String sheet = csv("Customer,Date", "Ann,2025-03-31");
        // The file is begun under another name, so one that is too long fails only after the commit.
        CommandLineRunner.Result failed =
                cli.run("issue", "inv", "--from", sheet, "--out", file("x".repeat(300) + ".csv"));
        assertThat(failed.exit()).isEqualTo(5);
        assertThat(failed.lines()).containsExactly("F25-001");
        assertThat(number(sheet)).containsExactly("F25-001");
    }

    @Test
    void anImportIsStoppedByAQuestionAConflictOrAStranger() throws IOException {
        assertFails(2, "--day-first or --month-first", "import", "inv", csv("Invoice,Date", "F25-001,01/02/2025"));
        assertFails(
                2,
                "in row 2 but for Ben in row 3",
                "import",
                "inv",
                csv("Invoice,Customer", "F25-001,Ann", "F25-001,Ben"));
        String mixed = csv("Invoice,Customer", "F25-001,Ann", "G25-002,Ben");
        assertFails(2, "--also-pattern \"G{YY}-{N:3}\"", "import", "inv", mixed);
        assertThat(cli.ok("history", "inv", "--json").json()).hasSize(1);
        assertThat(cli.ok("import", "inv", mixed, "--skip-others").out()).contains("1 new");
        assertFails(3, "for Ann. (row 2)", "import", "inv", csv("Invoice,Customer", "F25-001,Cy"));
    }

    @Test
    void aSecondUseOfANumberIsRecordedOnceAndReported() throws IOException {
        String twice = csv(
                "Invoice,Date,Customer", "F25-001,2025-02-01,Ben", "F25-001,2025-01-01,Ann", "F25-002,2025-02-02,Cy");
        cli.ok("import", "inv", twice, "--record-conflicts");
        int entries = cli.ok("history", "inv", "--json").json().size();
        cli.ok("import", "inv", twice, "--record-conflicts");
        assertThat(cli.ok("history", "inv", "--json").json()).hasSize(entries);
        cli.ok("import", "inv", csv("Invoice,Customer", "F25-002,Di"), "--record-conflicts");
        assertThat(cli.ok("history", "inv", "--kind", "import", "--json").out())
                .contains("Ann", "Cy")
                .doesNotContain("Ben", "Di");
        cli.ok("verify");
        cli.ok("report", "--out", file("report.xlsx"));
        assertThat(String.join("\n", Sheets.rows(folder.resolve("report.xlsx"), "Other events")))
                .contains("used twice|F25-001, 2025-02-01, Ben", "F25-002, Di", "Used again in");

        cli.ok("close", "inv", "2025", "--reason", "Year end");
        assertFails(3, "closed", "import", "inv", csv("Invoice,Customer", "F25-002,Eve"), "--record-conflicts");
    }

    @Test
    void valuesWithTheirThousandsMarkedAreImportedAndReconciledAsValues() throws IOException {
        String register = csv("Invoice;Customer", "-;[id]", "536.365;17850,0", "536.366;17850,0");
        cli.ok("import", "plain", register, "--create");
        assertThat(cli.ok("history", "plain", "--kind", "import", "--json").out())
                .contains("\"536365\"", "\"17850\"");
        assertThat(cli.ok("reconcile", "plain", register).err()).contains("2 agree");
    }

    @Test
    void aSheetReadInTheWrongEncodingIsNotWrittenBack() throws IOException {
        Path sheet = Files.writeString(
                folder.resolve("in.csv"), "Customer,Amount\nAnn,5 €\n", Charset.forName("windows-1252"));
        assertFails(
                2,
                "--encoding",
                "issue",
                "inv",
                "--from",
                sheet.toString(),
                "--out",
                file("out.csv"),
                "--encoding",
                "ISO-8859-1");
        number(sheet.toString());
        assertThat(folder.resolve("out.csv")).content(UTF_8).contains("Ann,5 €,F");
    }

    @Test
    void reconcilesOnePeriodWithAColumnWhateverItsPadding() throws SQLException {
        cli.ok("issue", "inv", "--date", "2024-05-05");
        cli.ok("issue", "inv", "--date", "2025-05-05", "--count", "2");
        try (Connection connection = DriverManager.getConnection("jdbc:sqlite:" + folder.resolve("book.db"));
                Statement sql = connection.createStatement()) {
            sql.execute("CREATE TABLE sales (invoice VARCHAR(20))");
            sql.execute("INSERT INTO sales VALUES ('f25-1 '), ('F25-002'), ('F25-002'), (NULL)");
        }
        assertThat(cli.ok("reconcile", "inv", "--column", "sales.invoice", "--period", "2025")
                        .err())
                .contains("2 agree");
        assertFails(
                1,
                "1 issued but never booked",
                "reconcile",
                "inv",
                "--column",
                "sales.invoice",
                "--out",
                file("differences.csv"));
        assertThat(folder.resolve("differences.csv")).content(UTF_8).contains("F24-001,not-booked,2024-05-05");
    }

    @Test
    void exportsTheHistoryAsFiltered() throws IOException {
        cli.ok("issue", "inv", "--date", "2025-05-05", "--ref", "=SUM(A1)");
        cli.ok("issue", "inv", "--date", "2025-05-05", "--ref", "Ann");
        cli.ok("export", "inv", "--search", "sum", "--out", file("history.xlsx"));
        assertThat(Sheets.rows(folder.resolve("history.xlsx"), "History"))
                .hasSize(2)
                .last()
                .asString()
                .contains("2|issue|F25-001|issued|2025|", "|=SUM(A1)|");
    }

    @Test
    void theReportNamesEveryVoidResetWithdrawalAndGap() throws IOException {
        cli.ok("issue", "inv", "--date", "2025-05-05", "--count", "4");
        cli.ok("void", "inv", "F25-002", "--reason", "Łódź Ελλάδα Москва 東");
        cli.ok("reset", "inv", "--date", "2025-05-05", "--next", "4", "--withdraw", "--reason", "Trial");
        cli.ok("reset", "inv", "--date", "2025-05-05", "--next", "10", "--reason", "Jump");
        cli.ok("record", "inv", "F25-012", "--date", "2025-05-06");
        var history = cli.ok("history", "inv", "--json").json();
        String hash = history.get(history.size() - 1).get("hash").asText();

        cli.ok("report", "--out", file("report.xlsx"));
        Path report = folder.resolve("report.xlsx");
        assertThat(Sheets.rows(report, "Summary")).endsWith("inv|2025|F25-001|F25-012|4|1|3|0|6|0|1|2|open");
        assertThat(Sheets.rows(report, "Voids")).last().asString().contains("F25-002", "Москва 東");
        assertThat(Sheets.rows(report, "Resets"))
                .hasSize(3)
                .last()
                .asString()
                .contains("F25-004|F25-010|6|0|0|", "Jump");
        assertThat(Sheets.rows(report, "Numbers taken back"))
                .hasSize(2)
                .last()
                .asString()
                .contains("F25-004", "Trial");
        assertThat(Sheets.rows(report, "Gaps")).hasSize(3).last().asString().contains("F25-010|F25-011|2|unexplained");
        assertThat(Sheets.rows(report, "Verification")).last().asString().endsWith("Passed|" + hash);

        cli.ok("report", "inv", "--out", file("report.pdf"));
        assertThat(Sheets.pdfText(folder.resolve("report.pdf")))
                .contains("Łódź", "Ελλάδα", "Москва", "[U+6771]", "Trial", hash);
    }
}
