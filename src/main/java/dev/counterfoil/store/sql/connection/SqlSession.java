package dev.counterfoil.store.sql.connection;

import dev.counterfoil.model.Message;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.sql.Savepoint;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import org.jdbi.v3.core.ConnectionException;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.statement.Query;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.StatementCustomizer;
import org.jspecify.annotations.Nullable;

/**
 * One call's use of a connection. Statements take {@code ?} parameters, and every wait is bounded. A failure is thrown
 * as JDBI's, can be told apart with {@link Dialect#classify}, and is translated when it leaves {@link SqlSessions}.
 */
public final class SqlSession {
    /** A statement that takes no lock may be slow, and so is never given less than this. */
    private static final int LEAST_STATEMENT_SECONDS = 10;

    private static final int FETCH_SIZE = 5_000;

    private final Connection connection;
    private final JdbcUrl url;
    private final Optional<Message> syncedFolder;
    private final Dialect dialect;
    private final int waitSeconds;
    private final boolean maybeStale;
    private final @Nullable String login;
    private final @Nullable OwnSavepoint savepoint;
    private @Nullable Handle handle;
    private @Nullable String scope;
    private @Nullable LastStatements last;

    SqlSession(
            Connection connection,
            SqlSessions.Peer peer,
            Duration wait,
            boolean isPrivate,
            boolean maybeStale,
            @Nullable String login,
            @Nullable OwnSavepoint savepoint) {
        this.connection = connection;
        this.savepoint = savepoint;
        this.url = peer.url();
        this.syncedFolder = peer.syncedFolder();
        this.scope = isPrivate ? "" : null;
        this.dialect = peer.dialect();
        this.waitSeconds = seconds(wait);
        this.maybeStale = maybeStale;
        this.login = login;
    }

    static int seconds(Duration wait) {
        return (int) Math.max(1, (wait.toMillis() + 999) / 1000);
    }

    static int statementSeconds(int waitSeconds) {
        return Math.max(waitSeconds, LEAST_STATEMENT_SECONDS);
    }

    /** Returns the handle, for what the methods here do not cover. Only the socket's timeout bounds its statements. */
    public Handle handle() {
        Connection ready = connection();
        if (handle == null) {
            handle = SharedJdbi.open(ready);
        }
        return handle;
    }

    void closeHandle() {
        if (handle != null) {
            handle.close();
        }
    }

    /** Returns the connection, with auto-commit off.  */
    public Connection connection() {
        return unchecked(() -> {
            if (savepoint != null) {
                savepoint.set();
            }
            sendLast();
            return connection;
        });
    }

    /** Runs calls on the driver, whose failure is thrown as JDBI's. */
    public static <T> T unchecked(Step<T> step) {
        try {
            return step.run();
        } catch (SQLException e) {
            throw new ConnectionException(e);
        }
    }

    public JdbcUrl url() {
        return url;
    }

    /** As {@link LocalFiles#findSyncedFolder}, which was asked when the database first answered. */
    public Optional<Message> findSyncedFolder() {
        return syncedFolder;
    }

    /** Returns the URL, with the schema that a connection which is not ours may have been given since it was made. */
    JdbcUrl urlWithSchema() {
        return unchecked(() -> url.engine().withSchema(url, connection()));
    }

    /** Returns what tells this connection's tables from those of any other that the store is given. */
    public String scope() {
        if (scope == null) {
            scope = unchecked(() -> String.join(
                    "\n",
                    url.location(),
                    connection().getCatalog(),
                    connection().getSchema()));
        }
        return scope;
    }

    public Dialect dialect() {
        return dialect;
    }

    /** Returns the database login, or null for an embedded database. */
    public @Nullable String login() {
        return login;
    }

    /** Returns the database's clock. */
    public Instant now() {
        String query = "SELECT " + dialect.clock() + dialect.noTable();
        return dialect.instant(list(query, row -> row.getLong(1)).get(0));
    }

    /** Makes a query see the latest commits even if the transaction has an older snapshot. */
    public String current(String query) {
        return maybeStale ? query + dialect.currentRead() : query;
    }

    public <T> List<T> list(String query, RowReader<T> mapper, @Nullable Object... values) {
        return list(handle().createQuery(query), statementSeconds(waitSeconds), mapper, values);
    }

