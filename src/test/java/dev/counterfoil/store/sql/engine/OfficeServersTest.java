package dev.counterfoil.store.sql.engine;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.RestartTransactionException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.sql.SqlStore;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PgBouncer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Check;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import org.junit.jupiter.api.Test;

class OfficeServersTest {
    @Test
    void aBookWorksBehindPgBouncerInTransactionMode() {
        TestDatabase direct = PostgresServer.shared().newDatabase();
        direct.execute("ALTER DATABASE " + direct.name() + " SET default_transaction_isolation = 'repeatable read'");
        try (PgBouncer pooler = PgBouncer.inFrontOf(PostgresServer.shared());
                Book book =
                        Book.open(pooler.url(direct.name()), Options.defaults().withWaitLimit(Duration.ofMinutes(2)))) {
            book.init();
            assertThat(book.doctor()).allMatch(check -> check.outcome() == Check.Outcome.PASSED);

            List<Long> values = IntStream.range(0, 40)
                    .parallel()
                    .mapToObj(i -> book.issue("invoices", Request.one().withCreateIfMissing(true))
                            .get(0)
                            .value())
                    .toList();

            assertThat(values)
                    .containsExactlyInAnyOrderElementsOf(
                            LongStream.rangeClosed(1, 40).boxed().toList());
            assertThat(book.verify("invoices", Progress.NONE).findings()).isEmpty();
            TestDatabase pooled = new TestDatabase(direct.name(), pooler.url(direct.name()));
            assertThat(pooled.column("SHOW transaction_isolation"))
                    .as("what the pooler's next client finds")
                    .containsExactly("repeatable read");
        }
    }

    @Test
    void aDirectConnectionToPostgresqlKeepsItsPreparedStatements() {
        try (SqlStore store =
                (SqlStore) SqlStore.open(PostgresServer.shared().admin().url(), Options.defaults())) {
            int threshold = store.sessions()
                    .read(sql -> sql.connection()
                            .unwrap(org.postgresql.PGConnection.class)
                            .getPrepareThreshold());
            assertThat(threshold).isPositive();
        }
    }

    @Test
    void underMariaDbsSnapshotIsolationAnOvertakenCallerRestarts() throws SQLException {
        TestDatabase database = MariaDbServer.shared().newDatabase();
        try (Book book = Book.open(database.url());
                Connection caller = database.connect()) {
            book.init();
            book.create(Settings.named("invoices").build());
            Jdbc.execute(caller, "SET SESSION innodb_snapshot_isolation = ON");
            caller.setTransactionIsolation(Connection.TRANSACTION_REPEATABLE_READ);
            caller.setAutoCommit(false);
            Jdbc.number(caller, "SELECT COUNT(*) FROM counterfoil_entry");
            book.issue("invoices");

            assertThatThrownBy(() -> book.issue(caller, "invoices")).isInstanceOf(RestartTransactionException.class);

            caller.rollback();
            assertThat(book.issue(caller, "invoices").value()).isEqualTo(2);
            caller.commit();
            assertThat(book.verify("invoices", Progress.NONE).findings()).isEmpty();
        }
    }
}
