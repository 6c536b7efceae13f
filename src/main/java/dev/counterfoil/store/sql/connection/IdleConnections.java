package dev.counterfoil.store.sql.connection;

import java.io.IOException;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import org.jspecify.annotations.Nullable;

/** Connections to a database in this process, kept for the next call. They keep the database open. */
public final class IdleConnections implements ConnectionSource {
    private final Opener opener;
    private final Deque<Connection> idle = new ArrayDeque<>();

    private boolean closed;

    public IdleConnections(Opener opener) {
        this.opener = opener;
    }

    @Override
    public Connection take(Duration wait) throws SQLException {
        for (Connection kept = poll(); kept != null; kept = poll()) {
            if (!kept.isClosed()) {
                return kept;
            }
        }
        return opener.open();
    }

    private synchronized @Nullable Connection poll() {
        return idle.poll();
    }

    @Override
    public synchronized void giveBack(Connection connection, boolean sound) {
        idle.push(connection);
        if (!sound || closed) {
            clear();
        }
    }

    /** Returns how many connections are idle. */
    public synchronized int count() {
        return idle.size();
    }

    /** Does some upkeep on an idle connection, if there is one. The book is as good without it. */
    public synchronized void tend(Upkeep upkeep) {
        try {
            if (!idle.isEmpty()) {
                upkeep.run(idle.getFirst());
            }
        } catch (SQLException | IOException e) {
            // The next call will meet whatever is wrong, and report it.
        }
    }

    public synchronized void clear() {
        idle.forEach(kept -> Jdbc.attempt(kept::close));
        idle.clear();
    }

    @Override
    public synchronized void close() {
        closed = true;
        clear();
    }

    public interface Upkeep {
        void run(Connection connection) throws SQLException, IOException;
    }

    public interface Opener {
        Connection open() throws SQLException;
    }
}
