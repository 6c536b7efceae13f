package dev.counterfoil.store.sql.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.SqlStore;
import dev.counterfoil.testing.DistantServer;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.TestServer;
import dev.counterfoil.values.Engine;
import java.io.IOException;
import java.net.URL;
import java.net.URLClassLoader;
import java.sql.Connection;
import java.sql.DriverManager;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;
import org.postgresql.ds.PGSimpleDataSource;

/** An issue's last statements travel with its commit. */
class RoundTripsTest {
    private static TestServer server(Engine engine) {
        return engine == Engine.POSTGRESQL ? PostgresServer.shared() : MariaDbServer.shared();
    }

    private static Book newBook(TestDatabase database) {
        Book book = Book.open(database.url());
        book.init();
        book.create(Settings.named("invoices").build());
        book.issue("invoices");
        return book;
    }

    @ParameterizedTest
    @CsvSource({"POSTGRESQL, 2", "MARIADB, 3"})
    void anIssueMakesFewRoundTrips(Engine engine, int expected) throws IOException {
        try (DistantServer distant = new DistantServer(server(engine), Duration.ZERO);
                Book book = newBook(distant.before(server(engine).newDatabase()))) {
            // The least of several, since the pool tests a connection that has lain idle.
            int least = IntStream.range(0, 10)
                    .map(each -> {
                        int before = distant.roundTrips();
                        book.issue("invoices");
                        return distant.roundTrips() - before;
                    })
                    .min()
                    .orElseThrow();
            assertThat(least).isEqualTo(expected);
        }
    }

    @ParameterizedTest
    @CsvSource({
        "POSTGRESQL, counterfoil_entry, entry_no",
        "POSTGRESQL, counterfoil_counter, head",
        "MARIADB, counterfoil_entry, entry_no",
        "MARIADB, counterfoil_counter, head"
    })
    void noCommitFollowsAStatementThatFailed(Engine engine, String table, String column) {
        TestDatabase database = server(engine).newDatabase();
        try (Book book = newBook(database)) {
            database.execute("ALTER TABLE " + table + " ADD CONSTRAINT full_up CHECK (" + column + " < 3)");
            for (int count : List.of(1, 2)) {
                assertThatThrownBy(() -> book.issue("invoices", Request.one().withCount(count)))
                        .isInstanceOf(UnavailableException.class);
            }
            assertThat(database.column("SELECT COUNT(*) FROM counterfoil_entry"))
                    .containsExactly("2");
            database.execute("ALTER TABLE " + table + " DROP CONSTRAINT full_up");
            assertThat(book.issue("invoices").value()).isEqualTo(2);
            assertThat(book.verify("invoices", Progress.NONE).passed()).isTrue();
        }
    }

    @ParameterizedTest
    @CsvSource({"POSTGRESQL", "MARIADB"})
    void aLastStatementThatWaitsInVainEndsAsBusy(Engine engine) throws Exception {
        TestDatabase database = server(engine).newDatabase();
        database.execute("CREATE TABLE held (n INT PRIMARY KEY)", "INSERT INTO held VALUES (1)");
        try (Store store = SqlStore.open(database.url(), Options.defaults());
                Connection other = database.connect()) {
            other.setAutoCommit(false);
            Jdbc.execute(other, "UPDATE held SET n = 1");
            assertThatThrownBy(() -> ((SqlStore) store).sessions().transaction(session -> {
                        session.endWith(new LastStatements(
                                List.of("INSERT INTO held VALUES (2)", "UPDATE held SET n = 3 WHERE n = 1"),
                                statement -> {}));
                        return true;
                    }))
                    .isInstanceOfSatisfying(
                            StoreFailure.class,
                            failure -> assertThat(failure.kind()).isEqualTo(StoreFailure.Kind.BUSY));
            other.rollback();
        }
        assertThat(database.column("SELECT n FROM held")).containsExactly("1");
    }

