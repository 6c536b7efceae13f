package dev.counterfoil.store.sql;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSession.RowReader;
import dev.counterfoil.store.sql.connection.SqlSessions;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Map;
import java.util.Optional;
import java.util.WeakHashMap;

/** Finds out whether a thread waits for a lock that one of its own open transactions holds. */
final class OwnLocks {

    private final SqlSessions sessions;

    /** The connections that each thread has joined. Whether they still hold anything is asked only after a wait. */
    @SuppressWarnings("ThreadLocalUsage") // One for each store, and it keeps no connection alive.
    private final ThreadLocal<Map<Connection, Dialect>> joined = ThreadLocal.withInitial(WeakHashMap::new);

    OwnLocks(SqlSessions sessions) {
        this.sessions = sessions;
    }

    void joined(Connection connection, Dialect dialect) {
        joined.get().put(connection, dialect);
    }

    Optional<Message> find(String nameKey) {
        return joined.get().entrySet().stream()
                .filter(caller -> holds(caller.getKey(), caller.getValue(), nameKey))
                .findFirst()
                .map(caller -> Message.of("database.own-lock"));
    }

    /** Taking a lock adds to the row's turn, so its holder sees a higher one than has been committed. */
    private boolean holds(Connection caller, Dialect dialect, String nameKey) {
        try {
            if (caller.isClosed() || caller.getAutoCommit() || !dialect.isInTransaction(caller)) {
                return false;
            }
            Map.Entry<String, Long> own =
                    sessions.join(caller, sessions.waitLimit(), session -> turns(session, nameKey));
            Map.Entry<String, Long> committed = sessions.read(session -> turns(session, nameKey));
            return (sessions.isPlain() || own.getKey().equals(committed.getKey()))
                    && own.getValue() > committed.getValue();
        } catch (SQLException | StoreFailure | CounterfoilException e) {
            // The caller is told that the database was busy, which is true whoever held it.
            return false;
        }
    }

    private static Map.Entry<String, Long> turns(SqlSession session, String nameKey) {
        String query = "SELECT COALESCE(SUM(turn + 1), 0) FROM counterfoil_counter";
        RowReader<Map.Entry<String, Long>> seen = row -> Map.entry(session.scope(), row.getLong(1));
        return (session.dialect().has(Dialect.Trait.LOCKS_EVERYTHING)
                        ? session.list(query, seen)
                        : session.list(query + " WHERE name_key = ?", seen, nameKey))
                .get(0);
    }
}
