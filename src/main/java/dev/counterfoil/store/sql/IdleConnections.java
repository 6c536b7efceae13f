package dev.counterfoil.store.sql;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Connections to a database in this process, kept for the next call. They keep the database open. */
final class IdleConnections implements Source {
    private final Opener opener;
    private final Deque<Connection> idle = new ArrayDeque<>();
    private boolean closed;

    IdleConnections(Opener opener) {
        this.opener = opener;
    }

    @Override
    public Connection take(Duration wait) throws SQLException {
        for (Connection kept = poll(); kept != null; kept = poll()) {
            if (!kept.isClosed()) {
                return kept;
            }
        }
        return Source.ready(opener.open());
    }

    synchronized @Nullable Connection poll() {
        return idle.poll();
    }

    @Override
    public synchronized void giveBack(Connection connection, boolean sound) {
        idle.push(connection);
        if (!sound || closed) {
            clear();
        }
    }

    synchronized void clear() {
        for (Connection kept = poll(); kept != null; kept = poll()) {
            Jdbc.attempt(kept::close);
        }
    }

    @Override
    public synchronized void close() {
        closed = true;
        clear();
    }

    interface Opener {
        Connection open() throws SQLException;
    }
}
