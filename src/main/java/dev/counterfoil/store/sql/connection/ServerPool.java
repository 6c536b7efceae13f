package dev.counterfoil.store.sql.connection;

import com.zaxxer.hikari.HikariConfig;
import com.zaxxer.hikari.pool.HikariPool;
import java.io.PrintWriter;
import java.net.SocketTimeoutException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLFeatureNotSupportedException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.concurrent.atomic.AtomicReference;
import java.util.logging.Logger;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** A pool of connections to a server, started once the server has answered. */
final class ServerPool implements ConnectionSource {
    private static final int SIZE = 16;

    private final Connector connector;
    private final AtomicReference<@Nullable Connection> first = new AtomicReference<>();
    private volatile @Nullable HikariPool pool;
    private boolean closed;

    ServerPool(Connector connector) {
        this.connector = connector;
    }

    @Override
    public Connection take(Duration wait) throws SQLException {
        HikariPool started = pool;
        if (started == null) {
            // Connecting here reports a wrong address or password at once, where the pool would keep trying.
            started = start(connector.open());
        }
        try {
            return started.getConnection(Math.max(wait.toMillis(), 2000));
        } catch (SQLTransientConnectionException e) {
            if (e.getCause() instanceof SQLException cause) {
                throw cause;
            }
            if (started.getActiveConnections() < SIZE) {
                throw new SQLException("No answer", "08001", new SocketTimeoutException());
            }
            throw SqlFailures.poolExhausted();
        }
    }

    private synchronized HikariPool start(Connection connection) throws SQLException {
        if (closed) {
            connection.close();
            throw SqlFailures.closed();
        }
        HikariPool started = pool;
        if (started != null) {
            connection.close();
            return started;
        }
        first.set(connection);
        HikariConfig config = new HikariConfig();
        config.setPoolName("counterfoil");
        config.setDataSource(new Feed());
        config.setAutoCommit(false);
        config.setMaximumPoolSize(SIZE);
        config.setMinimumIdle(0);
        config.setIdleTimeout(Duration.ofMinutes(2).toMillis());
        config.setValidationTimeout(2000);
        config.setInitializationFailTimeout(-1);
        config.validate();
        started = new HikariPool(config);
        pool = started;
        return started;
    }

    @Override
    public void giveBack(Connection connection, boolean sound) {
        HikariPool started = pool;
        if (!sound && started != null) {
            // What broke one connection has most likely broken the idle ones too.
            started.softEvictConnections();
        }
        Jdbc.attempt(connection::close);
    }

    @Override
    public synchronized void close() {
        closed = true;
        HikariPool started = pool;
        try {
            if (started != null) {
                started.shutdown();
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
        }
        Connection unused = first.getAndSet(null);
        if (unused != null) {
            Jdbc.attempt(unused::close);
        }
    }

    /** The connector in the shape that the pool asks for. */
    private final class Feed implements DataSource {
        @Override
        public Connection getConnection() throws SQLException {
            Connection made = first.getAndSet(null);
            return made == null ? connector.open() : made;
        }

        @Override
        public Connection getConnection(String login, String password) throws SQLException {
            throw new SQLFeatureNotSupportedException();
        }

        @Override
        public @Nullable PrintWriter getLogWriter() {
            return null;
        }

        @Override
        public void setLogWriter(PrintWriter out) {}

        @Override
        public void setLoginTimeout(int seconds) {}

        @Override
        public int getLoginTimeout() {
            return 0;
        }

        @Override
        public Logger getParentLogger() throws SQLFeatureNotSupportedException {
            throw new SQLFeatureNotSupportedException();
        }

        @Override
        public <T> T unwrap(Class<T> type) throws SQLException {
            throw new SQLFeatureNotSupportedException();
        }

        @Override
        public boolean isWrapperFor(Class<?> type) {
            return false;
        }
    }
}
