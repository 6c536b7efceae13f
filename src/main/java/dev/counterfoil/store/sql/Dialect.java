package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.Savepoint;
import java.sql.Statement;
import java.time.Instant;
import java.util.Objects;
import java.util.Optional;

/** What differs between engines. The defaults are standard SQL. */
public abstract class Dialect {
    Dialect() {}

    /** Returns the dialect of the engine that a connection says it leads to, or refuses an engine that has none. */
    static Dialect of(Connection connection) throws SQLException {
        DatabaseMetaData about = connection.getMetaData();
        String product = about.getDatabaseProductName();
        return switch (product.startsWith("Firebird") ? "Firebird" : product) {
            case "H2" -> new H2Dialect(about.getURL());
            case "PostgreSQL" -> new PostgresDialect();
            case "MariaDB", "MySQL" ->
                new MySqlDialect(about.getDatabaseProductVersion().contains("MariaDB") ? Engine.MARIADB : Engine.MYSQL);
            case "SQLite" -> new SqliteDialect();
            case "Firebird" -> new FirebirdDialect(about.getDatabaseMajorVersion());
            case "Microsoft SQL Server" -> new SqlServerDialect();
            case "Oracle" -> new OracleDialect();
            default -> throw new InvalidInputException("Counterfoil does not work with " + product + " databases.");
        };
    }

    public abstract Engine engine();

    /** Tells whether the database is run by a server, with logins, rather than inside this process. */
    public boolean isServer() {
        return true;
    }

    /** Quotes a name that is spelled as the catalogue spells it. */
    public String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Returns the clause, to follow ORDER BY, that keeps only the first rows. */
    public String limit(int rows) {
        return " OFFSET 0 ROWS FETCH NEXT " + rows + " ROWS ONLY";
    }

    /** Returns what follows the column list of a CREATE TABLE. */
    public String tableOptions() {
        return "";
    }

    /** Returns the type of a 64-bit whole number. */
    public String bigint() {
        return "BIGINT";
    }

    /** Returns the type of a text of up to this many code points that compares exactly. */
    public abstract String text(int length);

    abstract String longText();

    boolean hasPartialIndexes() {
        return false;
    }

    /** Tells whether every connection sends two statements joined by a semicolon in one round trip. */
    boolean takesTwoStatements() {
        return false;
    }

    /** Returns an expression for the clock, in milliseconds since 1970. */
    abstract String clock();

    /** Returns the moment that {@link #clock} gave. */
    Instant instant(long clock) {
        return Instant.ofEpochMilli(clock);
    }

    /** Returns the FROM clause of a query that needs no table. */
    String noTable() {
        return "";
    }

    /** Returns one statement that runs the update and gives these columns of the row, where the engine has one. */
    Optional<String> returning(String table, String change, String condition, String columns) {
        return Optional.empty();
    }

    /** Queues for the rows, on an engine where an UPDATE that had to wait fails. */
    public void queueFor(Session session, String table, String condition, Object... values) {}

    /** Returns the clause that makes a query see past an older snapshot, where a locked row may be newer than it. */
    String currentRead() {
        return "";
    }

    /** Escapes text for {@code LIKE ? ESCAPE '!'}. */
    String escapeLike(String text) {
        return text.replaceAll("[!%_]", "!$0");
    }

    /** Bounds one statement's waits, and returns what to run once it is done. */
    Runnable bound(Statement statement, int seconds) throws SQLException {
        statement.setQueryTimeout(seconds);
        return () -> {};
    }

    /** Returns the setting that bounds lock waits, on an engine where {@link #bound} cannot. */
    Optional<WaitSetting> waitSetting() {
        return Optional.empty();
    }

    /** Refuses a connection whose commits would be lost with the process. */
    void requireDurable(Connection connection, boolean joined) throws SQLException {}

    /** Returns once the commit that was just made is on disk. */
    void afterCommit(Connection connection) throws SQLException {}

    void release(Connection connection, Savepoint savepoint) throws SQLException {
        connection.releaseSavepoint(savepoint);
    }

    /** Tells what a failure means. */
    public final Problem classify(Throwable failure) {
        SQLException error = Failures.findSqlError(failure).orElse(null);
        if (error == null) {
            return Problem.OTHER;
        }
        String state = Objects.toString(error.getSQLState(), "");
        Problem problem = classify(state, error.getErrorCode(), error);
        if (problem != Problem.OTHER) {
            return problem;
        }
        if (state.startsWith("08")) {
            return Problem.DISCONNECTED;
        }
        if (state.startsWith("28")) {
            return Problem.LOGIN_FAILED;
        }
        return error instanceof SQLTimeoutException ? Problem.TIMEOUT : Problem.OTHER;
    }

    abstract Problem classify(String state, int code, SQLException error);

    /** A session's lock timeout: the query that reads it, and the statement to which milliseconds are appended. */
    record WaitSetting(String query, String assignment) {}
}
