package dev.counterfoil.store.sql;

import java.io.IOException;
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
    synchronized int count() {
        return idle.size();
    }

    /** Does some upkeep on an idle connection, if there is one. The book is as good without it. */
    synchronized void tend(Upkeep upkeep) {
        try {
            if (!idle.isEmpty()) {
                upkeep.run(idle.getFirst());
            }
        } catch (SQLException | IOException e) {
            // The next call will meet whatever is wrong, and report it.
        }
    }

    synchronized void clear() {
        idle.forEach(kept -> Jdbc.attempt(kept::close));
        idle.clear();
    }

    @Override
    public synchronized void close() {
        closed = true;
        clear();
    }

    interface Upkeep {
        void run(Connection connection) throws SQLException, IOException;
    }

    interface Opener {
        Connection open() throws SQLException;
    }
}
