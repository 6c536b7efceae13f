package dev.counterfoil.exchange.backup;

import static dev.counterfoil.exchange.backup.BackupFormatTest.unzip;
import static dev.counterfoil.exchange.backup.BackupFormatTest.zip;
import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Sha256;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.PosixFilePermissions;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.HexFormat;
import org.junit.jupiter.api.AfterEach;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class BackupFileTest {
    private Path folder;
    private Path file;
    private TestDatabase database;
    private Book book;
    private Book empty;

    @BeforeEach
    void fill(@TempDir Path folder) {
        this.folder = folder;
        file = folder.resolve("book.cfbackup");
        database = TestDatabase.h2(folder);
        book = Book.open(database.url());
        book.init();
        book.issue("a", Request.one().withCreateIfMissing(true).withCount(3).withReference("Right"));
        book.issue("b", Request.one().withCreateIfMissing(true));
        empty = Book.open("jdbc:h2:" + folder.resolve("empty"));
    }

    @AfterEach
    void close() {
        book.close();
        empty.close();
    }

    /** The fixture is never made again: every later release must restore this very file. */
    @Test
    void aVersionOneFileRestores() throws IOException {
        try (InputStream fixture = getClass().getResourceAsStream("version-1.cfbackup")) {
            Files.copy(fixture, file);
        }

        assertThat(BackupFile.restore(empty, file, Progress.NONE)).hasSize(2).allMatch(Verification::passed);

        empty.acknowledge("Invoices", "Checked");
        assertThat(empty.codes().peek("Invoices", null, LocalDate.of(2025, 6, 1)))
                .isEqualTo("RE-2025-0161");
        assertThat(empty.numbers()
                        .find("Invoices", "RE-2025-0149")
                        .orElseThrow()
                        .status())
                .isEqualTo(Allocation.Status.VOID);
        assertThat(empty.numbers()
                        .find("Invoices", "RE-2025-0148")
                        .orElseThrow()
                        .reference())
                .isEqualTo("Bäckerei Beispiel");
        assertThat(empty.totals("Credit notes").get(0).withdrawn()).isEqualTo(2);
    }

    @Test
    void onlyItsOwnerCanReadIt() throws IOException {
        assumeTrue(file.getFileSystem().supportedFileAttributeViews().contains("posix"));
        Files.setPosixFilePermissions(Files.createFile(file), PosixFilePermissions.fromString("rw-r--r--"));

        BackupFile.write(book, file, Progress.NONE);

        assertThat(PosixFilePermissions.toString(Files.getPosixFilePermissions(file)))
                .isEqualTo("rw-------");
    }

    @Test
    void itIsOfOneMomentWhileOthersIssue() {
        BackupFile.write(book, file, (done, total) -> book.issue("b"));

        BackupFile.restore(empty, file, Progress.NONE);

        assertThat(book.codes().peek("b", null, null)).isNotEqualTo("2");
        assertThat(empty.findCounter("b").orElseThrow().last()).isEqualTo("1");
    }

    @Test
    void aFileCutShortMakesNoDatabase() throws IOException {
        BackupFile.write(book, file, Progress.NONE);
        Files.write(file, Arrays.copyOf(Files.readAllBytes(file), (int) Files.size(file) - 20));

        assertThatThrownBy(() -> BackupFile.restore(empty, file, Progress.NONE))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageContaining("cut short");
        assertThat(folder.resolve("empty.mv.db")).doesNotExist();
    }

    @Test
    void anEditWithARenewedChecksumLeavesNothingUsable() throws IOException {
        BackupFile.write(book, file, Progress.NONE);
        String text = new String(unzip(Files.readAllBytes(file)), UTF_8);
        String body = text.substring(0, text.indexOf("{\"sha256\"")).replaceFirst("Right", "Wrong");
        String sum = HexFormat.of().formatHex(Sha256.newDigest().digest(body.getBytes(UTF_8)));
        Files.write(file, zip((body + "{\"sha256\":\"" + sum + "\"}\n").getBytes(UTF_8)));

        assertThatThrownBy(() -> BackupFile.restore(empty, file, Progress.NONE))
                .isInstanceOf(InvalidInputException.class)
                .hasMessageNotContaining("checksum");
        assertThatThrownBy(() -> empty.issue("a", Request.one().withCreateIfMissing(true)))
                .isInstanceOf(UnavailableException.class);
    }

    @Test
    void aBrokenHistoryReplacesNoGoodBackupUntilItIsAcknowledged() throws IOException {
        BackupFile.write(book, file, Progress.NONE);
        byte[] good = Files.readAllBytes(file);
        database.execute("UPDATE counterfoil_entry SET reference = 'Wrong' WHERE number_text = '2'");

        assertThatThrownBy(() -> BackupFile.write(book, file, Progress.NONE)).isInstanceOf(RefusedException.class);
        assertThat(file).hasBinaryContent(good);

        book.acknowledge("a", "Edited by mistake");
        BackupFile.write(book, file, Progress.NONE);
        BackupFile.restore(empty, file, Progress.NONE);
        assertThat(empty.verify("a", Progress.NONE).findings())
                .isNotEmpty()
                .allMatch(Verification.Finding::acknowledged);
    }
}
