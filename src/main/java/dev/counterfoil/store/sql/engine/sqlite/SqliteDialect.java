package dev.counterfoil.store.sql.engine.sqlite;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.values.Engine;
import java.sql.Connection;
import java.sql.SQLException;
import java.util.Optional;

/** SQLite, where any update locks the whole file. */
final class SqliteDialect extends Dialect {
    private static final int LOCKED = 6;
    private static final int BUSY_SNAPSHOT = 517;

    SqliteDialect() {
        super(Engine.SQLITE, "TEXT", Trait.LIMIT, Trait.PARTIAL_INDEXES, Trait.RETURNING, Trait.LOCKS_EVERYTHING);
    }

    @Override
    public boolean isServer() {
        return false;
    }

    @Override
    public String text(int length) {
        return "TEXT";
    }

    @Override
    public String clock() {
        return "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)";
    }

    @Override
    public Optional<WaitSetting> waitSetting() {
        return Optional.of(new WaitSetting("PRAGMA busy_timeout", "PRAGMA busy_timeout = "));
    }

    @Override
    public boolean refusesCommit(SqlProblem problem) {
        return problem == SqlProblem.TIMEOUT || super.refusesCommit(problem);
    }

    /** A checkpoint is refused, as "locked", to a connection that has read or written in its transaction. */
    @Override
    public boolean isInTransaction(Connection connection) throws SQLException {
        try {
            Jdbc.execute(connection, "PRAGMA wal_checkpoint(PASSIVE)");
            return false;
        } catch (SQLException e) {
            if (e.getErrorCode() != LOCKED) {
                throw e;
            }
            return true;
        }
    }

    /** The driver gives no SQLState and only the main result code; the rest is in its message. */
    @Override
    protected SqlProblem classify(String state, int code, SQLException error) {
        String message = String.valueOf(error.getMessage());
        if (code == BUSY_SNAPSHOT || message.contains("SQLITE_BUSY_SNAPSHOT")) {
            return SqlProblem.CONFLICT;
        }
        return switch (code) {
            case 5, LOCKED -> SqlProblem.TIMEOUT;
            case 19 -> message.contains("UNIQUE constraint") ? SqlProblem.DUPLICATE : SqlProblem.OTHER;
            case 8 -> SqlProblem.READ_ONLY;
            case 11, 26 -> SqlProblem.DAMAGED;
            case 1 -> {
                if (message.contains("no such table")) {
                    yield SqlProblem.MISSING_TABLE;
                }
                yield message.contains("already exists") ? SqlProblem.ALREADY_EXISTS : SqlProblem.OTHER;
            }
            default -> SqlProblem.OTHER;
        };
    }
}
