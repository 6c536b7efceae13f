package dev.counterfoil.store;

/**
 * A period other than the one in its counter's row. Its key is the counter, period and series.
 *
 * @param state opaque, up to 2,000 characters
 */
public record PeriodRow(String period, int series, long nextValue, String state) {}
