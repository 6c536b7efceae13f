package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import org.jspecify.annotations.Nullable;

/**
 * The savepoint under which a call works in its caller's transaction. Where the engine allows it, it is set and released in the
 * round trips of the call's own statements, since each further one keeps the counter locked for longer.
 */
final class OwnSavepoint {
    private static final String SET = "SAVEPOINT counterfoil_own_call";
    private static final String RELEASE = "RELEASE " + SET;

    private final Connection connection;
    private final Dialect dialect;
    private final @Nullable Savepoint driversOwn;
    private boolean set;

    OwnSavepoint(Connection connection, Dialect dialect) throws SQLException {
        this.connection = connection;
        this.dialect = dialect;
        set = !dialect.takesSavepointAlong(connection);
        driversOwn = set ? connection.setSavepoint() : null;
    }

    /** Returns a statement with the savepoint in front, unless that has been set. */
    String before(String statement) {
        boolean first = !set;
        set = true;
        return first ? SET + "; " + statement : statement;
    }

    /** Sets it now, unless it has been. */
    void set() throws SQLException {
        if (!set) {
            set = true;
            Jdbc.execute(connection, SET);
        }
    }

    /** Sends what the session holds back, and keeps all that it did. */
    void release(SqlSession session) throws SQLException {
        if (driversOwn != null) {
            session.sendLast();
            dialect.release(connection, driversOwn);
        } else if (set) {
            session.sendLastAnd(RELEASE);
        }
    }

    void rollBack() throws SQLException {
        if (driversOwn != null) {
            connection.rollback(driversOwn);
            Jdbc.attempt(() -> dialect.release(connection, driversOwn));
        } else if (set) {
            Jdbc.execute(connection, "ROLLBACK TO " + SET + "; " + RELEASE);
        }
    }
}
