package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Collections;
import java.util.Map;
import java.util.Objects;
import java.util.WeakHashMap;

/** Bounds a connection's waits for one call, without a round trip where it can. */
final class WaitLimits {
    private static final int SOCKET_GRACE_SECONDS = 5;

    private final Map<Connection, Integer> lockTimeouts = Collections.synchronizedMap(new WeakHashMap<>());

    /** Returns the step that leaves a connection that is not private as it was found. */
    Jdbc.Step bound(Connection connection, Dialect dialect, Duration wait, boolean isPrivate) throws SQLException {
        int seconds = SqlSession.seconds(wait);
        Dialect.WaitSetting setting = dialect.waitSetting().orElse(null);
        if (setting == null) {
            int before = connection.getNetworkTimeout();
            connection.setNetworkTimeout(
                    Runnable::run, (SqlSession.statementSeconds(seconds) + SOCKET_GRACE_SECONDS) * 1000);
            return () -> connection.setNetworkTimeout(Runnable::run, before);
        }
        String assignment = setting.assignment() + seconds * 1000;
        if (isPrivate) {
            if (!Objects.equals(lockTimeouts.put(Jdbc.physical(connection), seconds), seconds)) {
                Jdbc.execute(connection, assignment);
            }
            return () -> {};
        }
        long before = Jdbc.number(connection, setting.query());
        Jdbc.execute(connection, assignment);
        return () -> Jdbc.execute(connection, setting.assignment() + before);
    }
}
