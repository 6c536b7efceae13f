package dev.counterfoil.values;

import org.jspecify.annotations.Nullable;

/**
 * The account of one period. {@code total + reserved + skipped + elsewhere + unexplained} is the number of values from
 * {@code begin} up to, but without, {@code next}, less any that lie between authorised ranges.
 *
 * @param period its label, with the code if the counter has codes
 * @param series 0, or how often the period had begun again under a new pattern; each has a line of its own
 * @param begin the value at which it began
 * @param next its next value
 * @param first its lowest number, or null
 * @param last its highest number, or null
 * @param total its numbers, void ones included and withdrawn ones not
 * @param voided its void numbers
 * @param reserved reserved values that are still open
 * @param skipped values that were skipped or explained
 * @param elsewhere values that another program took
 * @param withdrawn values that a reset withdrew
 * @param unexplained missing values, those lost in a restore included
 * @param lost the part of {@code unexplained} that was lost in a restore
 * @param closed whether it is closed against writes
 */
public record PeriodTotals(
        String period,
        int series,
        long begin,
        long next,
        @Nullable String first,
        @Nullable String last,
        long total,
        long voided,
        long reserved,
        long skipped,
        long elsewhere,
        long withdrawn,
        long unexplained,
        long lost,
        boolean closed) {

    /** Returns how many numbers stand. */
    public long net() {
        return total - voided;
    }
}