    public int update(String sql, @Nullable Object... values) {
        return run(handle().createUpdate(sql), statementSeconds(waitSeconds), values, statement -> statement.execute());
    }

    /** Reads up to {@code limit} rows, or all of them if that is 0. */
    public <T> List<T> first(int limit, String query, RowReader<T> mapper, @Nullable Object... values) {
        return list(handle().createQuery(query).setMaxRows(limit), statementSeconds(waitSeconds), mapper, values);
    }

    /** Hands over any number of rows without holding them, and returns how many. Only the socket's timeout bounds it. */
    public long stream(String query, RowTaker taker) {
        return handle().createQuery(query).setFetchSize(FETCH_SIZE).scanResultSet((rows, context) -> {
            try (context;
                    ResultSet row = rows.get()) {
                long count = 0;
                for (; row.next(); count++) {
                    taker.take(row);
                }
                return count;
            }
        });
    }

    public List<String> texts(String query, Object... values) {
        return list(query, row -> ColumnValues.text(row, 1), values);
    }

    /** Returns the first value of the first row, which is empty if there is none. */
    public String text(String query, Object... values) {
        return texts(query, values).stream().findFirst().orElse("");
    }

    public boolean exists(String query, Object... values) {
        return !first(1, query, row -> true, values).isEmpty();
    }

    /** Runs a statement of a kind that not every engine can prepare. */
    public boolean execute(String statement) {
        return unchecked(() -> {
            Jdbc.execute(connection(), statement);
            return true;
        });
    }

    /** Runs reads so that their failure does not spoil the transaction, and their locks do not pile up in it. */
    public <T> T apart(Step<T> reads) {
        return unchecked(
                !dialect.has(Dialect.Trait.FAILURE_SPOILS_TRANSACTION)
                        ? reads
                        : () -> {
                            Savepoint savepoint = connection().setSavepoint();
                            try {
                                return reads.run();
                            } finally {
                                connection().rollback(savepoint);
                                connection().releaseSavepoint(savepoint);
                            }
                        });
    }

    /** Tells whether the login may run a statement that changes nothing. */
    public boolean accepts(String statement) {
        try {
            return apart(() -> execute(statement));
        } catch (JdbiException e) {
            if (isDenied(e) || dialect.classify(e) == SqlProblem.MISSING_TABLE) {
                return false;
            }
            throw e;
        }
    }