    @Test
    void inTheCallersTransactionAnIssueIsTwoRoundTripsOnPostgres() throws Exception {
        TestDatabase near = PostgresServer.shared().newDatabase();
        try (DistantServer distant = new DistantServer(PostgresServer.shared(), Duration.ZERO);
                Book book = newBook(near);
                Connection own = distant.before(near).connect()) {
            own.setAutoCommit(false);
            List<Integer> trips = new ArrayList<>();
            for (int turn = 0; turn < 10; turn++) {
                int before = distant.roundTrips();
                book.issue(own, "invoices");
                trips.add(distant.roundTrips() - before);
                own.commit();
            }

            // Now and then the copy has caught up, and its new tip is looked up.
            assertThat(Collections.min(trips)).isEqualTo(2);
        }
    }

    @ParameterizedTest
    @ValueSource(
            strings = {
                "",
                "&autosave=always&cleanupSavepoints=true",
                "&autosave=conservative",
                "&preferQueryMode=simple"
            })
    void aCallersWorkOutlivesARefusalAWaitAndALastStatementThatFails(String parameters) throws Exception {
        TestDatabase database = PostgresServer.shared().newDatabase();
        newBook(database).close();
        database.execute("CREATE TABLE invoice (n INT)", "ALTER TABLE counterfoil_entry ADD CHECK (reference <> 'No')");
        try (Book book = Book.open(database.url(), Options.defaults().withWaitLimit(Duration.ofSeconds(1)));
                Connection other = database.connect();
                Connection own = DriverManager.getConnection(database.url() + parameters)) {
            other.setAutoCommit(false);
            own.setAutoCommit(false);
            Jdbc.execute(own, "INSERT INTO invoice VALUES (1)");
            book.issue(other, "invoices");

            assertThatThrownBy(() -> book.issue(own, "invoices")).isInstanceOf(UnavailableException.class);
            other.rollback();
            assertThatThrownBy(() -> book.issue(own, "missing")).isInstanceOf(RefusedException.class);
            assertThatThrownBy(() -> book.issue(own, "invoices", Request.one().withReference("No")))
                    .isInstanceOf(UnavailableException.class);
            assertThat(book.issue(own, "invoices").value()).isEqualTo(2);
            own.commit();

            assertThat(database.column("SELECT n FROM invoice")).containsExactly("1");
            assertThat(book.verify("invoices", Progress.NONE).passed()).isTrue();
        }
    }

    @Test
    void aCallersTransactionIsJoinedWhereAContainerHidesTheDriver() throws Exception {
        TestDatabase database = PostgresServer.shared().newDatabase();
        newBook(database).close();
        PGSimpleDataSource source = new PGSimpleDataSource();
        source.setURL(database.url());
        ClassLoader hiding = new ClassLoader(getClass().getClassLoader()) {
            @Override
            protected Class<?> loadClass(String name, boolean resolve) throws ClassNotFoundException {
                if (name.startsWith("org.postgresql.") || name.startsWith("dev.counterfoil.")) {
                    throw new ClassNotFoundException(name);
                }
                return super.loadClass(name, resolve);
            }
        };
        URL classes = Counterfoil.class.getProtectionDomain().getCodeSource().getLocation();
        try (URLClassLoader application = new URLClassLoader(new URL[] {classes}, hiding);
                Connection own = source.getConnection()) {
            Class<?> library = application.loadClass(Counterfoil.class.getName());
            try (AutoCloseable book =
                    (AutoCloseable) library.getMethod("open", DataSource.class).invoke(null, source)) {
                own.setAutoCommit(false);
                library.getMethod("issue", Connection.class, String.class).invoke(book, own, "invoices");
                own.commit();
            }
        }

        assertThat(database.column("SELECT COUNT(*) FROM counterfoil_entry WHERE number_text IS NOT NULL"))
                .containsExactly("2");
    }
}
