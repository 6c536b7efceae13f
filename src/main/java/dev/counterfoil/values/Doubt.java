package dev.counterfoil.values;

import dev.counterfoil.model.Message;
import org.jspecify.annotations.Nullable;

/**
 * Why a counter was not compared with the columns that it fills.
 *
 * @param sql what would let it be compared, or null
 * @param likelyColumn the {@code table.column} that its name suggests, or null
 */
public record Doubt(
        Kind kind,
        Message why,
        @Nullable String sql,
        @Nullable String likelyColumn) {
    /** What stood in the way. */
    public enum Kind {
        /** The login may not look, or a lock kept it from looking. */
        HINDERED,
        /** No login could tell, until an admin says more. */
        UNKNOWN,
        /** Its column ends among the values that the server holds in memory, and it is not known how far those are used. */
        CACHED
    }

    public static Doubt hindered(Message why, @Nullable String sql) {
        return new Doubt(Kind.HINDERED, why, sql, null);
    }

    public static Doubt unknown(Message why) {
        return new Doubt(Kind.UNKNOWN, why, null, null);
    }
}
