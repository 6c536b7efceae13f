package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import org.junit.jupiter.api.BeforeEach;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.ValueSource;

/** What happens when the embedded book is put back, lost or damaged. */
class RecoveryTest {
    private CommandLineRunner cli;
    private Path book;
    private Path backup;

    @BeforeEach
    void issueForty(@TempDir Path folder) {
        cli = new CommandLineRunner(folder);
        book = cli.home().resolve("book/counterfoil.mv.db");
        backup = folder.resolve("book.cfbackup");
        cli.ok("create", "inv", "--pattern", "F{N:3}");
        cli.ok("issue", "inv", "--count", "40");
        cli.ok("backup", "--out", backup.toString());
    }

    @Test
    void anOldFilePutBackRefusesToIssueAndNamesTheLastNumberSeen() throws IOException {
        Path copy = Files.copy(book, cli.folder().resolve("copy"));
        cli.ok("issue", "inv", "--count", "5");
        Files.copy(copy, book, REPLACE_EXISTING);

        cli.run("issue", "inv").failsWith(3, "F045");
        assertThat(cli.ok("list").err()).contains("F045");

        cli.ok("reset", "inv", "--next", "46", "--reason", "Restored");
        assertThat(cli.ok("issue", "inv").lines()).containsExactly("F046");
        assertThat(cli.ok("report", "--json").json().get(0).get("lost").asInt()).isEqualTo(5);
    }

    @Test
    void aRestoredBackupThatIsBehindCannotBeAcknowledgedIntoRepeating() throws IOException {
        cli.ok("issue", "inv", "--count", "5");
        Files.delete(book);
        cli.ok("restore", backup.toString());

        cli.run("acknowledge", "inv", "--reason", "Looks right");

        cli.run("issue", "inv").failsWith(3, "F045");
    }

    @Test
    void aBookReplacedByAnEmptyOneDoesNotStartAgain() throws IOException {
        Files.delete(book);

        cli.run("issue", "inv", "--create").failsWith(3, "F040");
    }

    @ParameterizedTest
    @ValueSource(strings = {"empty", "overwritten", "cut in its header", "cut after its header"})
    void aDamagedFileNeverBecomesANewBookAndTheWayToTheBackupsWorks(String damage) throws IOException {
        byte[] damaged = switch (damage) {
            case "empty" -> new byte[0];
            case "overwritten" -> "no database ".repeat(2000).getBytes(UTF_8);
            case "cut in its header" -> Arrays.copyOf(Files.readAllBytes(book), 100);
            default -> Arrays.copyOf(Files.readAllBytes(book), 8192);
        };
        Files.write(book, damaged);

        cli.run("init").failsWith(4, "damaged");
        cli.run("restore", backup.toString()).failsWith(4, "damaged");
        cli.run("issue", "inv", "--create")
                .failsWith(4, "damaged", cli.home().resolve("backups").toString());
        // H2 writes to a sound header whenever it opens one.
        if (!damage.equals("cut after its header")) {
            assertThat(book).hasBinaryContent(damaged);
        }

        Files.move(book, cli.folder().resolve("damaged"));
        assertThat(cli.ok("restore", backup.toString()).out()).contains("last number F040");
        cli.run("issue", "inv").failsWith(3, "acknowledge");
        cli.ok("acknowledge", "inv", "--reason", "F040 is the last invoice");
        assertThat(cli.ok("issue", "inv").lines()).containsExactly("F041");
    }

    @Test
    void aDamagedTargetOfAMoveIsNotBlamedOnTheEmbeddedBook() throws IOException {
        Files.createFile(cli.folder().resolve("target.mv.db"));

        CommandLineRunner.Result move =
                cli.run("move", "--to", "jdbc:h2:" + cli.folder().resolve("target"));

        assertThat(move.failsWith(4, "damaged").err()).doesNotContain(book.toString());
        assertThat(cli.ok("issue", "inv").lines()).containsExactly("F041");
    }

    @Test
    void aBackupReplacesNothingButAnEarlierBackup() {
        cli.ok("backup", "--out", backup.toString());
        cli.run("backup", "--out", book.toString()).failsWith(2, "not replaced");

        assertThat(cli.ok("issue", "inv").lines()).containsExactly("F041");
    }

    @Test
    void aBackupIsNotRestoredOverCounters() {
        cli.ok("issue", "inv");

        cli.run("restore", backup.toString()).failsWith(3);

        assertThat(cli.ok("issue", "inv").lines()).containsExactly("F042");
    }

    @Test
    void setAsideRestoresOverTheEmbeddedBookAndKeepsItsFile() {
        cli.ok("issue", "inv");
        cli.run("restore", backup.toString(), "--set-aside", "--trial").failsWith(2);

        String said = cli.ok("restore", backup.toString(), "--set-aside").err();

        String aside = said.replaceAll("(?s).*kept in (.*?\\.mv\\.db).*", "$1");
        try (Book earlier = Book.open("jdbc:h2:" + aside)) {
            assertThat(earlier.numbers().find("inv", "F041")).isPresent();
        }
        assertThat(cli.run("issue", "inv").failsWith(3).err()).contains("F041");
    }

    @Test
    void theDailyBackupGoesToTheChosenFolderAndItsFailureFailsNoCommand() throws IOException {
        Path disk = cli.folder().resolve("disk");
        cli.ok("backup", "--daily-folder", disk.toString());
        cli.ok("issue", "inv");
        assertThat(disk).isDirectoryContaining("glob:**.cfbackup");
        assertThat(cli.ok("backup", "--daily").out()).contains(disk.toString(), "The last was made");

        Path unplugged = cli.folder().resolve("unplugged");
        cli.ok("backup", "--daily-folder", unplugged.toString());
        Files.delete(unplugged);
        CommandLineRunner.Result issue = cli.ok("issue", "inv");
        assertThat(issue.lines()).containsExactly("F042");
        assertThat(issue.err()).contains("The daily backup failed", "unplugged");
    }
}
