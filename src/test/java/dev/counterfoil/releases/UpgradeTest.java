package dev.counterfoil.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineRunner;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.workstation.Workstation;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The admin's step from an earlier format to the newest. */
class UpgradeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void itBacksUpFirstAndKeepsEveryHashKeyAndGrant(OldBook old) {
        TestDatabase database = old.copyInto(folder);
        List<Integer> backedUpAs = new ArrayList<>();
        Options options = Options.defaults().withBackupBeforeUpgrade(() -> {
            backedUpAs.add(OldBook.version(database));
            return "elsewhere";
        });
        try (Book book = Book.open(database.url(), options);
                Book clerk = Book.open(old.asClerk(database).url())) {
            assertThat(clerk.describe().format()).isEqualTo(1);
            book.init();
            book.init();

            assertThat(backedUpAs).containsExactly(1);
            assertThat(OfficeYear.writes().stream().map(write -> write.resend(book)))
                    .isEqualTo(old.resent());
            assertThat(OfficeYear.contents(book)).isEqualTo(old.contents());
            Request next = Request.one().withDate(OfficeYear.DAY).withKey("new");
            assertThat(clerk.issue(OfficeYear.INVOICES, next).get(0).number()).isEqualTo("INV-2024-0020");
            Release1Test.assertVerifies(book);
        }
        // Each release refuses a version above its own in this column.
        assertThat(OldBook.version(database)).isEqualTo(3);
    }

    /** Upgrades a book, and waits for a line on its input in the middle of the backup. */
    static final class Admin {
        public static void main(String[] args) throws IOException {
            Options options = Options.defaults().withBackupBeforeUpgrade(() -> {
                System.out.println("backing up");
                Tools.unchecked(System.in::read);
                System.out.println("backed up");
                return "elsewhere";
            });
            try (Book book = Book.open(args[0], options)) {
                book.init();
                System.out.println("upgraded");
                System.in.transferTo(System.out);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "H2, backing up, 1, 1",
        "H2, backed up, 1, 3",
        "H2, upgraded, 3, 3",
        "SQLITE, backed up, 1, 3",
        "POSTGRESQL, backed up, 1, 3"
    })
    void aKillLeavesAWholeBookAndTheStepCanBeRunAgain(OldBook old, String moment, int least, int most) {
        TestDatabase database = old.copyInto(folder);
        try (ChildJvm admin = ChildJvm.start(Admin.class, database.url())) {
            for (String line = admin.readLine(); !line.equals(moment); line = admin.readLine()) {
                admin.send("");
            }
            admin.kill();
        }

        try (Book book = Book.open(database.url())) {
            assertThat(book.describe().format()).isBetween(least, most);
            assertThat(OfficeYear.contents(book)).isEqualTo(old.contents());
            book.init();
            assertThat(book.describe().format()).isEqualTo(3);
            Release1Test.assertVerifies(book);
        }
    }

    @Test
    void anAdminsFirstUseOnTheCommandLineLeavesABackupAndSaysWhere() throws IOException {
        TestDatabase database = OldBook.SQLITE.copyInto(folder);

        on(database).ok("list");
        on(database).run("void", "Old", "OLD-99", "--reason", "No such number").failsWith(3);
        assertThat(OldBook.version(database)).isEqualTo(1);

        String said = on(database).ok("record", "Old", "OLD-7").err();

        Path backup = backups().get(0);
        assertThat(said).contains(backup.toString(), "Every other computer");
        assertThat(database.column("SELECT kind FROM counterfoil_entry WHERE number_text = 'OLD-7'"))
                .containsExactly("record");
        assertThat(OldBook.version(database)).isEqualTo(3);
        try (Book restored = Book.open(TestDatabase.sqlite(folder).url())) {
            assertThat(BackupFile.restore(restored, backup, Progress.NONE))
                    .hasSize(5)
                    .allSatisfy(chain -> assertThat(String.join("\n", OldBook.SQLITE.contents()))
                            .contains(chain.entries() + ", " + chain.hash()));
        }
    }

    @Test
    void aClerksUseIsRefusedAndUpgradesNothing() {
        TestDatabase database = OldBook.POSTGRESQL.copyInto(folder);
        TestDatabase clerk = OldBook.POSTGRESQL.asClerk(database);

        on(clerk).ok("history", "Old");
        on(clerk).run("issue", "Old").failsWith(3, "earlier release", "Ask ");
        on(clerk).run("init").failsWith(3, "earlier release");

        assertThat(OldBook.version(database)).isEqualTo(1);
        assertThat(computer().backups().folder()).doesNotExist();
    }

    @Test
    void withTheBackupDiskUnpluggedNothingChanges() {
        TestDatabase database = OldBook.SQLITE.copyInto(folder);
        computer().backups().setFolder(folder.resolve("disk"));
        Tools.deleteTree(folder.resolve("disk"));

        on(database).run("issue", "Old").failsWith(2, folder.resolve("disk").toString());

        assertThat(OldBook.version(database)).isEqualTo(1);
    }

    @Test
    void aBookWhoseBackupCouldNotBeRestoredIsNotUpgraded() throws IOException {
        TestDatabase database = OldBook.SQLITE.copyInto(folder);
        database.execute("UPDATE counterfoil_entry SET reference = 'edited' WHERE number_text = 'O-106'");

        on(database).run("issue", "Old").failsWith(3, "Orders", "must be upgraded", "acknowledge");

        assertThat(OldBook.version(database)).isEqualTo(1);
        assertThat(backups()).isEmpty();
        on(database).ok("acknowledge", "Orders", "--reason", "Checked against the order");
        assertThat(on(database).ok("issue", "Old").lines()).containsExactly("OLD-7");
    }

    @Test
    void anUpgradeThatFailsAfterItsBackupIsNotToldAsDone() throws SQLException {
        TestDatabase database = OldBook.SQLITE.copyInto(folder);
        try (Connection other = database.connect();
                Statement statement = other.createStatement()) {
            statement.execute("BEGIN IMMEDIATE");

            CommandLineRunner.Result busy = on(database).run("init", "--wait", "0");

            busy.failsWith(4, "busy");
            assertThat(busy.err()).doesNotContain("upgraded");
        }
        assertThat(OldBook.version(database)).isEqualTo(1);
    }

    private CommandLineRunner on(TestDatabase database) {
        return new CommandLineRunner(folder).withDatabase(database.url());
    }

    private Workstation computer() {
        return Workstation.at(folder.resolve("home"));
    }

    private List<Path> backups() throws IOException {
        try (Stream<Path> files = Files.list(computer().backups().folder())) {
            return files.filter(file -> file.getFileName().toString().startsWith("before-upgrade"))
                    .toList();
        }
    }
}
