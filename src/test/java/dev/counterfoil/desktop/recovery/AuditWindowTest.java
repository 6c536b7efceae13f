package dev.counterfoil.desktop.recovery;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.desktop.WindowTest;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import org.junit.jupiter.api.Test;

class AuditWindowTest extends WindowTest {
    @Test
    void takesACheckpointAndHoldsTheBookAndAnOlderBackupAgainstIt() throws IOException {
        Path backup = home.resolve("book.cfbackup");
        Path kept = home.resolve("kept.txt");
        book.issue("Invoices", Request.one().withCreateIfMissing(true).withCount(3));
        BackupFile.write(book, backup, Progress.NONE);
        book.issue("Invoices");
        openWindow();

        willChoose(kept);
        act("checkpoint");
        click("#copy-checkpoint");
        screenshot("checkpoint");
        assertThat(clipboard())
                .isEqualTo(Files.readString(kept))
                .contains("Entry: 5", "Advanced › Verify against")
                .containsPattern("of \\d{4}-\\d\\d-\\d\\dT[\\d:]{8}Z");
        click("#cancel");

        willChoose(kept);
        act("verify-against");
        untilText("#verdict", "is unchanged");
        click("#cancel");

        willChoose(backup);
        act("verify-file");
        untilText("#verdict", "The file is whole");
        assertThat(textOf(".form-sheet")).contains("Last number: 3, entered");
        willChoose(kept);
        click("#against");
        untilText("#verdict", "Not verified");
        screenshot("backup-against-checkpoint");
        assertThat(textOf(".form-sheet")).contains("ends at entry 4, but had reached entry 5");
    }
}
