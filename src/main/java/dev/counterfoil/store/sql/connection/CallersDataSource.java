package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.NoSuchElementException;
import java.util.concurrent.atomic.AtomicInteger;
import javax.sql.DataSource;

/** The caller's data source, which stays the caller's to close. */
public final class CallersDataSource implements ConnectionSource {
    private final DataSource dataSource;
    private final AtomicInteger waiting = new AtomicInteger();

    public CallersDataSource(DataSource dataSource) {
        this.dataSource = dataSource;
    }

    @Override
    public Connection take(Duration wait) throws SQLException {
        waiting.incrementAndGet();
        try {
            return dataSource.getConnection();
        } catch (SQLException e) {
            if (isExhausted(e)) {
                throw SqlFailures.poolExhausted();
            }
            throw e;
        } finally {
            waiting.decrementAndGet();
        }
    }

    /** Knows how HikariCP, Commons DBCP and Tomcat's pool say so. A pool that could not connect gives the cause. */
    private static boolean isExhausted(SQLException failure) {
        return failure.getSQLState() == null
                && (failure.getCause() instanceof NoSuchElementException
                        || failure.getClass().getSimpleName().equals("PoolExhaustedException")
                        || (failure instanceof SQLTransientConnectionException && failure.getCause() == null));
    }

    @Override
    public void giveBack(Connection connection, boolean sound) {
        if (!sound) {
            Jdbc.attempt(() -> connection.abort(Runnable::run));
        }
        Jdbc.attempt(connection::close);
    }

    @Override
    public boolean isPrivate() {
        return false;
    }

    /** Any other class may choose its database by the thread that asks, or lend that thread's transaction. */
    @Override
    public boolean isPlain() {
        return dataSource.getClass().getName().equals("com.zaxxer.hikari.HikariDataSource");
    }

    @Override
    public boolean isAwaited() {
        return waiting.get() > 0;
    }

    @Override
    public void close() {}
}
