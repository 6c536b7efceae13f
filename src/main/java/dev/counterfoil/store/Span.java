package dev.counterfoil.store;

import dev.counterfoil.values.Range;

/**
 * Values of a period that are anything but plainly issued. Its key is the counter, period, series and last value.
 *
 * @param entry the position of the entry that made it so
 */
public record Span(String period, int series, long first, long last, Range.Kind kind, long entry) {}
