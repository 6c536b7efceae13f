package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.Optional;

/** SQLite, where any update locks the whole file. */
final class SqliteDialect extends Dialect {
    private static final int BUSY_SNAPSHOT = 517;

    @Override
    public Engine engine() {
        return Engine.SQLITE;
    }

    @Override
    public boolean isServer() {
        return false;
    }

    @Override
    public String limit(int rows) {
        return " LIMIT " + rows;
    }

    @Override
    public String text(int length) {
        return "TEXT";
    }

    @Override
    String longText() {
        return "TEXT";
    }

    @Override
    boolean hasPartialIndexes() {
        return true;
    }

    @Override
    String clock() {
        return "CAST(round((julianday('now') - 2440587.5) * 86400000) AS INTEGER)";
    }

    @Override
    Optional<String> returning(String table, String change, String condition, String columns) {
        return Optional.of("UPDATE " + table + " SET " + change + " WHERE " + condition + " RETURNING " + columns);
    }

    @Override
    Runnable bound(Statement statement, int seconds) {
        return () -> {};
    }

    @Override
    Optional<WaitSetting> waitSetting() {
        return Optional.of(new WaitSetting("PRAGMA busy_timeout", "PRAGMA busy_timeout = "));
    }

    /** The driver gives no SQLState and only the main result code; the rest is in its message. */
    @Override
    Problem classify(String state, int code, SQLException error) {
        String message = String.valueOf(error.getMessage());
        if (code == BUSY_SNAPSHOT || message.contains("SQLITE_BUSY_SNAPSHOT")) {
            return Problem.CONFLICT;
        }
        return switch (code) {
            case 5, 6 -> Problem.TIMEOUT;
            case 19 -> message.contains("UNIQUE constraint") ? Problem.DUPLICATE : Problem.OTHER;
            case 8 -> Problem.READ_ONLY;
            case 11, 26 -> Problem.DAMAGED;
            case 1 -> {
                if (message.contains("no such table")) {
                    yield Problem.MISSING_TABLE;
                }
                yield message.contains("already exists") ? Problem.ALREADY_EXISTS : Problem.OTHER;
            }
            default -> Problem.OTHER;
        };
    }
}
