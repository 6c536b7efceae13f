package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportLanguageTest {
    @ParameterizedTest
    @CsvSource({"de,Ausgelassen Verloren Rücknahme abgeschlossen", "en,Skipped Unexplained closed"})
    void longWordsStayWholeInThePdf(String language, String words, @TempDir Path folder) throws IOException {
        CommandLineRunner cli = new CommandLineRunner(folder);
        Path report = folder.resolve("report.pdf");
        cli.ok("create", "inv");
        cli.ok("reset", "inv", "--next", "20", "--reason", "Pad");
        cli.ok("close", "inv", "all", "--reason", "End");

        cli.ok("report", "--lang", language, "--out", report.toString());

        assertThat(Sheets.pdfText(report)).contains(words.split(" ", -1));
    }

    @Test
    void whatCounterfoilItselfRecordedIsTranslatedAndStoredInEnglish(@TempDir Path folder)
            throws IOException, SQLException {
        CommandLineRunner cli = new CommandLineRunner(folder);
        Path list = Files.writeString(folder.resolve("alt.csv"), "Rechnung,Status\n1,\n2,storniert\n");
        cli.ok("import", "inv", list.toString(), "--create");
        cli.ok("issue", "inv", "--date", "2026-03-03");
        cli.ok("correct", "inv", "3", "--date", "2026-03-04", "--reason", "Vertippt");
        cli.ok("column", "add", "inv", "Netto", "--type", "amount");
        cli.ok("close", "inv", "all", "--reason", "Ende");
        Path report = folder.resolve("report.xlsx");
        cli.ok("report", "--lang", "de", "--out", report.toString());
        assertThat(Sheets.rows(report, "Angaben")).contains("Nummernbuch|Dieser Computer");

        String moved = "jdbc:sqlite:" + folder.resolve("moved.db");
        cli.ok("move", "--to", moved);
        try (Connection outside = DriverManager.getConnection(moved);
                Statement edit = outside.createStatement()) {
            edit.executeUpdate("UPDATE counterfoil_counter SET settings = replace(settings, 'step=1', 'step=2')");
        }
        cli.ok("acknowledge", "inv", "--reason", "Geprüft", "--db", moved);
        cli.ok("report", "--lang", "de", "--out", report.toString(), "--db", moved);

        assertThat(String.join("\n", Sheets.rows(report, "Stornierungen"))).contains("Storniert in alt.csv");
        assertThat(String.join("\n", Sheets.rows(report, "Korrekturen"))).contains("03.03.2026|04.03.2026");
        String found =
                "Die Einstellungen des Nummernkreises wurden außerhalb von Counterfoil geändert (Schrittweite: 1 → 2).";
        assertThat(String.join("\n", Sheets.rows(report, "Sonstige Vorgänge")))
                .contains(
                        "Neue Spalte: Netto (Betrag)",
                        "Spalten geändert",
                        "Abschluss|alle Nummern",
                        "Das Buch ist hierher umgezogen",
                        "Adresse der anderen Datenbank: " + moved.substring("jdbc:sqlite:".length()),
                        "Befund: " + found);
        assertThat(String.join("\n", Sheets.rows(report, "Prüfung"))).contains("Als geprüft bestätigt: " + found);
        assertThat(cli.ok("history", "inv", "--db", moved).out())
                .contains(
                        "Cancelled in alt.csv",
                        "column.1: none to Netto",
                        "Own columns",
                        "Moving to " + moved,
                        "(step: 1 to 2)");
    }
}
