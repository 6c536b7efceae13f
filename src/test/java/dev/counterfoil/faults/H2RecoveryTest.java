package dev.counterfoil.faults;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.TestDatabase;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

/** H2 reuses space only after 45 seconds, which a short run of the fault suite never reaches; here it does so at once. */
class H2RecoveryTest {
    @Test
    void aBurstReusesItsSpaceAndACrashJustAfterThatLosesNoNumber(@TempDir Path folder) throws IOException {
        TestDatabase file = TestDatabase.h2(folder);
        long last = 0;
        // Space is recycled after every 200 writes.
        for (int burst : List.of(200, 201, 402, 603, 1_020)) {
            try (Book book = Book.open(file.url())) {
                if (last == 0) {
                    book.init();
                }
                for (int i = 0; i < burst; i++) {
                    assertThat(book.issue("invoices", Request.one().withCreateIfMissing(true))
                                    .get(0)
                                    .value())
                            .isEqualTo(++last);
                }
                file.execute("SHUTDOWN IMMEDIATELY");
            }
        }
        assertThat(Files.size(folder.resolve(file.name() + ".mv.db"))).isLessThan(20_000_000);
        try (Book book = Book.open(file.url())) {
            assertThat(book.verify("invoices", Progress.NONE).entries()).isEqualTo(last + 1);
        }
    }

    @Test
    void aCrashAfterSpaceWasReusedLosesNoNumber(@TempDir Path folder) {
        TestDatabase file = TestDatabase.h2(folder);
        Random random = new Random(1);
        long last = 0;
        try (Book book = Book.open(file.url())) {
            book.init();
            book.create(Settings.named("invoices").build());
        }
        for (int crash = 0; crash < 40; crash++) {
            try (Book book = Book.open(file.url() + ";RETENTION_TIME=0")) {
                for (int i = random.nextInt(12); i >= 0; i--) {
                    assertThat(book.issue("invoices").value()).isEqualTo(++last);
                }
                if (random.nextInt(3) > 0) {
                    file.execute("SHUTDOWN IMMEDIATELY");
                }
            }
        }
        try (Book book = Book.open(file.url())) {
            assertThat(book.verify("invoices", Progress.NONE).entries()).isEqualTo(last + 1);
        }
    }
}
