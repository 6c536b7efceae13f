package dev.counterfoil.compatibility;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;
import static org.assertj.core.api.Assertions.catchThrowable;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.RestartTransactionException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.Tools;
import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.time.LocalDate;
import java.util.List;
import java.util.concurrent.CyclicBarrier;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

/** Issuing inside the caller's transaction. */
public abstract class CallerSuite extends BookSuite {
    final TestDatabase database() {
        return new TestDatabase("book", url);
    }

    final Connection begin() throws SQLException {
        Connection connection = database().connect();
        connection.setAutoCommit(false);
        return connection;
    }

    static void run(Connection connection, String sql) throws SQLException {
        try (Statement statement = connection.createStatement()) {
            if (statement.execute(sql)) {
                statement.getResultSet().next();
            }
        }
    }

    /** Returns a new table with one column, {@code id}. */
    final String newTable() {
        String table = newName().replace("counter ", "invoices");
        database().execute("CREATE TABLE " + table + " (id BIGINT)");
        return table;
    }

    @ParameterizedTest(name = "first use {0}, A commits {1}, B in a caller''s transaction {2}")
    @CsvSource({
        "false,true,true",
        "false,false,true",
        "true,true,true",
        "true,false,true",
        "false,true,false",
        "false,false,false",
        "true,true,false",
        "true,false,false"
    })
    void whoWaitsGetsTheNextAfterACommitAndTheSameAfterARollback(boolean firstUse, boolean commits, boolean joins)
            throws SQLException {
        String counter = firstUse ? newName() : newCounter();
        try (Connection a = begin();
                Connection b = begin()) {
            assertThat(book.issue(a, counter, FIRST_USE).get(0).value()).isEqualTo(1);
            Blocked<List<Allocation>> waiting =
                    new Blocked<>(() -> joins ? book.issue(b, counter, FIRST_USE) : book.issue(counter, FIRST_USE));

            if (commits) {
                a.commit();
            } else {
                a.rollback();
            }

            assertThat(waiting.answer().get(0).value()).isEqualTo(commits ? 2 : 1);
            b.commit();
        }
        assertVerifies(counter);
    }

    @ParameterizedTest(name = "isolation level {0}")
    @ValueSource(
            ints = {
                Connection.TRANSACTION_READ_UNCOMMITTED,
                Connection.TRANSACTION_READ_COMMITTED,
                Connection.TRANSACTION_REPEATABLE_READ,
                Connection.TRANSACTION_SERIALIZABLE
            })
    void anOlderSnapshotNeverYieldsAWrongNumber(int level) throws SQLException {
        String counter = newName();
        String table = newTable();
        book.create(Settings.named(counter)
                .pattern("S" + level + "-{YYYY}-{N}")
                .restart(Restart.YEARLY)
                .build());
        Request december = Request.one().withDate(LocalDate.of(2023, 12, 31));
        Request january = Request.one().withDate(LocalDate.of(2024, 1, 1));
        book.issue(counter, december);
        book.issue(counter, january);
        Engine engine = book.describe().engine();
        try (Connection caller = database().connect()) {
            // A driver that lacks a level is given the next stronger one.
            caller.setTransactionIsolation(
                    caller.getMetaData().supportsTransactionIsolationLevel(level)
                            ? level
                            : engine == Engine.SQLITE
                                    ? Connection.TRANSACTION_SERIALIZABLE
                                    : Connection.TRANSACTION_READ_COMMITTED);
            caller.setAutoCommit(false);
            run(caller, "SELECT COUNT(*) FROM " + table);
            if (level != Connection.TRANSACTION_SERIALIZABLE) {
                // H2 takes a snapshot of each table as it is first read.
                run(caller, "SELECT COUNT(*) FROM counterfoil_counter");
                run(caller, "SELECT COUNT(*) FROM counterfoil_period");
                run(caller, "SELECT COUNT(*) FROM counterfoil_entry");
            }
            book.issue(counter, december.withKey("meanwhile"));
            book.issue(counter, january);
            Supplier<List<Long>> work = () -> Stream.of(december.withKey("meanwhile"), december, january)
                    .map(request -> book.issue(caller, counter, request).get(0).value())
                    .toList();

            List<Long> values;
            try {
                values = work.get();
            } catch (RestartTransactionException e) {
                assertThat(engine == Engine.SQLITE || level > Connection.TRANSACTION_READ_COMMITTED)
                        .as("a restart is needed")
                        .isTrue();
                assertThat(engine).isNotIn(Engine.MYSQL, Engine.MARIADB);
                caller.rollback();
                values = work.get();
            }
            caller.commit();

            assertThat(values).containsExactly(2L, 3L, 3L);
        }
        assertVerifies(counter);
    }

