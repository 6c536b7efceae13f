package dev.counterfoil.store.sql.connection;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.sql.engine.postgres.PostgresEngine;
import dev.counterfoil.store.sql.engine.sqlserver.SqlServerEngine;
import dev.counterfoil.testing.FirebirdServer;
import dev.counterfoil.testing.H2Server;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.MySqlServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.TestServer;
import dev.counterfoil.values.Engine;
import java.io.IOException;
import java.io.PrintWriter;
import java.io.StringWriter;
import java.net.InetAddress;
import java.net.InetSocketAddress;
import java.net.ServerSocket;
import java.net.Socket;
import java.net.UnknownHostException;
import java.nio.file.Path;
import java.sql.SQLException;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.stream.Stream;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;
import org.junit.jupiter.params.provider.ValueSource;

class ConnectingTest {
    private static final Options WITH_PASSWORD =
            Options.defaults().withLogin("anna").withPassword("s3cret");

    private static TestServer server(Engine engine) {
        return switch (engine) {
            case POSTGRESQL -> PostgresServer.shared();
            case MARIADB -> MariaDbServer.shared();
            case MYSQL -> MySqlServer.shared();
            case FIREBIRD -> FirebirdServer.shared();
            default -> H2Server.shared();
        };
    }

    private static String printed(Throwable failure) {
        StringWriter text = new StringWriter();
        failure.printStackTrace(new PrintWriter(text));
        return text.toString();
    }

