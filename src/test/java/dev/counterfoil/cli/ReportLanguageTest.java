package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.Sheets;
import java.io.IOException;
import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;

class ReportLanguageTest {
    @ParameterizedTest
    @CsvSource({"de,Ausgelassen Verloren Rücknahme abgeschlossen", "en,Skipped Withdrawn closed"})
    void longWordsStayWholeInThePdf(String language, String words, @TempDir Path folder) throws IOException {
        CommandLineRunner cli = new CommandLineRunner(folder);
        Path report = folder.resolve("report.pdf");
        cli.ok("create", "inv");
        cli.ok("reset", "inv", "--next", "20", "--reason", "Pad");
        cli.ok("close", "inv", "all", "--reason", "End");

        cli.ok("report", "--lang", language, "--out", report.toString());

        assertThat(Sheets.pdfText(report)).contains(words.split(" ", -1));
    }
}