    @Test
    void aRefusalLeavesTheCallersTransactionUsable() throws SQLException {
        String counter = newName();
        String table = newTable();
        book.create(Settings.named(counter).end(1L).build());
        try (Connection caller = begin()) {
            run(
                    caller,
                    "INSERT INTO " + table + " VALUES ("
                            + book.issue(caller, counter).value() + ")");

            assertThatThrownBy(() -> book.issue(caller, counter)).isInstanceOf(RefusedException.class);
            caller.commit();
        }
        assertThat(database().column("SELECT id FROM " + table)).containsExactly("1");
        assertThat(book.numbers().find(counter, "1")).isPresent();
    }

    @Test
    void anAutoCommitConnectionIsRefused() throws SQLException {
        String counter = newCounter();
        try (Connection caller = database().connect()) {
            assertThatThrownBy(() -> book.issue(caller, counter))
                    .isInstanceOf(InvalidInputException.class)
                    .hasMessageContaining("auto-commit");
        }
        assertThat(book.codes().peek(counter, null, null)).isEqualTo("1");
    }

    @Test
    void aLockWaitEndsInBusyAndTheCallerCanGoOn() throws SQLException {
        String counter = newCounter();
        try (Connection holder = begin();
                Connection caller = begin();
                Book hasty = Book.open(url, Options.defaults().withWaitLimit(Duration.ofSeconds(1)))) {
            book.issue(holder, counter);

            assertThat(together(
                            2,
                            thread -> catchThrowable(() -> {
                                if (thread == 0) {
                                    hasty.issue(counter);
                                } else {
                                    hasty.issue(caller, counter);
                                }
                            })))
                    .allSatisfy(failure -> assertThat(failure)
                            .isInstanceOfSatisfying(
                                    UnavailableException.class,
                                    e -> assertThat(e.reason()).isEqualTo(UnavailableException.Reason.BUSY)));

            holder.commit();
            assertThat(book.issue(caller, counter).value()).isEqualTo(2);
            caller.commit();
            assertThat(hasty.issue(counter).value()).isEqualTo(3);
        }
    }

    @Test
    void aHeldCounterDelaysNeitherReadersNorOtherCounters() throws SQLException {
        String held = newCounter();
        String other = newCounter();
        try (Connection holder = begin()) {
            book.issue(holder, held, Request.one().withKey("order 1"));

            assertThat(book.codes().peek(held, null, null)).isEqualTo("1");
            if (book.describe().engine() != Engine.SQLITE) {
                assertThat(book.issue(other, Request.one().withKey("order 2"))
                                .get(0)
                                .value())
                        .isEqualTo(1);
                book.reset(other, Reset.to(10), "A new pad");
                assertThat(book.issue(other).value()).isEqualTo(10);
            }
            holder.rollback();
        }
    }

    @Test
    void aDeadlockAsksOneCallerToRestart() {
        List<String> counters = List.of(newCounter(), newCounter());
        CyclicBarrier bothHoldOne = new CyclicBarrier(2);

        List<Boolean> done = together(
                2,
                thread -> Tools.unchecked(() -> {
                    try (Connection caller = begin()) {
                        book.issue(caller, counters.get(thread));
                        bothHoldOne.await();
                        try {
                            book.issue(caller, counters.get(1 - thread));
                            caller.commit();
                            return true;
                        } catch (RestartTransactionException e) {
                            caller.rollback();
                            return false;
                        }
                    }
                }));

        assertThat(done).contains(false);
        for (String counter : counters) {
            assertThat(book.codes().peek(counter, null, null)).isEqualTo(done.contains(true) ? "2" : "1");
            assertVerifies(counter);
        }
    }
}