    private static void assertFails(String url, Options options, UnavailableException.Reason reason, String words) {
        try (Book book = Book.open(url, options)) {
            assertThatThrownBy(book::describe).isInstanceOfSatisfying(UnavailableException.class, e -> {
                assertThat(e).hasMessageContaining(words);
                assertThat(e.reason()).isEqualTo(reason);
                assertThat(printed(e)).doesNotContain("s3cret");
            });
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL", "FIREBIRD", "H2"})
    void theEngineIsNamedAndAWrongPasswordIsTold(Engine engine) {
        TestServer server = server(engine);
        TestDatabase database = server.newDatabase();
        try (Book book = Book.open(database.url())) {
            assertThat(book.describe().engine()).isEqualTo(engine);
        }

        assertFails(
                server.address(database.name()),
                WITH_PASSWORD,
                UnavailableException.Reason.LOGIN_FAILED,
                "login or password");
    }

    @Test
    void anUnknownLoginIsToldWhicheverMethodMySqlAnswersWith() {
        TestServer server = server(Engine.MYSQL);
        String address = server.address(server.newDatabase().name());

        for (int i = 0; i < 20; i++) {
            assertFails(
                    address,
                    WITH_PASSWORD.withLogin("nobody" + i),
                    UnavailableException.Reason.LOGIN_FAILED,
                    "login or password");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "MYSQL", "FIREBIRD", "H2"})
    void aMistypedDatabaseIsToldAndNotMade(Engine engine) {
        assertFails(
                server(engine).url("mistyped"),
                Options.defaults(),
                UnavailableException.Reason.UNREACHABLE,
                "no such database");
    }

    @ParameterizedTest
    @ValueSource(strings = {"postgresql", "mariadb", "mysql", "firebird", "h2:tcp"})
    void aPortWhereNothingListensIsTold(String scheme) throws IOException {
        try (Socket reserved = new Socket()) {
            reserved.bind(new InetSocketAddress(InetAddress.getLoopbackAddress(), 0));
            String url = "jdbc:" + scheme + "://127.0.0.1:" + reserved.getLocalPort() + "/books";

            assertFails(url, WITH_PASSWORD, UnavailableException.Reason.UNREACHABLE, "Nothing answers");
        }
    }

    @Test
    void aServerThatNeverAnswersIsGivenUpOn() throws IOException {
        try (ServerSocket silent = new ServerSocket(0, 50, InetAddress.getLoopbackAddress())) {
            Options hasty = WITH_PASSWORD.withWaitLimit(Duration.ofSeconds(1));
            Stream.of("postgresql", "mariadb", "firebird", "h2:tcp")
                    .map(scheme -> "jdbc:" + scheme + "://127.0.0.1:" + silent.getLocalPort() + "/books")
                    .map(url -> CompletableFuture.runAsync(
                            () -> assertFails(
                                    url, hasty, UnavailableException.Reason.UNREACHABLE, "did not answer in time"),
                            work -> new Thread(work).start()))
                    .toList()
                    .forEach(attempt -> attempt.orTimeout(2, TimeUnit.MINUTES).join());
        }
    }

    @Test
    void anUnknownHostIsTold() {
        SQLException failure = new SQLException("The connection attempt failed.", "08001", new UnknownHostException());

        assertThat(new SqlFailures(new JdbcUrl("jdbc:postgresql://db.invalid/books", new PostgresEngine()), List.of())
                        .ofConnecting(SqlProblem.DISCONNECTED, failure))
                .hasMessageStartingWith("Unknown host in jdbc:postgresql://db.invalid");
    }

    @Test
    void aServerWithoutTlsIsToldWhenTlsIsRequired() {
        assertFails(
                PostgresServer.shared().admin().url() + "&sslmode=require",
                Options.defaults(),
                UnavailableException.Reason.INSECURE,
                "TLS");
        assertFails(
                MariaDbServer.shared().admin().url() + "&sslMode=verify-full",
                Options.defaults(),
                UnavailableException.Reason.INSECURE,
                "TLS");
    }

    @Test
    void aMySqlLoginWithAPasswordWorksThroughTheShippedDriver() {
        MySqlServer server = MySqlServer.shared();
        TestDatabase database = server.newDatabase();
        database.execute(
                "CREATE USER first_login IDENTIFIED BY 's3cret'",
                "GRANT ALL ON " + database.name() + ".* TO first_login");

        try (Book book = Book.open(server.address(database.name()), WITH_PASSWORD.withLogin("first_login"))) {
            assertThat(book.describe().login()).isEqualTo("first_login");
        }
    }

    @ParameterizedTest
    @EnumSource(names = {"POSTGRESQL", "MARIADB", "H2"})
    void aFailedStatementShowsNoValue(Engine engine) {
        TestDatabase database = server(engine).newDatabase();
        try (Book book = Book.open(database.url())) {
            book.init();
            book.create(Settings.named("invoices").build());
            database.execute("ALTER TABLE counterfoil_entry ADD CHECK (number_value < 1)");

            for (int count = 1; count <= 2; count++) {
                Request request = Request.one().withReference("Private Client").withCount(count);
                assertThatThrownBy(() -> book.issue("invoices", request))
                        .isInstanceOf(UnavailableException.class)
                        .satisfies(
                                failure -> assertThat(printed(failure)).doesNotContainIgnoringCase("Private Client"));
            }
            assertThat(book.codes().peek("invoices", null, null)).isEqualTo("1");
        }
    }

    @Test
    void aDriverIsLoadedFromAJarAndAMissingOneIsNamed(@TempDir Path folder) throws Exception {
        Path jar = Path.of(org.h2.Driver.class
                .getProtectionDomain()
                .getCodeSource()
                .getLocation()
                .toURI());
        try (Book book = Book.open("jdbc:h2:mem:", Options.defaults().withDriverJar(jar))) {
            assertThat(book.init()).isTrue();
        }
        for (Path wrong : List.of(jar, folder.resolve("missing.jar"))) {
            try (Book book =
                    Book.open("jdbc:sqlserver://127.0.0.1", Options.defaults().withDriverJar(wrong))) {
                assertThatThrownBy(book::describe)
                        .isInstanceOf(InvalidInputException.class)
                        .hasMessageContaining(wrong.toString());
            }
        }
        assertFails(
                "jdbc:oracle:thin:@127.0.0.1", WITH_PASSWORD, UnavailableException.Reason.FAILED, "driver for Oracle");
    }

    @Test
    void aBookGoesOnAfterItsServerWasKilled() {
        try (PostgresServer server = PostgresServer.startNew("synchronous_commit=off", "wal_writer_delay=10s");
                Book book = Book.open(server.admin().url(), Options.defaults().withWaitLimit(Duration.ofMinutes(2)))) {
            book.init();
            book.issue("invoices", Request.one().withCreateIfMissing(true));
            book.issue("invoices");

            server.restart();

            assertThat(book.issue("invoices").value()).isEqualTo(3);
        }
    }

    @Test
    void aSelfSignedSqlServerIsToldWithTheWayOn() {
        JdbcUrl url = new JdbcUrl("jdbc:sqlserver://db.invalid;password=s3cret", new SqlServerEngine());
        SQLException failure =
                new SQLException("PKIX path building failed", "08S01", new javax.net.ssl.SSLHandshakeException("PKIX"));

        assertThat(new SqlFailures(url, List.of()).ofConnecting(SqlProblem.DISCONNECTED, failure))
                .hasMessageContaining(";trustServerCertificate=true")
                .hasMessageNotContaining("s3cret");
    }
}
