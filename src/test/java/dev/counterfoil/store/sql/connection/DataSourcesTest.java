package dev.counterfoil.store.sql.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import com.zaxxer.hikari.HikariDataSource;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import java.lang.reflect.InvocationTargetException;
import java.lang.reflect.Proxy;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.concurrent.Callable;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.stream.IntStream;
import javax.sql.DataSource;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Data sources that do more than pool connections, as those of application frameworks do. */
class DataSourcesTest {
    private static final Options HASTY = Options.defaults().withWaitLimit(Duration.ofSeconds(1));
    private static final Options PATIENT = Options.defaults().withWaitLimit(Duration.ofMinutes(2));

    @TempDir
    Path folder;

    private static DataSource giving(Callable<Connection> connections) {
        return (DataSource) Proxy.newProxyInstance(
                DataSourcesTest.class.getClassLoader(),
                new Class<?>[] {DataSource.class},
                (proxy, method, arguments) -> connections.call());
    }

    /** Lends a connection as a transaction manager does: closing it does nothing. */
    private static Connection lent(Connection connection) {
        return (Connection) Proxy.newProxyInstance(
                DataSourcesTest.class.getClassLoader(),
                new Class<?>[] {Connection.class},
                (proxy, method, arguments) -> {
                    try {
                        return method.getName().equals("close") ? null : method.invoke(connection, arguments);
                    } catch (InvocationTargetException e) {
                        throw e.getCause();
                    }
                });
    }

    private TestDatabase withInvoices(Site site) {
        TestDatabase created = site.withNextIds(folder);
        try (Book book = Book.open(created.url())) {
            book.init();
            book.create(Settings.named("invoices").build());
            book.create(Settings.named("credits").pattern("C{N}").build());
        }
        return site == Site.H2 ? new TestDatabase(created.name(), created.url() + ";WRITE_DELAY=0") : created;
    }

    private static Connection begin(TestDatabase database) throws SQLException {
        Connection connection = database.connect();
        connection.setAutoCommit(false);
        return connection;
    }

    @ParameterizedTest
    @EnumSource
    void aLentTransactionIsNeitherCommittedNorRolledBack(Site site) throws SQLException {
        TestDatabase database = withInvoices(site);
        try (Connection caller = begin(database);
                Book book = Book.open(giving(() -> lent(caller)), PATIENT)) {
            Jdbc.execute(caller, "INSERT INTO orders VALUES (1, 'Made Up Ltd')");

            assertThat(book.codes().peek("invoices", null, null)).isEqualTo("1");
            assertThatThrownBy(() -> book.issue("invoices"))
                    .isInstanceOfSatisfying(
                            InvalidInputException.class,
                            e -> assertThat(e.code()).isEqualTo("database.lent-transaction"));
            assertThat(book.issue(caller, "invoices").value()).isEqualTo(1);

            assertThat(Jdbc.number(caller, "SELECT COUNT(*) FROM orders")).isEqualTo(1);
            caller.rollback();
            assertThat(database.column("SELECT id FROM orders")).isEmpty();
            assertThat(book.codes().peek("invoices", null, null)).isEqualTo("1");
        }
    }

    @ParameterizedTest
    @EnumSource
    void aPoolThatTurnsAutoCommitOffLendsNoTransaction(Site site) {
        TestDatabase database = withInvoices(site);
        try (Book book = Book.open(giving(() -> begin(database)), PATIENT)) {
            book.issue("invoices");

            assertThat(book.issue("invoices").value()).isEqualTo(2);
        }
    }

    @Test
    void nothingLearnedFromOneDatabaseIsAppliedToAnother() {
        TestDatabase postgres = withInvoices(Site.POSTGRESQL);
        TestDatabase mariaDb = withInvoices(Site.MARIADB);
        TestDatabase newer = withInvoices(Site.POSTGRESQL);
        newer.execute("UPDATE counterfoil_book SET schema_version = 99");
        AtomicReference<TestDatabase> tenant = new AtomicReference<>();
        try (Book book = Book.open(giving(() -> tenant.get().connect()), PATIENT)) {
            for (TestDatabase database : List.of(postgres, mariaDb)) {
                tenant.set(database);

                assertThat(book.issue("invoices").value()).isEqualTo(1);
                assertThat(book.describe().location()).endsWith("/" + database.name());
            }
            assertThat(mariaDb.column("SELECT login FROM counterfoil_entry WHERE kind = 'issue'"))
                    .containsExactly("root");
            tenant.set(newer);
            assertThatThrownBy(() -> book.issue("invoices"))
                    .isInstanceOfSatisfying(
                            UnavailableException.class,
                            e -> assertThat(e.reason()).isEqualTo(UnavailableException.Reason.NEWER_SCHEMA));
        }
    }

