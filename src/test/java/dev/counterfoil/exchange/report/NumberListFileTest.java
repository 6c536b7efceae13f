package dev.counterfoil.exchange.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.exchange.Sheets;
import dev.counterfoil.model.Column;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.dhatim.fastexcel.reader.ReadableWorkbook;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class NumberListFileTest {
    @TempDir
    Path folder;

    private CommandLineRunner cli;

    @BeforeEach
    void fillACounter() {
        cli = new CommandLineRunner(folder);
        cli.ok("create", "inv", "--pattern", "F{N:3}");
        cli.ok("column", "add", "inv", "Amount", "--type", "amount");
        cli.ok("issue", "inv", "--date", "2025-03-04", "--ref", "Brich", "--set", "Amount=1190.5");
        cli.ok("issue", "inv", "--date", "2025-03-04", "--ref", "=SUM(A1)", "--set", "Amount=-10");
        cli.ok("issue", "inv", "--date", "2025-03-04", "--ref", "Cedar", "--set", "Amount=7");
        cli.ok("correct", "inv", "F001", "--ref", "Birch", "--reason", "Typo");
        cli.ok("void", "inv", "F003", "--reason", "Wrong client");
    }

    private Path written(String command, String name, String... more) {
        Path file = folder.resolve(name);
        cli.ok(Stream.concat(Stream.of(command, "inv", "--out", file.toString()), Stream.of(more))
                .toArray(String[]::new));
        return file;
    }

    @Test
    void aWorkbookHasAmountsAsNumbersAndTextAsText() throws IOException {
        Path file = written("numbers", "list.xlsx");

        assertThat(Sheets.rows(file, "Numbers"))
                .anyMatch(row -> row.contains("|=SUM(A1)|"))
                .last()
                .asString()
                .contains("Total", "1180.5");
        try (ReadableWorkbook book = new ReadableWorkbook(file.toFile())) {
            assertThat(book.getFirstSheet().read().get(1).getCell(3).asNumber()).isEqualByComparingTo("1190.50");
        }
    }

    @Test
    void aCsvFileKeepsANegativeAmountAndDefusesAFormula() throws IOException {
        assertThat(Files.readAllLines(written("numbers", "list.csv", "--sort", "amount")))
                .hasSize(4)
                .element(1)
                .asString()
                .startsWith("F002,2025-03-04,'=SUM(A1),-10.00,issued");
    }

    @Test
    void aPrintedListSaysWhatItShows() throws IOException {
        assertThat(Sheets.pdfText(written("numbers", "list.pdf", "--since", "2025-01-01")))
                .contains("dated from 2025-01-01", "Birch", "void: Wrong client", "3 numbers, 1 void", "1,180.50");
    }

    @Test
    void theAuditorsReportHasAHeadCorrectionsAndALineToSign() throws IOException {
        written("report", "first.pdf", "--organisation", "Example Ltd");

        assertThat(Sheets.pdfText(written("report", "report.pdf")))
                .contains("Example Ltd", "2025-03-04, Brich", "2025-03-04, Birch", "Signature")
                .doesNotContain("jdbc:");
    }

    @Test
    void aUrlGivesJustTheNameOfItsDatabase() {
        assertThat(Stream.of(
                        "jdbc:postgresql://db:5432/office?user=a/b",
                        "jdbc:h2:file:C:\\books\\office;IFEXISTS=TRUE",
                        "ravendb:http://db:8080/office/",
                        "office"))
                .allMatch(url -> new Letterhead(null, url).bookName().text().equals("office"));
    }

    @Test
    void aPrintedListOfTwentyColumnsBreaksNoDateOrAmount() throws IOException {
        List<String> values = new ArrayList<>(List.of("note", "inv", "F001"));
        List<String> printed = new ArrayList<>();
        for (int id = 2; id <= Column.MOST; id++) {
            cli.ok("column", "add", "inv", "C" + id, "--type", id % 2 == 0 ? "amount" : "date");
            values.addAll(List.of(
                    "--set", "C" + id + "=" + (id % 2 == 0 ? "123456789." + (10 + id) : "2025-01-" + (10 + id))));
            printed.add(id % 2 == 0 ? "123,456,789." + (10 + id) : "2025-01-" + (10 + id));
        }
        cli.ok(values.toArray(String[]::new));

        assertThat(Sheets.pdfText(written("numbers", "wide.pdf"))).contains(printed);
    }

    @Test
    void totalsByReferenceAreSavedWithoutTheVoidNumbers() throws IOException {
        assertThat(Files.readAllLines(written("numbers", "totals.csv", "--group-by", "reference")))
                .endsWith("'=SUM(A1),1,-10.00", "Birch,1,1190.50");
    }
}
