package dev.counterfoil.cli;

import static java.nio.charset.StandardCharsets.UTF_8;
import static java.nio.file.StandardCopyOption.REPLACE_EXISTING;
import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.stream.Stream;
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
        assertThat(cli.ok("report", "--json").json().get(0).get("lost").asInt()).isZero();
    }

    @Test
    void aRestoredBackupThatIsBehindGoesOnAfterWhatThisComputerHas() throws IOException {
        cli.ok("issue", "inv", "--count", "5");
        Files.delete(book);
        cli.ok("restore", backup.toString());

        cli.run("issue", "inv").failsWith(3, "F045");
        cli.ok("acknowledge", "inv", "--reason", "Looks right");
        assertThat(cli.ok("issue", "inv").lines()).containsExactly("F046");
    }

    @Test
    void aBookReplacedByAnEmptyOneDoesNotStartAgain() throws IOException {
        Files.delete(book);

        cli.run("issue", "sales", "--create").failsWith(4, "knew one", "restore");
        assertThat(book).doesNotExist();
        cli.ok("init");
        cli.run("issue", "sales", "--create").failsWith(3, "knew another book");
        cli.ok("acknowledge", "--all", "--reason", "The first book was a test");
        assertThat(cli.ok("issue", "sales", "--create").lines()).containsExactly("1");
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

    @Test
    void aFullerBookThatIsSetAsideIsAWitness() {
        try (Book unseen = Book.open("jdbc:h2:" + book, Options.defaults().withLastSeenFolder(null))) {
            unseen.issue("inv");
        }
        cli.run("restore", backup.toString(), "--set-aside").failsWith(0, "go back as they were: 1");
        cli.ok("acknowledge", "--all", "--reason", "Restored");
        assertThat(cli.ok("issue", "inv").lines()).containsExactly("F042");
    }

    @Test
    void theSecondPlaceHasEachWriteAndBringsItToANewComputer() throws IOException {
        Path disk = cli.folder().resolve("disk");
        assertThat(cli.ok("check", "--notes").err()).contains("on this computer only");
        cli.ok("backup", "--daily-folder", disk.toString());
        cli.ok("issue", "inv", "--count", "3000");
        cli.ok("issue", "inv", "--ref", "Alder");
        assertThat(cli.ok("check", "--notes").err()).contains("copied to " + disk);
        for (Path dated : Disk.list(disk, ".*cfbackup")) {
            Files.delete(dated);
        }

        CommandLineRunner next = new CommandLineRunner(cli.folder().resolve("new"));
        next.ok("restore", Files.copy(backup, disk.resolve("old.cfbackup")).toString());
        next.ok("acknowledge", "--all", "--reason", "The computer was lost");
        assertThat(next.ok("issue", "inv").lines()).containsExactly("F3042");
    }

    @Test
    void aLaterBackupBesideTheRestoredOneIsAWitness() {
        cli.ok("issue", "inv");
        cli.ok("backup", "--out", backup.resolveSibling("later.cfbackup").toString());
        CommandLineRunner next = new CommandLineRunner(cli.folder().resolve("new"));
        next.run("restore", backup.toString()).failsWith(0, "later.cfbackup");
        next.ok("acknowledge", "inv", "--reason", "The computer was lost");
        assertThat(next.ok("issue", "inv").lines()).containsExactly("F042");
    }

    @Test
    void theSecondPlaceStopsAComputerThatWasPutBackWhole() throws IOException {
        cli.ok("backup", "--daily-folder", cli.folder().resolve("disk").toString());
        cli.ok("list");
        Path image = cli.folder().resolve("image");
        try (Stream<Path> files = Files.walk(cli.home())) {
            for (Path file : files.toList()) {
                Files.copy(file, image.resolve(cli.home().relativize(file)));
            }
        }
        cli.ok("issue", "inv");
        Tools.deleteTree(cli.home());
        Files.move(image, cli.home());
        cli.run("list");
        cli.run("issue", "inv").failsWith(3, "F041");
    }

    @Test
    void aSecondPlaceThatIsGoneIsToldAndHoldsUpNoIssue() {
        Path disk = cli.folder().resolve("disk");
        cli.ok("backup", "--daily-folder", disk.toString());
        cli.ok("issue", "inv", "--count", "3000");
        Tools.deleteTree(disk);
        assertThat(cli.run("issue", "inv").failsWith(0, disk.toString()).lines())
                .containsExactly("F3041");
        assertThat(cli.run("check").failsWith(1).out()).contains("cannot be written to " + disk);
        assertThat(disk).doesNotExist();
    }

    @Test
    void theFirstCounterAsksForASecondPlace() {
        CommandLineRunner fresh = new CommandLineRunner(cli.folder().resolve("new"));
        assertThat(fresh.ok("create", "inv").err()).contains("backup --daily-folder");
        assertThat(fresh.ok("create", "credits").err()).isEmpty();
    }
}
