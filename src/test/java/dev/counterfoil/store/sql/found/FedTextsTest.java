package dev.counterfoil.store.sql.found;

import static dev.counterfoil.store.sql.Site.assertRefused;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class FedTextsTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void aColumnOfNumbersIsReadPeriodByPeriod(Site site) {
        TestDatabase database = site.newDatabase(folder);
        database.execute("CREATE TABLE bills (code VARCHAR(20))");
        for (String number :
                List.of("A_2024-11-99", "A_2024-03-100", "A_2025-DRAFT", "AX2025-01-70", "INV-0042", "INV-0009")) {
            database.execute("INSERT INTO bills (code) VALUES ('" + number + "')");
        }
        try (Book book = Book.open(database.url())) {
            book.init();
            book.create(Settings.named("yearly")
                    .pattern("A_{YYYY}-{MM}-{N:2}")
                    .restart(Restart.YEARLY)
                    .feeds("bills.code")
                    .build());
            assertRefused(
                    () -> book.issue("yearly", Request.one().withDate(LocalDate.of(2024, 7, 1))),
                    Reason.WOULD_REPEAT,
                    "100",
                    "101");
            assertThat(book.issue("yearly", Request.one().withDate(LocalDate.of(2025, 7, 1)))
                            .get(0)
                            .number())
                    .isEqualTo("A_2025-07-01");

            book.create(Settings.named("plain")
                    .pattern("INV-{N:4}")
                    .feeds("bills.code")
                    .build());
            assertThat(book.inspection().check(Progress.NONE))
                    .extracting(Problem::counter, Problem::kind, Problem::mendWith)
                    .containsExactly(tuple("plain", Problem.Kind.BEHIND, 43L));
            book.reset("plain", Reset.to(43), "Behind its table");
            assertThat(book.issue("plain").number()).isEqualTo("INV-0043");
        }
    }
}
