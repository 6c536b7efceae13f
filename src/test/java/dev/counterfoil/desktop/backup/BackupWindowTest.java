package dev.counterfoil.desktop.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Instant;
import java.util.Arrays;
import java.util.concurrent.CancellationException;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

class BackupWindowTest extends WindowTest {
    @BeforeEach
    void issueSomeNumbers() {
        book.create(Settings.named("Invoices").pattern("INV-{N:4}").build());
        book.issue("Invoices", Request.one().withCount(40));
    }

    @Test
    void backsUpDailyIntoTheChosenFolder() throws IOException {
        openWindow();
        untilText("#backup-status", "on this computer only");
        click("#backup-status");
        Path folder = home.resolve("second disk");
        willChoose(folder);
        click("#choose-folder");

        assertThat(textOf("#folder")).isEqualTo(folder.toString());
        assertThat(folder).isDirectoryContaining("glob:**.cfbackup");
        screenshot("backup-daily");
        assertThat(workstation.backups().areBesideBook()).isFalse();
    }

    @Test
    void saysSoWhenTheDailyBackupFails() throws IOException {
        Path folder = home.resolve("unplugged");
        workstation.backups().setFolder(folder);
        Files.delete(folder);
        openWindow();

        untilText("#backup-status", "Backup failed");
        screenshot("backup-failed-status");
        click("#backup-status");
        assertThat(textOf("#daily-failure")).contains("unplugged");
        screenshot("backup-failed");
    }

