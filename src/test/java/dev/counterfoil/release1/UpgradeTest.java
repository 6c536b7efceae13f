package dev.counterfoil.release1;

import static java.nio.charset.StandardCharsets.UTF_8;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.cli.command.BookCommand;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.output.Output;
import dev.counterfoil.cli.output.Terminal;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.workstation.Workstation;
import java.io.ByteArrayOutputStream;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.EnumSource;

/** The admin's step from version 1 to version 2. */
class UpgradeTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void itBacksUpFirstAndKeepsEveryHashKeyAndGrant(OldBook old) {
        TestDatabase database = old.copyInto(folder);
        List<Integer> backedUpAs = new ArrayList<>();
        try (Counterfoil book = Counterfoil.open(database.url());
                Counterfoil clerk = Counterfoil.open(old.asClerk(database).url())) {
            Runnable backup = () -> backedUpAs.add(book.format().version());
            assertThat(clerk.format().version()).isEqualTo(1);

            assertThat(book.format().upgrade(backup)).isTrue();
            assertThat(book.format().upgrade(backup)).isFalse();

            assertThat(backedUpAs).containsExactly(1);
            assertThat(OfficeYear.writes().stream().map(write -> write.resend(book)))
                    .isEqualTo(old.resent());
            assertThat(OfficeYear.contents(book)).isEqualTo(old.contents());
            Request next = Request.one().withDate(OfficeYear.DAY).withKey("new");
            assertThat(clerk.issue(OfficeYear.INVOICES, next).get(0).number()).isEqualTo("INV-2024-0020");
            BooksTest.assertVerifies(book);
        }
        // Release 1 refuses any version above 1 in this column.
        assertThat(OldBook.version(database)).isEqualTo(2);
    }

    /** Upgrades a book, and waits for a line on its input in the middle of the backup. */
    static final class Admin {
        public static void main(String[] args) throws IOException {
            try (Counterfoil book = Counterfoil.open(args[0])) {
                book.format().upgrade(() -> {
                    System.out.println("backing up");
                    Tools.unchecked(System.in::read);
                    System.out.println("backed up");
                });
                System.out.println("upgraded");
                System.in.transferTo(System.out);
            }
        }
    }

    @ParameterizedTest
    @CsvSource({
        "H2, backing up, 1, 1",
        "H2, backed up, 1, 2",
        "H2, upgraded, 2, 2",
        "SQLITE, backed up, 1, 2",
        "POSTGRESQL, backed up, 1, 2"
    })
    void aKillLeavesAWholeBookAndTheStepCanBeRunAgain(OldBook old, String moment, int least, int most) {
        TestDatabase database = old.copyInto(folder);
        try (ChildJvm admin = ChildJvm.start(Admin.class, database.url())) {
            for (String line = admin.readLine(); !line.equals(moment); line = admin.readLine()) {
                admin.send("");
            }
            admin.kill();
        }

        try (Counterfoil book = Counterfoil.open(database.url())) {
            assertThat(book.format().version()).isBetween(least, most);
            assertThat(OfficeYear.contents(book)).isEqualTo(old.contents());
            book.format().upgrade(() -> {});
            assertThat(book.format().version()).isEqualTo(2);
            BooksTest.assertVerifies(book);
        }
    }

    @Test
    void anAdminsFirstUseOnTheCommandLineLeavesABackupAndSaysWhere() throws IOException {
        TestDatabase database = OldBook.SQLITE.copyInto(folder);

        String said = useNewFeature(database);

        Path backup = backups().get(0);
        assertThat(said).contains(backup.toString(), "Every other computer");
        assertThat(database.column("SELECT kind FROM counterfoil_entry WHERE number_text = 'OLD-7'"))
                .containsExactly("import");
        assertThat(OldBook.version(database)).isEqualTo(2);
        try (Counterfoil restored = Counterfoil.open(TestDatabase.sqlite(folder).url())) {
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

        assertThatThrownBy(() -> useNewFeature(clerk)).hasMessage("This needs version 2.");
        try (Counterfoil book = Counterfoil.open(clerk.url())) {
            assertThatThrownBy(() -> book.format().upgrade(() -> {}))
                    .isInstanceOfSatisfying(
                            RefusedException.class,
                            refusal -> assertThat(refusal.reason()).isEqualTo(RefusedException.Reason.NOT_ALLOWED));
        }

        assertThat(OldBook.version(database)).isEqualTo(1);
        assertThat(computer().backups().folder()).doesNotExist();
    }

    @Test
    void withTheBackupDiskUnpluggedNothingChanges() {
        TestDatabase database = OldBook.SQLITE.copyInto(folder);
        computer().backups().setFolder(folder.resolve("disk"));
        Tools.deleteTree(folder.resolve("disk"));

        assertThatThrownBy(() -> useNewFeature(database))
                .isInstanceOf(CounterfoilException.class)
                .hasMessageContaining(folder.resolve("disk").toString());

        assertThat(OldBook.version(database)).isEqualTo(1);
    }

    @Test
    void aBookWhoseBackupCouldNotBeRestoredIsNotUpgraded() throws IOException {
        TestDatabase database = OldBook.SQLITE.copyInto(folder);
        database.execute("UPDATE counterfoil_entry SET reference = 'edited' WHERE number_text = 'O-106'");

        assertThatThrownBy(() -> useNewFeature(database))
                .isInstanceOf(RefusedException.class)
                .hasMessageContaining("Orders");

        assertThat(OldBook.version(database)).isEqualTo(1);
        assertThat(backups()).isEmpty();
    }

    /** Returns what the command line printed on standard error. */
    private String useNewFeature(TestDatabase database) {
        BookCommand command = new BookCommand() {
            @Override
            public Exit run(Invocation invocation) {
                NewFeature.use(invocation.book());
                return Exit.DONE;
            }
        };
        ByteArrayOutputStream err = new ByteArrayOutputStream();
        Terminal terminal =
                new Terminal(Map.of("COUNTERFOIL_DB", database.url()), new ByteArrayOutputStream(), err, UTF_8, null);
        try (Invocation invocation = new Invocation(command, terminal, computer(), new Output(terminal, false))) {
            command.run(invocation);
        }
        return err.toString(UTF_8);
    }

    private Workstation computer() {
        return Workstation.at(folder.resolve("home"));
    }

    private List<Path> backups() throws IOException {
        try (Stream<Path> files = Files.list(computer().backups().folder())) {
            return files.toList();
        }
    }
}
