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
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What differs between engines. The defaults are standard SQL. */
public abstract class Dialect {
    /** Where an engine differs from the standard by a yes or no. */
    public enum Trait {
        /** It has {@code LIMIT} in place of {@code FETCH NEXT}. */
        LIMIT,
        PARTIAL_INDEXES,
        /** An update can end in {@code RETURNING}. */
        RETURNING,
        /** The driver's query timeout does not serve, so a timer cancels a statement that waits too long. */
        CANCEL_BY_TIMER,
        /** A statement that fails leaves its transaction unusable. */
        FAILURE_SPOILS_TRANSACTION,
        /** An update locks the whole database, and not only its rows. */
        LOCKS_EVERYTHING,
        /** A savepoint cannot be released, and ends with its transaction. */
        KEEPS_SAVEPOINTS,
        /** All sessions draw on one cache of a sequence's values, so that its next value cannot be read. */
        SHARED_CACHE,
        /** An index finds a column's lowest value at once, but not its highest. */
        ONE_WAY_INDEXES,
        /** The catalogue leaves out the tables on which the login has no privilege. */
        HIDES_TABLES,
        OWN_SCHEMA_ONLY
    }

    private final Engine engine;
    private final String longText;
    private final Set<Trait> traits;

    protected Dialect(Engine engine, String longText, Trait... traits) {
        this.engine = engine;
        this.longText = longText;
        this.traits = Set.of(traits);
    }

    public Engine engine() {
        return engine;
    }

    public boolean has(Trait trait) {
        return traits.contains(trait);
    }

    /** Tells whether the database is run by a server, with logins, rather than inside this process. */
    public boolean isServer() {
        return true;
    }

    /** Quotes a name that is spelled as the catalogue spells it. */
    public String quote(String name) {
        return '"' + name.replace("\"", "\"\"") + '"';
    }

    /** Writes a text into a statement that someone else will run. */
    public String literal(String text) {
        return "'" + text.replace("'", "''") + "'";
    }

    /** Returns the clause, to follow ORDER BY, that keeps only the first rows. */
    public String limit(int rows) {
        return has(Trait.LIMIT) ? " LIMIT " + rows : " OFFSET 0 ROWS FETCH NEXT " + rows + " ROWS ONLY";
    }

    /** Returns what begins the statement that makes a table for a moment, whose rows must reach no subscriber. */
    public String createScratchTable() {
        return "CREATE TABLE ";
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

    /** Returns the type of a text of any length. */
    public String longText() {
        return longText;
    }

    /**
     * Returns one text that runs these statements in one round trip, and then commits if asked to. The engine must stop
     * at the first that fails, and so never commit after a failure.
     */
    public Optional<String> together(List<String> statements, boolean commit) {
        return Optional.empty();
    }

    /** Returns an expression for the clock, in milliseconds since 1970. */
    public abstract String clock();

    /** Returns an expression for the database's {@linkplain dev.counterfoil.store.Reading#origin origin}, where it can tell. */
    public Optional<String> origin() {
        return Optional.empty();
    }

    /** Returns the moment that {@link #clock} gave. */
    public Instant instant(long clock) {
        return Instant.ofEpochMilli(clock);
    }

    /** Returns the FROM clause of a query that needs no table. */
    public String noTable() {
        return "";
    }

    /** Returns one statement that runs the update and gives these columns of the row, where the engine has one. */
    public Optional<String> returning(String table, String change, String condition, String columns) {
        return has(Trait.RETURNING)
                ? Optional.of("UPDATE " + table + " SET " + change + " WHERE " + condition + " RETURNING " + columns)
                : Optional.empty();
    }

    /** Queues for the rows, on an engine where an UPDATE that had to wait fails. */
    public void queueFor(SqlSession session, String table, String condition, Object... values) {}

    /** Returns the clause that makes a query see past an older snapshot, where a locked row may be newer than it. */
    public String currentRead() {
        return "";
    }

    /** Escapes text for {@code LIKE ? ESCAPE '!'}. */
    public String escapeLike(String text) {
        return text.replaceAll("[!%_]", "!$0");
    }

    /** Bounds one statement's waits, and returns what to run once it is done. */
    public Runnable bound(Statement statement, int seconds) throws SQLException {
        if (has(Trait.CANCEL_BY_TIMER)) {
            return CancelTimer.start(statement, seconds);
        }
        if (waitSetting().isEmpty()) {
            statement.setQueryTimeout(seconds);
        }
        return () -> {};
    }

    /** Returns the setting that bounds lock waits, on an engine where {@link #bound} cannot. */
    public Optional<WaitSetting> waitSetting() {
        return Optional.empty();
    }

    /** Refuses a connection whose commits would be lost with the process. */
    public void requireDurable(Connection connection, boolean joined) throws SQLException {}

    /** Tells whether a commit that failed so is known to have written nothing. */
    public boolean refusesCommit(SqlProblem problem) {
        return problem == SqlProblem.CONFLICT || problem == SqlProblem.DUPLICATE;
    }

    /** Tells whether a connection with auto-commit off has begun a transaction, and neither begins nor ends one. */
    public boolean isInTransaction(Connection connection) throws SQLException {
        // JDBC forbids this call during a transaction.
        boolean readOnly = connection.isReadOnly();
        return !Jdbc.attempt(() -> connection.setReadOnly(readOnly)) && !connection.isClosed();
    }

    /** Returns once the commit that was just made is on disk. */
    public void afterCommit(Connection connection) throws SQLException {}

    /** Fails if a warning about a commit means that it may not last. */
    public void requireConfirmed(@Nullable SQLWarning warnings) throws SQLException {}

    /** Tells whether a savepoint can be set and released within the texts of other statements. */
    public boolean takesSavepointAlong(Connection connection) throws SQLException {
        return false;
    }

    public void release(Connection connection, Savepoint savepoint) throws SQLException {
        if (!has(Trait.KEEPS_SAVEPOINTS)) {
            connection.releaseSavepoint(savepoint);
        }
    }

    /** Tells what a failure means. */
    public SqlProblem classify(Throwable failure) {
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

    protected abstract SqlProblem classify(String state, int code, SQLException error);

    /** A session's lock timeout: the query that reads it, and the statement to which milliseconds are appended. */
    public record WaitSetting(String query, String assignment) {}
}
