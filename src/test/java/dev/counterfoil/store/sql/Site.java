package dev.counterfoil.store.sql;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.FirebirdServer;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.MySqlServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.TestServer;
import java.nio.file.Path;
import java.util.Arrays;

/** An engine on which the tests run, and what they need of its SQL. */
public enum Site {
    H2,
    SQLITE,
    POSTGRESQL,
    MARIADB,
    MYSQL,
    FIREBIRD;

    public static final String PASSWORD = "made-up";

    public TestServer server() {
        return switch (this) {
            case POSTGRESQL -> PostgresServer.shared();
            case MARIADB -> MariaDbServer.shared();
            case MYSQL -> MySqlServer.shared();
            case FIREBIRD -> FirebirdServer.shared();
            case H2, SQLITE -> throw new IllegalStateException(this + " is a file.");
        };
    }

    public TestDatabase newDatabase(Path folder) {
        return switch (this) {
            case H2 -> TestDatabase.h2(folder);
            case SQLITE -> TestDatabase.sqlite(folder);
            default -> server().newDatabase();
        };
    }

    /** Returns a database whose other program has issued order 100. */
    public TestDatabase withNextIds(Path folder) {
        TestDatabase database = newDatabase(folder);
        database.execute(
                "CREATE TABLE NextIDs (TableName VARCHAR(40), NextID INTEGER)",
                "CREATE TABLE orders (id INTEGER NOT NULL PRIMARY KEY, customer VARCHAR(40))",
                "INSERT INTO NextIDs VALUES ('orders', 100)");
        return database;
    }

    public boolean isMySql() {
        return this == MARIADB || this == MYSQL;
    }

    /** Turns square brackets into the engine's quotes. */
    public String quoted(String sql) {
        return sql.replaceAll("[\\[\\]]", isMySql() ? "`" : "\"");
    }

    /** Creates a login without privileges, whose name no other test has. */
    public String newLogin(TestDatabase database, String name) {
        String login = name + "_" + database.name();
        database.execute("CREATE USER " + login + (isMySql() ? " IDENTIFIED BY '" : " PASSWORD '") + PASSWORD + "'");
        return login;
    }

    public TestDatabase as(String login, TestDatabase database) {
        return new TestDatabase(
                database.name(),
                server().address(database.name()) + "?user=" + login + "&password=" + PASSWORD
                        + (this == MYSQL ? "&permitMysqlScheme&allowPublicKeyRetrieval=true" : ""));
    }

    public static Settings.Builder orders() {
        return Settings.named("orders").link(new Link("nextids", "tablename", "ORDERS", "nextid", Link.Holds.LAST));
    }

    public static void assertRefused(Runnable call, RefusedException.Reason reason, String... texts) {
        assertThatThrownBy(call::run).isInstanceOfSatisfying(RefusedException.class, refusal -> {
            assertThat(refusal.reason()).as(refusal.getMessage()).isEqualTo(reason);
            Arrays.stream(texts)
                    .forEach(text -> assertThat(refusal.getMessage()).containsIgnoringCase(text));
        });
    }
}