    /** Runs reads {@linkplain #apart apart}, and returns nothing if the login may not make them. */
    public <T> Optional<T> findAllowed(Step<T> reads) {
        try {
            return Optional.of(apart(reads));
        } catch (JdbiException e) {
            if (isDenied(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    public boolean isDenied(JdbiException failure) {
        SqlProblem problem = dialect.classify(failure);
        return problem == SqlProblem.NOT_ALLOWED || problem == SqlProblem.READ_ONLY;
    }

    public String quote(String name) {
        return dialect.quote(name);
    }

    /** Runs an update that may queue for a lock, no longer than the call's wait. */
    public int lock(String sql, @Nullable Object... values) {
        return runPlain(sql, waitSeconds, values, PreparedStatement::executeUpdate);
    }

    /** Reads the one row of a statement that may queue for a lock. Where nothing was updated, Firebird gives NULLs. */
    public <T> Optional<T> lockAndRead(String query, RowReader<T> reader, Object... values) {
        return runPlain(savepoint == null ? query : savepoint.before(query), waitSeconds, values, statement -> {
            if (!statement.execute()) {
                // That was the savepoint's answer.
                statement.getMoreResults();
            }
            try (ResultSet row = statement.getResultSet()) {
                return row.next() && row.getObject(1) != null ? Optional.of(reader.read(row)) : Optional.empty();
            }
        });
    }

    /** The statements of every write do without JDBI, which would copy its configuration for each. */
    private <T> T runPlain(String sql, int seconds, @Nullable Object[] values, Execution<T> execution) {
        return unchecked(() -> {
            try (PreparedStatement statement = connection().prepareStatement(sql)) {
                bind(statement, values);
                Runnable done = dialect.bound(statement, seconds);
                try {
                    return execution.on(statement);
                } finally {
                    done.run();
                }
            }
        });
    }

    public <T> List<T> lockAndList(String query, RowReader<T> mapper, @Nullable Object... values) {
        return list(handle().createQuery(query), waitSeconds, mapper, values);
    }

    private <T> List<T> list(Query query, int seconds, RowReader<T> mapper, @Nullable Object[] values) {
        return run(
                query,
                seconds,
                values,
                statement -> statement.map((row, context) -> mapper.read(row)).list());
    }

    /** Runs a statement once for each item, in one round trip where the driver can. */
    public <T> void batch(String sql, List<T> items, Binder<T> binder) {
        if (items.isEmpty()) {
            return;
        }
        if (Thread.currentThread().isInterrupted()) {
            throw SqlFailures.interrupted();
        }
        try (PreparedStatement statement = connection().prepareStatement(sql)) {
            for (T item : items) {
                binder.bind(statement, item);
                if (items.size() > 1) {
                    statement.addBatch();
                }
            }
            Runnable done = dialect.bound(statement, statementSeconds(waitSeconds));
            try {
                if (items.size() > 1) {
                    statement.executeBatch();
                } else {
                    statement.executeUpdate();
                }
            } finally {
                done.run();
            }
        } catch (SQLException e) {
            throw new ConnectionException(e);
        }
    }

    /** Tells whether the engine takes several statements in one round trip, which {@link #endWith} needs. */
    public boolean sendsTogether() {
        return dialect.together(List.of(), false).isPresent();
    }

    /** Runs statements together with the commit, or else before whatever this session does next. */
    public void endWith(LastStatements statements) {
        connection();
        last = statements;
    }

    void sendLast() {
        if (last != null) {
            unchecked(() -> sendLast(false));
        }
    }

    /** Sends what was held back and one more statement, in one round trip. */
    void sendLastAnd(String statement) {
        last = (last == null ? LastStatements.NONE : last).and(statement);
        sendLast();
    }

    boolean hasLast() {
        return last != null;
    }

    /** Sends what was held back, and returns the server's warnings. */
    Optional<SQLWarning> sendLast(boolean commit) throws SQLException {
        LastStatements held = last;
        last = null;
        return held == null
                ? Optional.empty()
                : Optional.ofNullable(held.send(connection, dialect, statementSeconds(waitSeconds), commit));
    }

    /** Binds a statement's parameters in order. A null is a text. */
    public static void bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        bindAfter(statement, 0, values);
    }

    public static void bindAfter(PreparedStatement statement, int after, @Nullable Object... values)
            throws SQLException {
        for (int i = 0; i < values.length; i++) {
            set(statement, after + i + 1, values[i]);
        }
    }

    private static void set(PreparedStatement statement, int position, @Nullable Object value) throws SQLException {
        if (value == null) {
            statement.setNull(position, Types.VARCHAR);
        } else if (value instanceof String text) {
            statement.setString(position, text);
        } else if (value instanceof Long number) {
            statement.setLong(position, number);
        } else if (value == Null.NUMBER) {
            statement.setNull(position, Types.BIGINT);
        } else {
            statement.setObject(position, value);
        }
    }

    private <S extends SqlStatement<S>, T> T run(
            S statement, int seconds, @Nullable Object[] values, Function<S, T> execute) {
        List<Runnable> whenDone = new ArrayList<>(1);
        try (statement) {
            statement.addCustomizer(new StatementCustomizer() {
                @Override
                public void beforeExecution(PreparedStatement prepared, StatementContext context) throws SQLException {
                    bind(prepared, values);
                    whenDone.add(dialect.bound(prepared, seconds));
                }
            });
            return execute.apply(statement);
        } finally {
            whenDone.forEach(Runnable::run);
        }
    }

    public interface Step<T> {
        T run() throws SQLException;
    }

    public interface RowReader<T> {
        T read(ResultSet row) throws SQLException;
    }

    public interface RowTaker {
        void take(ResultSet row) throws SQLException;
    }

    private interface Execution<T> {
        T on(PreparedStatement statement) throws SQLException;
    }

    public interface Binder<T> {
        void bind(PreparedStatement statement, T item) throws SQLException;
    }

    /** A NULL that is not a text. */
    public enum Null {
        NUMBER
    }
}
