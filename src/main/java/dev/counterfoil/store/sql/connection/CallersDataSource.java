package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.SQLTransientConnectionException;
import java.time.Duration;
import java.util.List;
import java.util.Map;
import java.util.NoSuchElementException;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import javax.sql.DataSource;
import org.jspecify.annotations.Nullable;

/** The caller's data source, which stays the caller's to close. */
public final class CallersDataSource implements ConnectionSource {
    private static final Set<String> POOLS = Set.of(
            "com.zaxxer.hikari.HikariDataSource",
            "org.apache.commons.dbcp2.BasicDataSource",
            "org.apache.tomcat.jdbc.pool.DataSource");

    private static final long MOMENT_NANOS = Duration.ofMillis(500).toNanos();

    private final DataSource dataSource;
    private final boolean plain;

    /** Since when each thread has been waiting for a connection. */
    private final Map<Thread, Long> waiting = new ConcurrentHashMap<>();

    private volatile @Nullable Long lastRefused;

    public CallersDataSource(DataSource dataSource, List<? extends JdbcEngine> engines) {
        this.dataSource = dataSource;
        String type = dataSource.getClass().getName();
        plain = POOLS.contains(type)
                || engines.stream()
                        .flatMap(engine -> engine.drivers().stream())
                        .anyMatch(driver -> type.startsWith(driver.substring(0, driver.lastIndexOf('.') + 1)));
    }

    @Override
    public Connection take(Duration wait) throws SQLException {
        waiting.put(Thread.currentThread(), System.nanoTime());
        try {
            return dataSource.getConnection();
        } catch (SQLException e) {
            if (saysExhausted(e)) {
                lastRefused = System.nanoTime();
                throw SqlFailures.poolExhausted();
            }
            throw e;
        } finally {
            waiting.remove(Thread.currentThread());
        }
    }

    /** Knows how HikariCP, Commons DBCP and Tomcat's pool say so. A pool that could not connect gives the cause. */
    private static boolean saysExhausted(SQLException failure) {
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

    /** All but a known pool or a driver's own class may choose its database by the thread that asks, or lend that thread's transaction. */
    @Override
    public boolean isPlain() {
        return plain;
    }

    @Override
    public boolean isExhausted() {
        long now = System.nanoTime();
        Long refused = lastRefused;
        return (refused != null && now - refused < MOMENT_NANOS)
                || (POOLS.contains(dataSource.getClass().getName())
                        && waiting.values().stream().anyMatch(since -> now - since > MOMENT_NANOS));
    }

    @Override
    public void close() {}
}
