package dev.counterfoil.model;

/**
 * What a reset did, or would do.
 *
 * @param period the label of the period
 * @param beforeValue its next value before
 * @param before that value's text
 * @param afterValue its next value after
 * @param after that value's text
 * @param skipped how many values are recorded as skipped
 * @param lost how many values are recorded as lost in a restore
 * @param withdrawn how many used values are withdrawn
 * @param newSeries whether the period begins again under a new pattern
 * @param liftsHold whether the counter was on hold, and goes on
 */
public record ResetResult(
        String period,
        long beforeValue,
        String before,
        long afterValue,
        String after,
        long skipped,
        long lost,
        long withdrawn,
        boolean newSeries,
        boolean liftsHold) {}
