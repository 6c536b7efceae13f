package dev.counterfoil.store.sql.admin;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.tuple;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.store.sql.SqlStore;
import dev.counterfoil.testing.H2Server;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Check.Outcome;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

class DoctorTest {
    @TempDir
    Path folder;

    @ParameterizedTest
    @EnumSource
    void passesASoundDatabaseAndLeavesNoTableBehind(Site site) throws SQLException {
        TestDatabase database = site.withNextIds(folder);
        assertThat(examine(database))
                .allMatch(check -> check.outcome() == Outcome.PASSED)
                .extracting(Check::name)
                .contains("Version", "Privileges", "Clock", "Race", "Rollback", "Lock wait");
        try (Connection connection = database.connect();
                ResultSet tables = connection.getMetaData().getTables(connection.getCatalog(), null, "%", null)) {
            List<String> names = new ArrayList<>();
            while (tables.next()) {
                names.add(tables.getString("TABLE_NAME").toLowerCase(Locale.ROOT));
            }
            assertThat(names).contains("orders").noneMatch(name -> name.startsWith("counterfoil"));
        }
    }

    @Test
    void findsWhatEndangersPostgresql() {
        try (PostgresServer server = PostgresServer.startNew("fsync=off", "synchronous_commit=off")) {
            TestDatabase database = setUp(server.newDatabase());
            database.execute("ALTER TABLE counterfoil_span SET UNLOGGED");
            assertThat(failed(database)).containsExactly("fsync", "synchronous_commit", "Tables");
        }
    }

    @Test
    void findsWhatEndangersMariaDb() {
        try (MariaDbServer server = MariaDbServer.startNew("--innodb-flush-log-at-trx-commit=2")) {
            TestDatabase database = setUp(server.newDatabase());
            database.execute("ALTER TABLE counterfoil_span ENGINE = MyISAM");
            assertThat(failed(database)).containsExactly("innodb_flush_log_at_trx_commit", "Tables");
        }
    }

    @Test
    void theTrialFailsWhereTransactionsAreNotKept() {
        TestDatabase database = Site.MARIADB.newDatabase(folder);
        try (Store store = SqlStore.open(database.url(), Options.defaults())) {
            assertThat(new TransactionChecks(((SqlStore) store).sessions(), " ENGINE = MyISAM").run())
                    .extracting(Check::name, Check::outcome)
                    .contains(tuple("Rollback", Outcome.FAILED), tuple("Lock wait", Outcome.FAILED));
        }
    }

    @Test
    void findsAnH2ServerLoginThatCannotSync() {
        TestDatabase database = H2Server.shared().newDatabase();
        database.execute("CREATE USER ben PASSWORD 'made-up'");
        String url = H2Server.shared().address(database.name()) + ";USER=ben;PASSWORD=made-up";
        assertThat(failed(new TestDatabase(database.name(), url))).containsExactly("Sync");

        setUp(database).execute("GRANT SELECT ON SCHEMA PUBLIC TO ben", "GRANT INSERT ON counterfoil_entry TO ben");
        assertThat(examine(new TestDatabase(database.name(), url)))
                .anyMatch(check -> check.description().text().contains("clerk, but cannot UPDATE counterfoil_counter"));
    }

    @Test
    void warnsOfAClockThatIsOff() {
        Instant now = Instant.parse("2025-03-31T08:00:00Z");
        assertThat(SqlDoctor.clock(now.plusSeconds(60), now).outcome()).isEqualTo(Outcome.PASSED);
        assertThat(SqlDoctor.clock(now.minusSeconds(600), now)).satisfies(check -> {
            assertThat(check.outcome()).isEqualTo(Outcome.WARNING);
            assertThat(check.description().text()).contains("10 minutes behind");
        });
    }

    private static TestDatabase setUp(TestDatabase database) {
        try (Book book = Book.open(database.url())) {
            book.init();
        }
        return database;
    }

    private static List<Check> examine(TestDatabase database) {
        try (Book book = Book.open(database.url())) {
            return book.doctor();
        }
    }

    private static Stream<String> failed(TestDatabase database) {
        return examine(database).stream()
                .filter(check -> check.outcome() == Outcome.FAILED)
                .map(Check::name);
    }
}
