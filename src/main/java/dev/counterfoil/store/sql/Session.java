package dev.counterfoil.store.sql;

import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.sql.Types;
import java.time.Duration;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jdbi.v3.core.statement.SqlStatement;
import org.jdbi.v3.core.statement.StatementContext;
import org.jdbi.v3.core.statement.StatementCustomizer;
import org.jspecify.annotations.Nullable;

/**
 * One call's use of a connection. Statements take {@code ?} parameters, and every wait is bounded. A failure is thrown
 * as JDBI's, can be told apart with {@link Dialect#classify}, and is translated when it leaves {@link Sessions}.
 */
public final class Session {
    /** A statement that takes no lock may be slow, and so is never given less than this. */
    private static final int LEAST_PATIENCE_SECONDS = 10;

    private final Handle handle;
    private final Dialect dialect;
    private final int waitSeconds;
    private final boolean maybeStale;
    private final @Nullable String login;

    Session(Handle handle, Dialect dialect, Duration wait, boolean maybeStale, @Nullable String login) {
        this.handle = handle;
        this.dialect = dialect;
        this.waitSeconds = seconds(wait);
        this.maybeStale = maybeStale;
        this.login = login;
    }

    static int seconds(Duration wait) {
        return (int) Math.max(1, (wait.toMillis() + 999) / 1000);
    }

    static int patience(int waitSeconds) {
        return Math.max(waitSeconds, LEAST_PATIENCE_SECONDS);
    }

    /** Returns the handle, for what the methods here do not cover. Only the socket's timeout bounds its statements. */
    public Handle handle() {
        return handle;
    }

    /** Returns the connection, with auto-commit off. Throw its exceptions on as {@link #unchecked}. */
    public Connection connection() {
        return handle.getConnection();
    }

    /** Wraps a driver's exception so that it is translated like one of JDBI's. */
    public static RuntimeException unchecked(SQLException failure) {
        return new Jdbc.Failed(failure);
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
        return dialect.instant(list(query, (row, context) -> row.getLong(1)).get(0));
    }

    /** Makes a query see the latest commits even if the transaction has an older snapshot. */
    public String current(String query) {
        return maybeStale ? query + dialect.currentRead() : query;
    }

    public <T> List<T> list(String query, RowMapper<T> mapper, @Nullable Object... values) {
        return run(
                handle.createQuery(query),
                patience(waitSeconds),
                values,
                statement -> statement.map(mapper).list());
    }

    public int update(String sql, @Nullable Object... values) {
        return run(handle.createUpdate(sql), patience(waitSeconds), values, statement -> statement.execute());
    }

    /** Gives a statement of one's own no longer than the call's wait, and returns what to run once it is done. */
    public Runnable bound(PreparedStatement statement) throws SQLException {
        return dialect.bound(statement, waitSeconds);
    }

    /** Runs an update that may queue for a lock, no longer than the call's wait. */
    public int lock(String sql, @Nullable Object... values) {
        return run(handle.createUpdate(sql), waitSeconds, values, statement -> statement.execute());
    }

    <T> List<T> lockAndList(String query, RowMapper<T> mapper, @Nullable Object... values) {
        return run(
                handle.createQuery(query),
                waitSeconds,
                values,
                statement -> statement.map(mapper).list());
    }

    /** Runs a statement once for each item, in one round trip where the driver can. */
    <T> void batch(String sql, List<T> items, Binder<T> binder) {
        if (items.isEmpty()) {
            return;
        }
        try (PreparedStatement statement = handle.getConnection().prepareStatement(sql)) {
            if (items.size() == 1) {
                binder.bind(statement, items.get(0));
                Runnable done = dialect.bound(statement, patience(waitSeconds));
                try {
                    statement.executeUpdate();
                } finally {
                    done.run();
                }
                return;
            }
            for (T item : items) {
                binder.bind(statement, item);
                statement.addBatch();
            }
            statement.executeBatch();
        } catch (SQLException e) {
            throw new Jdbc.Failed(e);
        }
    }

    /** Binds a statement's parameters in order. A null is a text. */
    static void bind(PreparedStatement statement, @Nullable Object... values) throws SQLException {
        bindAfter(statement, 0, values);
    }

    static void bindAfter(PreparedStatement statement, int after, @Nullable Object... values) throws SQLException {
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
            for (int i = 0; i < values.length; i++) {
                Object value = values[i];
                statement.bind(i, (position, prepared, context) -> set(prepared, position, value));
            }
            statement.addCustomizer(new StatementCustomizer() {
                @Override
                public void beforeExecution(PreparedStatement prepared, StatementContext context) throws SQLException {
                    whenDone.add(dialect.bound(prepared, seconds));
                }
            });
            return execute.apply(statement);
        } finally {
            whenDone.forEach(Runnable::run);
        }
    }

    interface Binder<T> {
        void bind(PreparedStatement statement, T item) throws SQLException;
    }

    /** A NULL that is not a text. */
    enum Null {
        NUMBER
    }
}
