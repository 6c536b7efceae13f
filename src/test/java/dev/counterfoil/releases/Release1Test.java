package dev.counterfoil.releases;

import static dev.counterfoil.releases.OfficeYear.DAY;
import static dev.counterfoil.releases.OfficeYear.INVOICES;
import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.EnumSet;
import java.util.Set;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** A book that release 1 wrote opens whole, and goes on once an admin has upgraded it. */
class Release1Test {
    private static final Request NEXT = Request.one().withDate(DAY);

    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void itVerifiesWithTheSameHashesAndTotals(OldBook old) {
        try (Book book = Book.open(old.copyInto(folder).url())) {
            assertThat(OfficeYear.contents(book)).isEqualTo(old.contents());
            assertVerifies(book);
            assertThat(book.counters())
                    .allSatisfy(counter -> assertThat(counter.warnings()).isEmpty());

            Set<EntryKind> kinds = EnumSet.noneOf(EntryKind.class);
            book.counters()
                    .forEach(counter -> book.readHistory(
                            counter.name(),
                            Filter.ALL,
                            Progress.NONE,
                            row -> kinds.add(row.entry().kind())));
            assertThat(kinds).hasSize(20).doesNotContain(EntryKind.UNREADABLE);
        }
    }

    @ParameterizedTest
    @EnumSource
    void itsKeysAreAnsweredAsBeforeAndWriteNothing(OldBook old) {
        try (Book book = Book.open(old.copyInto(folder).url())) {
            assertThat(OfficeYear.writes().stream().map(write -> write.resend(book)))
                    .isEqualTo(old.resent());
            assertThatThrownBy(() -> book.withKey("issue").voidNumber(INVOICES, "INV-2024-0001", "Another request"))
                    .isInstanceOfSatisfying(
                            RefusedException.class,
                            refusal -> assertThat(refusal.reason()).isEqualTo(RefusedException.Reason.KEY_USED));
            assertThat(OfficeYear.contents(book)).isEqualTo(old.contents());
        }
    }

    @ParameterizedTest
    @EnumSource
    void aClerkGoesOn(OldBook old) {
        TestDatabase database = upgradedWhereThereAreRoles(old);
        try (Book book = Book.open(old.asClerk(database).url())) {
            assertThat(book.describe().role()).isEqualTo(old == OldBook.POSTGRESQL ? Role.CLERK : Role.ADMIN);
            assertThat(book.withKey("new").issue(INVOICES, NEXT).get(0).number())
                    .isEqualTo("INV-2024-0020");
            assertThat(book.withKey("new").issue(INVOICES, NEXT).get(0).replayed())
                    .isTrue();
            assertThat(book.issue("Orders").number()).isEqualTo("O-107");
            assertThat(book.issue("Credits").number()).isEqualTo("CR-1");
            book.withKey("new-correct").correct(INVOICES, "INV-2024-0020", null, "Example Bakery", "Left out");
            book.withKey("new-void").voidNumber(INVOICES, "INV-2024-0020", "Cancelled");
            book.withKey("new-record").record(INVOICES, "INV-2024-0009", DAY, "By hand");
            assertThat(book.withKey("new-block").codes().reserve(INVOICES, null, 1, "Market stall", DAY))
                    .containsExactly("INV-2024-0021");
            assertVerifies(book);
        }
        assertThat(OldBook.version(database)).isEqualTo(Database.NEWEST_FORMAT);
    }

    @ParameterizedTest
    @EnumSource
    void aClerkIssuesInsideTheirOwnTransaction(OldBook old) throws SQLException {
        TestDatabase database = upgradedWhereThereAreRoles(old);
        TestDatabase clerk =
                old == OldBook.H2 ? new TestDatabase("h2", database.url() + ";WRITE_DELAY=0") : old.asClerk(database);
        try (Connection connection = clerk.connect();
                Book book = Book.open(clerk.url())) {
            book.describe();
            connection.setAutoCommit(false);
            assertThat(book.issue(connection, INVOICES, NEXT).get(0).number()).isEqualTo("INV-2024-0020");
            connection.rollback();
            assertThat(book.issue(connection, INVOICES, NEXT.withKey("new"))
                            .get(0)
                            .number())
                    .isEqualTo("INV-2024-0020");
            connection.commit();
            assertThat(book.codes().peek(INVOICES, null, DAY)).isEqualTo("INV-2024-0021");
            assertVerifies(book);
        }
        assertThat(OldBook.version(database)).isEqualTo(Database.NEWEST_FORMAT);
    }

    @ParameterizedTest
    @EnumSource
    void anAdminGoesOn(OldBook old) {
        TestDatabase database = old.copyInto(folder);
        try (Book book = Book.open(database.url())) {
            assertThat(book.init()).isFalse();
            book.withKey("new-change").change(INVOICES, settings -> settings.name("Bills"), "Renamed");
            book.withKey("new-reopen").reopenPeriod("Bills", "2023", "A late invoice");
            assertVerifies(book);
        }
        assertThat(OldBook.version(database)).isEqualTo(Database.NEWEST_FORMAT);
    }

    @Test
    void itsBackupIsRestoredWithEveryEntry() {
        TestDatabase target = TestDatabase.sqlite(folder);
        target.execute(OldBook.OTHER_PROGRAM);
        target.execute("UPDATE nextids SET nextid = 106");
        try (Book book = Book.open(target.url())) {
            BackupFile.restore(book, Baseline.FOLDER.resolve("h2.cfbackup"), Progress.NONE);
            book.counters().forEach(counter -> book.acknowledge(counter.name(), "Checked"));

            assertThat(OfficeYear.contents(book))
                    .containsSubsequence(OldBook.H2.contents().stream()
                            .filter(line -> !line.startsWith("counter "))
                            .toList());
            assertThat(book.issue(INVOICES, NEXT).get(0).number()).isEqualTo("INV-2024-0020");
            assertVerifies(book);
        }
    }

    static void assertVerifies(Book book) {
        assertThat(book.verify(Progress.NONE))
                .hasSize(5)
                .allSatisfy(chain -> assertThat(chain.findings()).isEmpty());
    }

    /** Whoever can open a file is its admin, so there the first write upgrades it. */
    private TestDatabase upgradedWhereThereAreRoles(OldBook old) {
        TestDatabase database = old.copyInto(folder);
        if (old == OldBook.POSTGRESQL) {
            try (Book book = Book.open(database.url())) {
                book.init();
            }
        }
        return database;
    }
}
