package dev.counterfoil.workstation;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Clock;
import java.time.Duration;
import java.time.Instant;
import java.time.ZoneOffset;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class AutomaticBackupsTest {
    private static final Instant MORNING = Instant.parse("2025-03-01T08:00:00Z");

    private Book book;

    @TempDir
    Path home;

    @BeforeEach
    void open() {
        Workstation workstation = new Workstation(Folders.under(home), new MemoryKeyring());
        book = workstation.open(workstation.local(), Options.defaults());
    }

    @AfterEach
    void close() {
        book.close();
    }

    @Test
    void oneIsMadeADayAndOnlyTheNewestAreKept() throws IOException {
        book.create(Settings.named("a").build());
        Path foreign = Files.createFile(
                Files.createDirectories(home.resolve("backups")).resolve("counterfoil-another-2020-01-01.cfbackup"));

        for (int day = 0; day < 32; day++) {
            assertThat(after(Duration.ofDays(day)).runIfDue(book, BackupFile::write))
                    .isTrue();
            assertThat(after(Duration.ofDays(day).plusHours(9)).runIfDue(book, BackupFile::write))
                    .isFalse();
        }

        assertThat(foreign).exists();
        assertThat(home.resolve("backups").toFile().list())
                .hasSize(AutomaticBackups.KEPT + 1)
                .noneMatch(name -> name.matches(".*2025-03-0[12].*"));
        assertThat(after(Duration.ZERO).findLast()).contains(MORNING.plus(Duration.ofDays(31)));
    }

    @Test
    void newEntriesRenewTheDaysFileAfterTheIntervalOrOnLeaving() throws IOException {
        book.create(Settings.named("a").build());
        after(Duration.ZERO).runIfDue(book, BackupFile::write);
        book.issue("a", Request.one().withCount(170));

        assertThat(after(Duration.ofMinutes(9)).runIfDue(book, BackupFile::write))
                .isFalse();
        assertThat(after(Duration.ofMinutes(10)).runIfDue(book, BackupFile::write))
                .isTrue();
        assertThat(after(Duration.ofMinutes(11)).runIfChanged(book, BackupFile::write))
                .isFalse();
        book.issue("a");
        assertThat(after(Duration.ofMinutes(12)).runIfChanged(book, BackupFile::write))
                .isTrue();

        assertThat(after(Duration.ZERO).findLast()).contains(MORNING.plus(Duration.ofMinutes(12)));
        assertThat(entriesOfEachFile()).containsExactly(172L);
    }

    @Test
    void aBookThatWasPutBackNeverReplacesTheFullerBackup() throws IOException {
        book.create(Settings.named("a").build());
        Path early = home.resolve("early.cfbackup");
        BackupFile.write(book, early, Progress.NONE);
        book.issue("a", Request.one().withCount(2));
        after(Duration.ZERO).runIfDue(book, BackupFile::write);

        try (Book putBack = Book.open("jdbc:h2:mem:")) {
            BackupFile.restore(putBack, early, Progress.NONE);
            putBack.acknowledge("a", "Wrongly thought to be the latest");
            putBack.issue("a", Request.one().withCount(10));
            after(Duration.ofHours(1)).runIfDue(putBack, BackupFile::write);
            putBack.issue("a");
            after(Duration.ofHours(2)).runIfDue(putBack, BackupFile::write);

            assertThat(entriesOfEachFile())
                    .containsExactly(3L, putBack.counters().get(0).entries());
        }
    }

    private List<Long> entriesOfEachFile() throws IOException {
        try (Stream<Path> files = Files.list(home.resolve("backups"))) {
            return files.sorted()
                    .map(file -> {
                        try (Book copy = Book.open("jdbc:h2:mem:")) {
                            return BackupFile.restoreTrial(copy, file, Progress.NONE)
                                    .get(0)
                                    .entries();
                        }
                    })
                    .toList();
        }
    }

    @Test
    void anEmptyBookIsNotBackedUp() {
        assertThat(after(Duration.ZERO).runIfDue(book, BackupFile::write)).isFalse();
    }

    @Test
    void aCopyThatCouldNotBeRestoredIsAFailureAndIsTriedAgainAfterAnHour() {
        book.create(Settings.named("a").build());

        after(Duration.ZERO).runIfDue(book, (source, file, progress) -> {
            BackupFile.write(source, file, progress);
            return List.of(new Verification(
                    "a", 1, "", List.of(new Verification.Finding(1, Message.plain("Edited."), false))));
        });

        assertThat(home.resolve("backups")).isEmptyDirectory();
        assertThat(after(Duration.ZERO).findLast()).isEmpty();
        assertThat(after(Duration.ZERO).findFailure()).get().asString().contains("does not verify");
        assertThat(after(Duration.ofMinutes(59)).runIfDue(book, BackupFile::write))
                .isFalse();
        assertThat(after(Duration.ofMinutes(60)).runIfDue(book, BackupFile::write))
                .isTrue();
        assertThat(after(Duration.ZERO).findFailure()).isEmpty();
    }

    private AutomaticBackups after(Duration time) {
        return new AutomaticBackups(
                home, new Log(home.resolve("log")), Clock.fixed(MORNING.plus(time), ZoneOffset.UTC));
    }
}
