package dev.counterfoil.values;

import dev.counterfoil.model.Entry;
import org.jspecify.annotations.Nullable;

/**
 * Consecutive values of a period that are accounted for in the same way.
 *
 * @param kind how
 * @param count how many values, on the counter's step
 * @param first the lowest value's text
 * @param last the highest value's text
 * @param cause the entry that made it so, with who, when and why; null for issued numbers
 */
public record Range(
        Kind kind,

        long count,
        String first,
        String last,
        @Nullable Entry cause) {
    /** How values are accounted for. */
    public enum Kind {
        ISSUED,
        VOID,
        RESERVED,
        SKIPPED,
        EXPLAINED,
        ELSEWHERE,
        UNEXPLAINED,
        LOST,
        /** Between authorised ranges. Such values were never the counter's, and are left out of its lists of ranges. */
        UNAUTHORISED
    }
}
