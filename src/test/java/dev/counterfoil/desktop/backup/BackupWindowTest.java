package dev.counterfoil.desktop.backup;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Database;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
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
        untilText("#backup-status", "Backed up");
        click("#backup-status");
        Path folder = home.resolve("second disk");
        willChoose(folder);
        click("#choose-folder");

        assertThat(textOf("#folder")).isEqualTo(folder.toString());
        assertThat(folder).isDirectoryContaining("glob:**.cfbackup");
        screenshot("backup-daily");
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
        try (Counterfoil target = workstation.open(server, Options.defaults())) {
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