    @Test
    void eachSchemaBehindOneDataSourceHasItsOwnLinkedRow() {
        TestDatabase database = PostgresServer.shared().newDatabase();
        AtomicReference<String> tenant = new AtomicReference<>();
        DataSource routing = giving(() -> {
            Connection connection = database.connect();
            connection.setSchema(tenant.get());
            return connection;
        });
        try (Book book = Book.open(routing, PATIENT.withLastSeenFolder(folder))) {
            for (String schema : List.of("a", "b")) {
                tenant.set(schema);
                database.execute(
                        "CREATE SCHEMA " + schema,
                        "CREATE TABLE " + schema
                                + ".NextIDs AS SELECT CAST('orders' AS text) AS TableName, 100 AS NextID");
                book.init();
                book.create(Site.orders().build());

                assertThat(book.issue("orders").value()).isEqualTo(101);
            }
        }
        assertThat(database.column("SELECT NextID FROM a.NextIDs UNION ALL SELECT NextID FROM b.NextIDs"))
                .containsExactly("101", "101");
    }

    @Test
    void callersWhoseThreadChoosesTheDatabaseNeverShareACommit() {
        List<TestDatabase> tenants = List.of(withInvoices(Site.POSTGRESQL), withInvoices(Site.POSTGRESQL));
        Map<Thread, TestDatabase> routes = new ConcurrentHashMap<>();
        DataSource routing = giving(() ->
                routes.getOrDefault(Thread.currentThread(), tenants.get(0)).connect());
        try (Book book = Book.open(routing, PATIENT.withLastSeenFolder(folder))) {
            List<CompletableFuture<Void>> callers = IntStream.range(0, 6)
                    .mapToObj(caller -> CompletableFuture.runAsync(
                            () -> {
                                routes.put(Thread.currentThread(), tenants.get(caller % 2));
                                for (int i = 0; i < 4; i++) {
                                    book.issue("invoices", Request.one().withReference("Tenant " + caller % 2));
                                }
                            },
                            work -> new Thread(work).start()))
                    .toList();
            callers.forEach(CompletableFuture::join);
        }
        for (int tenant = 0; tenant < 2; tenant++) {
            assertThat(tenants.get(tenant).column("SELECT reference FROM counterfoil_entry WHERE kind = 'issue'"))
                    .hasSize(12)
                    .containsOnly("Tenant " + tenant);
        }
    }

    private static void assertBusy(Runnable call, String code) {
        assertThatThrownBy(call::run).isInstanceOfSatisfying(UnavailableException.class, e -> {
            assertThat(e.reason()).isEqualTo(UnavailableException.Reason.BUSY);
            assertThat(e.code()).isEqualTo(code);
        });
    }

    @ParameterizedTest
    @EnumSource
    void aThreadThatWaitsForItsOwnLockIsToldSo(Site site) throws SQLException {
        TestDatabase database = withInvoices(site);
        try (Book book = Book.open(giving(database::connect), HASTY);
                Connection outer = begin(database);
                Connection inner = begin(database)) {
            book.issue(outer, "invoices");

            assertBusy(() -> book.issue("invoices"), "database.own-lock");
            assertBusy(() -> book.issue(inner, "invoices"), "database.own-lock");

            inner.rollback();
            outer.commit();
            assertThat(book.issue("invoices").value()).isEqualTo(2);
        }
    }

    @Test
    void aLockThatAnotherHoldsIsNotBlamedOnAThreadThatOnceHeldIt() throws SQLException {
        TestDatabase database = withInvoices(Site.POSTGRESQL);
        try (Book book = Book.open(database.url(), HASTY);
                Connection mine = begin(database);
                Connection other = begin(database)) {
            book.issue(mine, "invoices");
            mine.commit();
            book.issue(mine, "credits");
            Jdbc.execute(other, "UPDATE counterfoil_counter SET turn = turn + 1 WHERE name = 'invoices'");

            assertBusy(() -> book.issue("invoices"), "database.busy");
        }
    }

    @Test
    void anExhaustedPoolIsToldAsOne() throws SQLException {
        TestDatabase database = withInvoices(Site.POSTGRESQL);
        try (HikariDataSource pool = new HikariDataSource();
                Book book = Book.open(pool, HASTY)) {
            pool.setJdbcUrl(database.url());
            pool.setMaximumPoolSize(1);
            try (Connection only = pool.getConnection()) {
                pool.setConnectionTimeout(250);
                only.setAutoCommit(false);
                book.issue(only, "credits");

                assertBusy(() -> book.issue("invoices"), "database.pool-exhausted");
            }
        }
    }
}
