package dev.counterfoil.store.sql.engine.firebird;

import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Engine;
import java.sql.SQLException;
import java.time.Duration;
import java.time.Instant;

/** Firebird 3 and later. */
final class FirebirdDialect extends Dialect {
    private static final long QUARTER_HOUR = Duration.ofMinutes(15).toMillis();

    private final boolean knowsZones;

    FirebirdDialect(int majorVersion) {
        super(
                Engine.FIREBIRD,
                "BLOB SUB_TYPE TEXT CHARACTER SET UTF8",
                Trait.RETURNING,
                Trait.CANCEL_BY_TIMER,
                Trait.ONE_WAY_INDEXES);
        knowsZones = majorVersion >= 4;
    }

    @Override
    public String text(int length) {
        return "VARCHAR(" + length + ") CHARACTER SET UTF8";
    }

    @Override
    public String clock() {
        String epoch = knowsZones ? "TIMESTAMP '1970-01-01 00:00:00 +00:00'" : "TIMESTAMP '1970-01-01 00:00:00'";
        return "CAST(DATEDIFF(MILLISECOND FROM " + epoch + " TO CURRENT_TIMESTAMP) AS BIGINT)";
    }

    /** Firebird 3 tells local time and not its zone, so the offset is taken to be the nearest quarter of an hour. */
    @Override
    public Instant instant(long clock) {
        long quarters = knowsZones ? 0 : Math.round((clock - System.currentTimeMillis()) / (double) QUARTER_HOUR);
        return Instant.ofEpochMilli(clock - quarters * QUARTER_HOUR);
    }

    @Override
    public String noTable() {
        return " FROM RDB$DATABASE";
    }

    /** An UPDATE that waits fails when the holder commits, even at READ COMMITTED; a locking read goes on. */
    @Override
    public void queueFor(SqlSession session, String table, String condition, Object... values) {
        session.lockAndList("SELECT 1 FROM " + table + " WHERE " + condition + " WITH LOCK", row -> 1, values);
    }

    @Override
    protected SqlProblem classify(String state, int code, SQLException error) {
        return switch (code) {
            case 335544794, 335544510 -> SqlProblem.TIMEOUT;
            case 335544665, 335544349 -> SqlProblem.DUPLICATE;
            case 335544352 -> SqlProblem.NOT_ALLOWED;
            case 335544361, 335544765 -> SqlProblem.READ_ONLY;
            case 335544721, 335544726, 335544727, 335544856, 335544528 -> SqlProblem.DISCONNECTED;
            // A racing CREATE fails on the unique indexes of the system tables.
            case 335544351 ->
                String.valueOf(error.getMessage()).matches("(?s).*(RDB\\$INDEX_\\d|already exists).*")
                        ? SqlProblem.ALREADY_EXISTS
                        : byState(state);
            case 335544472 -> SqlProblem.LOGIN_FAILED;
            case 335544344 -> SqlProblem.MISSING_DATABASE;
            default -> byState(state);
        };
    }

    private static SqlProblem byState(String state) {
        return switch (state) {
            case "40001" -> SqlProblem.CONFLICT;
            case "42S02" -> SqlProblem.MISSING_TABLE;
            case "42S01", "42S11" -> SqlProblem.ALREADY_EXISTS;
            case "28000" -> SqlProblem.NOT_ALLOWED;
            default -> SqlProblem.OTHER;
        };
    }
}
