package dev.counterfoil.exchange.report;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.exchange.Sheets;
import java.io.IOException;
import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AuditReportTest {
    @TempDir
    Path folder;

    private List<String> sheet(CommandLineRunner cli, String name) throws IOException {
        Path file = folder.resolve("report.xlsx");
        cli.ok("report", "--out", file.toString());
        List<String> rows = Sheets.rows(file, name);
        return rows.subList(1, rows.size());
    }

    private CommandLineRunner after(String... commands) {
        CommandLineRunner cli = new CommandLineRunner(folder);
        Stream.of(commands).forEach(command -> cli.ok(command.split(" ", -1)));
        return cli;
    }

    @Test
    void aChangedAmountIsACorrectionAndAFilledOneIsNot() throws IOException {
        CommandLineRunner cli = after(
                "create inv",
                "column add inv Gross --type amount",
                "column add inv Paid --type date",
                "issue inv --set Gross=600 --set Paid=2025-01-10",
                "issue inv",
                "note inv 2 --set Gross=70",
                "note inv 1 --set Paid=2025-01-11",
                "note inv 1 --set Gross=6",
                "note inv 2 --set Gross=",
                "note inv 2 --set Gross=7");

        assertThat(sheet(cli, "Corrections"))
                .satisfiesExactly(
                        row -> assertThat(row).contains("Gross: 600.00|Gross: 6.00"),
                        row -> assertThat(row).contains("Gross: 70.00|Gross: –"),
                        row -> assertThat(row).contains("Gross: –|Gross: 7.00"));
    }

    @Test
    void aNumberThatIsDatedBeforeTheOneBeforeItIsListedAsItStandsNow() throws IOException {
        CommandLineRunner cli = after(
                "create inv --pattern {YYYY}-{N} --restart yearly",
                "issue inv --date 2025-03-10",
                "issue inv --date 2025-03-01",
                "issue inv --date 2024-12-30",
                "issue inv --date 2025-09-09",
                "issue inv --date 2025-03-12",
                "issue inv --date 2025-03-13",
                "void inv 2025-3 --reason Slip",
                "correct inv 2025-5 --date 2025-03-11 --reason Slip");

        assertThat(sheet(cli, "Dated out of order"))
                .satisfiesExactly(
                        row -> assertThat(row).contains("|2025-2|", "|2025-1|"),
                        row -> assertThat(row).contains("|2025-5|", "|2025-4|"));
    }
}
