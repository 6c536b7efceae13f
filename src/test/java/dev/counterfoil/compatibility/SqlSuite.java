package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Verification;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import org.junit.jupiter.api.Test;

/** What every SQL database must do. */
public abstract class SqlSuite extends CallerSuite {
    /** Returns the statement that puts a session far from UTC, where the engine has one. */
    Optional<String> leaveUtc() {
        return Optional.empty();
    }

    @Test
    void timesAreUtcWhateverTheSessionsZone() throws SQLException {
        String counter = newCounter();
        try (Connection caller = begin()) {
            if (leaveUtc().isPresent()) {
                run(caller, leaveUtc().get());
                caller.commit();
            }
            Instant before = Instant.now();

            Instant at = book.issue(caller, counter).at();

            assertThat(at).isBetween(before.minusSeconds(60), Instant.now().plusSeconds(60));
            caller.commit();
        }
        assertVerifies(counter);
    }

    @Test
    void theCheckerFindsTheDuplicatesOfMaxPlusOne() throws SQLException {
        String table = newTable();
        String highest = "SELECT COALESCE(MAX(id), 0) + 1 FROM " + table;
        List<Long> values = new ArrayList<>();
        for (int round = 0; round < 2; round++) {
            // Both read before either writes.
            List<String> read = List.of(
                    database().column(highest).get(0),
                    database().column(highest).get(0));
            read.forEach(value -> database().execute("INSERT INTO " + table + " VALUES (" + value + ")"));
            read.forEach(value -> values.add(Long.valueOf(value)));
        }

        assertThat(Tally.of(values, 4)).isEqualTo(new Tally(List.of(1L, 2L), List.of(3L, 4L), List.of()));
    }

    @Test
    void aSingleIssueIsLockInsertUpdateCommitAndLeavesALentConnectionAsItWas() throws SQLException {
        String counter = newCounter();
        List<String> calls = new ArrayList<>();
        try (Connection connection = database().connect();
                Book lent = Book.open(Connections.lending(connection, calls::add), PATIENT)) {
            int timeout = connection.getNetworkTimeout();
            lent.issue(counter);
            calls.clear();

            assertThat(lent.issue(counter).value()).isEqualTo(2);

            int roundTrips = switch (book.describe().engine()) {
                case POSTGRESQL -> 3;
                case MYSQL, FIREBIRD -> 5;
                default -> 4;
            };
            assertThat(calls.stream().filter(call -> call.contains("counterfoil_") || call.matches("commit|rollback")))
                    .hasSize(roundTrips)
                    .endsWith("commit");
            assertThat(connection.getAutoCommit()).isTrue();
            assertThat(connection.getNetworkTimeout()).isEqualTo(timeout);
        }
    }

    @Test
    void anAuditorReadsTheHistoryInSqlAndAnEditThereIsFound() {
        String counter = newCounter();
        book.issue(counter, Request.one().withReference("Audited Ltd").withDate(LocalDate.of(2024, 2, 29)));
        assertThat(
                        database()
                                .column(
                                        "SELECT doc_date FROM counterfoil_entry WHERE reference = 'Audited Ltd' AND kind = 'issue' AND number_text = '1'"))
                .containsExactly("2024-02-29");

        database()
                .execute(
                        "UPDATE counterfoil_entry SET doc_date = 'never', kind = 'gift' WHERE reference = 'Audited Ltd'");

        assertThat(book.verify(counter, Progress.NONE).findings())
                .extracting(Verification.Finding::entry)
                .contains(2L);
    }

    @Test
    void aNewerSchemaIsRefused() throws SQLException {
        String counter = newCounter();
        database().execute("UPDATE counterfoil_book SET schema_version = schema_version + 1");
        try (Book older = Book.open(url, PATIENT);
                Connection caller = begin()) {
            List<Runnable> calls = List.of(
                    older::init, older::counters, () -> older.issue(counter), () -> older.issue(caller, counter));
            for (Runnable call : calls) {
                assertThatThrownBy(call::run)
                        .isInstanceOfSatisfying(
                                UnavailableException.class,
                                e -> assertThat(e.reason()).isEqualTo(UnavailableException.Reason.NEWER_SCHEMA));
            }
            caller.commit();
        } finally {
            database().execute("UPDATE counterfoil_book SET schema_version = schema_version - 1");
        }
        assertThat(book.codes().peek(counter, null, null)).isEqualTo("1");
    }
}
