package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.DriverManager;
import java.sql.SQLException;
import java.sql.Statement;
import java.time.Duration;
import java.util.List;
import java.util.stream.Stream;

/** A SQL database on which every contender's commit is on disk before it answers. */
enum SqlEngine {
    H2("H2"),
    POSTGRESQL("PostgreSQL"),
    MARIADB("MariaDB");

    final String title;

    SqlEngine(String title) {
        this.title = title;
    }

    static List<SqlEngine> wanted() {
        return Stream.of(values())
                .filter(engine -> Benchmark.includes(engine.title))
                .toList();
    }

    TestDatabase newDatabase(Path scratch) {
        return switch (this) {
            case H2 -> TestDatabase.h2(scratch);
            case POSTGRESQL -> PostgresServer.shared().newDatabase();
            case MARIADB -> MariaDbServer.shared().newDatabase();
        };
    }

    /** Returns the URL for plain JDBC, with the driver's fast path for batches. */
    String plainUrl(TestDatabase database) {
        return database.url()
                + switch (this) {
                    case H2 -> ";WRITE_DELAY=0;LOCK_TIMEOUT=30000";
                    case POSTGRESQL -> "&reWriteBatchedInserts=true";
                    case MARIADB -> "&useServerPrepStmts=true";
                };
    }

    Connection connect(TestDatabase database) throws SQLException {
        Connection connection = DriverManager.getConnection(plainUrl(database));
        connection.setAutoCommit(false);
        return connection;
    }

    void commit(Connection connection) throws SQLException {
        connection.commit();
        sync(connection);
    }

    /** H2 alone answers a commit before it is on disk. */
    void sync(Connection connection) throws SQLException {
        if (this == H2) {
            try (Statement statement = connection.createStatement()) {
                statement.execute("CHECKPOINT SYNC");
            }
        }
    }

    static Book newBook(String url) {
        Book book = Book.open(url, Options.defaults().withWaitLimit(Duration.ofSeconds(60)));
        book.init();
        book.create(Settings.named("invoices")
                .pattern("INV-{YYYY}-{N:7}")
                .restart(Restart.YEARLY)
                .build());
        return book;
    }
}
