package dev.counterfoil.exchange.register;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.register.Reconciliation.Difference;
import dev.counterfoil.exchange.register.Reconciliation.Problem;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class ReconciliationTest {
    @Test
    void differencesAreSavedInTheReadersWordsOrInThoseThatScriptsRead(@TempDir Path folder) throws IOException {
        Reconciliation result = new Reconciliation(
                0, List.of(new Difference("RE-1", Problem.BOOKED_VOID, null, "Ann")), ReadingNotes.NONE, Map.of());
        Path file = folder.resolve("differences.csv");

        result.write(file, Language.of(Locale.GERMANY)::say);
        assertThat(Files.readString(file)).contains("Nummer,Problem,Datum,Referenz", "RE-1,Trotz Storno gebucht,,Ann");

        result.write(file, Message::text);
        assertThat(Files.readString(file)).contains("number,problem,date,reference", "RE-1,booked-void,,Ann");
        assertThat(Problem.values())
                .allMatch(problem -> problem.description().text().equals(problem.word()));
    }
}
