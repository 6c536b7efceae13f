package dev.counterfoil.store.sql.connection;

import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTimeoutException;
import java.sql.SQLWarning;
import java.sql.Savepoint;
import java.sql.Statement;
import java.time.Instant;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** What differs between engines. The defaults are standard SQL. */
public interface Dialect {

    Engine engine();

    /** Tells whether the database is run by a server, with logins, rather than inside this process. */
    default boolean isServer() {
        return true;
    }

    /** Quotes a name that is spelled as the catalogue spells it. */
    default String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Returns the clause, to follow ORDER BY, that keeps only the first rows. */
    default String limit(int rows) {
        return " OFFSET 0 ROWS FETCH NEXT " + rows + " ROWS ONLY";
    }

    /** Returns what begins the statement that makes a table for a moment, whose rows must reach no subscriber. */
    default String createScratchTable() {
        return "CREATE TABLE ";
    }

    /** Returns what follows the column list of a CREATE TABLE. */
    default String tableOptions() {
        return "";
    }

    /** Returns the type of a 64-bit whole number. */
    default String bigint() {
        return "BIGINT";
    }

    /** Returns the type of a text of up to this many code points that compares exactly. */
    String text(int length);

    String longText();

    default boolean hasPartialIndexes() {
        return false;
    }

    /**
     * Returns one text that runs these statements in one round trip, and then commits if asked to. The engine must stop
     * at the first that fails, and so never commit after a failure.
     */
    default Optional<String> together(List<String> statements, boolean commit) {
        return Optional.empty();
    }

    /** Returns an expression for the clock, in milliseconds since 1970. */
    String clock();

    /** Returns the moment that {@link #clock} gave. */
    default Instant instant(long clock) {
        return Instant.ofEpochMilli(clock);
    }

    /** Returns the FROM clause of a query that needs no table. */
    default String noTable() {
        return "";
    }

    /** Returns one statement that runs the update and gives these columns of the row, where the engine has one. */
    default Optional<String> returning(String table, String change, String condition, String columns) {
        return Optional.empty();
    }

    /** Queues for the rows, on an engine where an UPDATE that had to wait fails. */
    default void queueFor(SqlSession session, String table, String condition, Object... values) {}

    /** Returns the clause that makes a query see past an older snapshot, where a locked row may be newer than it. */
    default String currentRead() {
        return "";
    }

    /** Escapes text for {@code LIKE ? ESCAPE '!'}. */
    default String escapeLike(String text) {
        return text.replaceAll("[!%_]", "!$0");
    }

    /** Bounds one statement's waits, and returns what to run once it is done. */
    default Runnable bound(Statement statement, int seconds) throws SQLException {
        statement.setQueryTimeout(seconds);
        return () -> {};
    }

    /** Returns the setting that bounds lock waits, on an engine where {@link #bound} cannot. */
    default Optional<WaitSetting> waitSetting() {
        return Optional.empty();
    }

    /** Refuses a connection whose commits would be lost with the process. */
    default void requireDurable(Connection connection, boolean joined) throws SQLException {}

    /** Tells whether a commit that failed so is known to have written nothing. */
    default boolean refusesCommit(SqlProblem problem) {
        return problem == SqlProblem.CONFLICT || problem == SqlProblem.DUPLICATE;
    }

    /** Tells whether a statement that fails leaves its transaction unusable. */
    default boolean failureSpoilsTransaction() {
        return false;
    }

    /** Tells whether an update locks the whole database, and not only its rows. */
    default boolean locksEverything() {
        return false;
    }

    /** Tells whether a connection with auto-commit off has begun a transaction, and neither begins nor ends one. */
    default boolean isInTransaction(Connection connection) throws SQLException {
        // JDBC forbids this call during a transaction.
        boolean readOnly = connection.isReadOnly();
        return !Jdbc.attempt(() -> connection.setReadOnly(readOnly)) && !connection.isClosed();
    }

    /** Returns once the commit that was just made is on disk. */
    default void afterCommit(Connection connection) throws SQLException {}

    /** Fails if a warning about a commit means that it may not last. */
    default void requireConfirmed(@Nullable SQLWarning warnings) throws SQLException {}

    default void release(Connection connection, Savepoint savepoint) throws SQLException {
        connection.releaseSavepoint(savepoint);
    }

    /** Tells what a failure means. */
    default SqlProblem classify(Throwable failure) {
        SQLException error = SqlFailures.findSqlError(failure).orElse(null);
        if (error == null) {
            return SqlProblem.OTHER;
        }
        String state = Objects.toString(error.getSQLState(), "");
        SqlProblem problem = classify(state, error.getErrorCode(), error);
        if (problem != SqlProblem.OTHER) {
            return problem;
        }
        if (state.startsWith("08")) {
            return SqlProblem.DISCONNECTED;
        }
        if (state.startsWith("28")) {
            return SqlProblem.LOGIN_FAILED;
        }
        return error instanceof SQLTimeoutException ? SqlProblem.TIMEOUT : SqlProblem.OTHER;
    }

    SqlProblem classify(String state, int code, SQLException error);

    /** A session's lock timeout: the query that reads it, and the statement to which milliseconds are appended. */
    record WaitSetting(String query, String assignment) {}
}
