package dev.counterfoil.workstation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.disk.Drives;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Review;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutomaticBackupsTest {
    private static final Instant MORNING = Instant.parse("2025-03-01T08:00:00Z");

    private Workstation workstation;
    private Book book;

    @TempDir
    Path home;

    @BeforeEach
    void open() {
        workstation = new Workstation(Folders.under(home), new MemoryKeyring());
        book = workstation.open(workstation.local(), Options.defaults());
    }

    @AfterEach
    void close() {
        book.close();
    }

    @Test
    void thirtyDaysTwelveMonthsAndEachYearsEndAreKept() throws IOException {
        book.create(Settings.named("a").build());
        after(Duration.ZERO).runIfDue(book, false);
        Path first = after(Duration.ZERO).findNewest().orElseThrow();
        String prefix = first.getFileName().toString().replace("2025-03-01.cfbackup", "");
        for (LocalDate day = LocalDate.of(2022, 12, 1); day.isBefore(LocalDate.of(2025, 3, 1)); day = day.plusDays(1)) {
            Files.createFile(first.resolveSibling(prefix + day + ".cfbackup"));
        }
        Path foreign = Files.createFile(first.resolveSibling("counterfoil-another-2020-01-01.cfbackup"));
        book.issue("a");
        assertThat(after(Duration.ofDays(1)).runIfDue(book, false)).isTrue();

        assertThat(foreign).exists();
        assertThat(Stream.of(first.getParent().toFile().list())
                        .filter(name -> name.startsWith(prefix))
                        .map(name -> name.substring(prefix.length(), prefix.length() + 10))
                        .sorted())
                .startsWith("2022-12-31", "2023-12-31", "2024-03-31", "2024-04-30")
                .contains("2024-12-31", "2025-01-31", "2025-02-01")
                .endsWith("2025-03-02")
                .hasSize(43);
    }

    @Test
    void newEntriesRenewTheDaysFileTheSoonerTheSmallerTheBookOrOnLeaving() throws IOException {
        book.create(Settings.named("a").build());
        after(Duration.ZERO).runIfDue(book, false);
        book.issue("a");
        assertThat(after(Duration.ofMillis(100)).runIfDue(book, false)).isTrue();
        book.issue("a", Request.one().withCount(1_000));
        assertThat(after(Duration.ofSeconds(5)).runIfDue(book, false)).isFalse();
        assertThat(after(Duration.ofSeconds(7)).runIfDue(book, false)).isTrue();
        assertThat(after(Duration.ofSeconds(8)).runIfDue(book, true)).isFalse();
        book.issue("a");
        assertThat(after(Duration.ofSeconds(9)).runIfDue(book, true)).isTrue();
        assertThat(after(Duration.ZERO).findLast()).contains(MORNING.plusSeconds(9));
        assertThat(entriesOfEachFile()).containsExactly(1_003L);
    }

    @Test
    void aBookThatWasPutBackNeverReplacesTheFullerBackupAndIsStoppedByIt() throws IOException {
        book.create(Settings.named("a").build());
        Path early = home.resolve("early.cfbackup");
        BackupFile.write(book, early, Progress.NONE);
        book.issue("a", Request.one().withCount(2));
        after(Duration.ZERO).runIfDue(book, false);
        try (Book putBack =
                Book.open("jdbc:h2:mem:", Options.defaults().withLastSeenFolder(home.resolve("new disk")))) {
            BackupFile.restore(putBack, early, Progress.NONE);
            putBack.acknowledge("a", "Wrongly thought to be the latest");
            putBack.issue("a", Request.one().withCount(10));
            after(Duration.ofHours(1)).runIfDue(putBack, false);
            assertThat(putBack.recovery()
                            .acknowledge(null, "Checked", Review.Way.PUT_BACK)
                            .handedIn()
                            .get(0)
                            .twice())
                    .hasSize(2);
            after(Duration.ofHours(2)).runIfDue(putBack, false);
            assertThat(entriesOfEachFile())
                    .containsExactly(3L, putBack.counters().get(0).entries());
        }
    }

    private List<Long> entriesOfEachFile() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("backups"))) {
            return files.sorted()
                    .map(file -> BackupFile.verify(file, Checkpoint.NONE, Progress.NONE)
                            .get(0)
                            .entries())
                    .toList();
        }
    }

    @Test
    void anEmptyBookIsNotBackedUp() {
        assertThat(after(Duration.ZERO).runIfDue(book, false)).isFalse();
    }

    @Test
    void aCopyThatCouldNotBeRestoredIsAFailureAndIsTriedAgainAfterAnHour() throws SQLException {
        book.create(Settings.named("a").build());
        book.issue("a");
        try (Connection connection =
                        DriverManager.getConnection(workstation.local().url(), "", "");
                Statement sql = connection.createStatement()) {
            sql.execute("UPDATE counterfoil_entry SET reference = 'Edited' WHERE entry_no = 2");
        }
        after(Duration.ZERO).runIfDue(book, false);
        assertThat(home.resolve("backups")).isEmptyDirectory();
        assertThat(after(Duration.ZERO).findLast()).isEmpty();
        assertThat(after(Duration.ZERO).findFailure(Language.NEUTRAL))
                .get()
                .asString()
                .contains("does not verify");

        book.acknowledge("a", "Edited by mistake");
        assertThat(after(Duration.ofMinutes(59)).runIfDue(book, false)).isFalse();
        assertThat(after(Duration.ofMinutes(60)).runIfDue(book, false)).isTrue();
        assertThat(after(Duration.ZERO).findFailure(Language.NEUTRAL)).isEmpty();
    }

    @Test
    void aCloudFolderIsProposedAndNothingIsWrittenThere() throws IOException {
        Path cloud = Files.createDirectories(home.resolve("user/OneDrive - Example Ltd"));
        Files.createDirectories(home.resolve("user/Documents"));
        assertThat(Drives.findSecondPlaces(home.resolve("user")))
                .startsWith(cloud)
                .doesNotContain(home.resolve("user/Documents"));
        assertThat(cloud).isEmptyDirectory();
    }

    private AutomaticBackups after(Duration time) {
        return new AutomaticBackups(
                home,
                "backups",
                role -> true,
                new Log(home.resolve("log")),
                Clock.fixed(MORNING.plus(time), ZoneOffset.UTC));
    }
}