    @Test
    void restoresABackupIntoAnEmptyDatabaseOnHold() throws IOException {
        SavedConnection spare = saveEmptyDatabase();
        Path file = home.resolve("copy.cfbackup");
        openWindow();
        willChoose(file);
        act("backup");
        assertThat(textOf("#notice")).contains("copy.cfbackup");
        Path cut = Files.write(
                home.resolve("cut.cfbackup"), Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) / 2));

        act("restore");
        fill("#file", cut.toString());
        click("#submit");
        assertThat(textOf("#purpose-error")).contains("trial");
        choose("#purpose", RestoreForm.Purpose.REPLACE);
        choose("#target", null);
        click("#submit");
        assertThat(textOf("#target-error")).contains("Choose");
        choose("#target", spare);
        click("#submit");
        assertThat(textOf("#form-error")).contains("Nothing was restored");
        screenshot("restore");
        willChoose(file);
        click("#choose-file");
        click("#submit");
        assertThat(textOf("#restored")).contains("INV-0040");
        screenshot("restore-done");

        click("#open-restored");
        until(() -> session().connection().equals(spare));
        assertThat(ask(() -> session().counter().warnings()))
                .extracting(Counter.Warning::kind)
                .contains(Counter.Warning.Kind.RESTORED);
    }

    @Test
    void theStatusBarFollowsTheWorkAndClosingBacksItUp() throws InterruptedException {
        openWindow();
        untilText("#backup-status", "Copy on this computer");
        untilText("#verify-status", "41 entries");
        click("#issue");

        untilText("#verify-status", "1 new since");
        screenshot("status");
        closeWindow();

        assertThat(BackupFile.verify(workstation.backups().findNewest().orElseThrow(), Checkpoint.NONE, Progress.NONE)
                        .get(0)
                        .entries())
                .isEqualTo(42);
    }

    @Test
    void aRestoreIntoThisComputerSetsThePresentFileAside() {
        Instant entered =
                book.numbers().find("Invoices", "INV-0040").orElseThrow().at();
        book.codes().reserve("Invoices", null, 10, "Market stall", null);
        book.create(
                Settings.named("Credits")
                        .pattern("CR-{YYYY}-{N}")
                        .restart(Restart.YEARLY)
                        .build(),
                "CR-2020-7");
        Path file = home.resolve("copy.cfbackup");
        BackupFile.write(book, file, Progress.NONE);
        book.issue("Invoices");
        book.close();
        openWindow();
        act("restore");
        fill("#file", file.toString());
        choose("#purpose", RestoreForm.Purpose.REPLACE);
        screenshot("restore-local");
        click("#submit");

        assertThat(textOf("#restored"))
                .contains("INV-0040", "CR-2020-7", Formats.dateTime(entered))
                .containsOnlyOnce("Credits")
                .doesNotContain("INV-0050");
        untilText("#verify-status", "2 counters are on hold");
        assertThat(textOf("#next-steps"))
                .contains("not shared", workstation.backups().folder().toString());
        screenshot("restored-here");
        screenshot("restore-local-done");
        String aside = textOf("#set-aside").replaceAll(".* in (.*)\\.$", "$1");
        try (Book earlier = Book.open("jdbc:h2:" + aside)) {
            assertThat(earlier.numbers().find("Invoices", "INV-0051")).isPresent();
        }
        click("#cancel");

        assertThat(textOf("#warnings")).contains("INV-0051");
    }

    @Test
    void aBookThatIsOpenElsewhereIsNotReplaced() {
        openWindow();
        untilText("#backup-status", "Copy on this computer");
        act("restore");
        choose("#purpose", RestoreForm.Purpose.REPLACE);
        click("#submit");

        assertThat(textOf("#form-error")).contains("nothing was replaced");
        click("#cancel");
        click("#issue");
        untilText("#issued-number", "INV-0041");
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aBookThatIsGoneOrDamagedIsRestoredFromTheFirstScreen(boolean gone) throws IOException {
        workstation.backups().runIfDue(book, false);
        book.close();
        Path file = home.resolve("book").resolve("counterfoil.mv.db");
        Files.delete(file);
        if (!gone) {
            Files.writeString(file, "Not a book");
        }
        openWindow();
        screenshot(gone ? "welcome" : "damaged");
        click("#start-restore");
        choose("#purpose", RestoreForm.Purpose.REPLACE);
        click("#submit");

        assertThat(textOf("#restored")).contains("INV-0040");
        assertThat(shows("#set-aside")).isEqualTo(!gone);
        click("#cancel");
        untilText("#verify-status", "on hold");
        click("#held-review");
        fill("#reason", "INV-0040 is the last one sent");
        click("#submit");
        click("#issue");
        untilText("#issued-number", "INV-0041");
    }

    @Test
    void aTrialCanBeReadAndLeavesTheBookAlone() throws InterruptedException {
        openWindow();
        untilText("#backup-status", "Copy on this computer");
        act("restore");
        choose("#purpose", RestoreForm.Purpose.TRIAL);
        assertThat(shows("#target")).isFalse();
        click("#submit");
        assertThat(textOf("#restored")).contains("INV-0040");
        click("#open-restored");
        until(() -> session().database().status() == Database.Status.TRIAL);
        screenshot("trial");
        closeWindow();

        openWindow();
        click("#issue");
        untilText("#issued-number", "INV-0041");
    }

    @Test
    void movesTheBookAndGoesOnThere() {
        SavedConnection server = saveEmptyDatabase();
        openWindow();
        act("move");
        assertThat(shows("#undo")).isFalse();
        choose("#target", server);
        screenshot("move");
        click("#submit");

        until(() -> session().connection().equals(server));
        click("#issue");
        untilText("#issued-number", "INV-0041");
        assertThat(book.describe().status()).isEqualTo(Database.Status.MOVED);
    }

    @ParameterizedTest
    @ValueSource(booleans = {true, false})
    void aMoveThatWasCutShortIsResumedOrUndone(boolean resume) {
        SavedConnection server = saveEmptyDatabase();
        try (Book target = workstation.open(server, Options.defaults())) {
            assertThatThrownBy(() -> book.moveTo(target, (done, total) -> {
                        if (book.describe().status() == Database.Status.MOVING) {
                            throw new CancellationException();
                        }
                    }))
                    .isInstanceOf(CancellationException.class);
        }
        openWindow();
        act("move");
        assertThat(textOf("#submit")).isEqualTo("Resume");
        screenshot("move-resume");
        click(resume ? "#submit" : "#undo");

        until(() -> session().database().status() == Database.Status.LIVE);
        assertThat(ask(() -> session().connection())).isEqualTo(resume ? server : workstation.local());
        click("#issue");
        untilText("#issued-number", "INV-0041");
    }

    private SavedConnection saveEmptyDatabase() {
        workstation.preferences().put("connection", Workstation.LOCAL);
        return workstation
                .connections()
                .save(
                        SavedConnection.of(
                                "Example Ltd", TestDatabase.sqlite(home).url()),
                        null);
    }
}
