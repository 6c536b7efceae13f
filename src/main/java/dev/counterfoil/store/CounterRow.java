package dev.counterfoil.store;

import org.jspecify.annotations.Nullable;

/**
 * A counter as stored: the row that every write locks. Clerks may update all but the first four parts.
 *
 * @param id positive and random
 * @param nameKey the folded name, unique, up to 150 characters, compared exactly
 * @param settings opaque, up to 8,000 characters
 * @param head the position of its last entry
 * @param hash that entry's hash
 * @param period the period written to most recently, which lives here and not among the {@link PeriodRow}s; or null
 * @param nextValue that period's next value
 * @param state opaque, up to 2,000 characters
 * @param seal a hash of the rest, up to 64 characters, which shows an edit made outside Counterfoil
 */
public record CounterRow(
        long id,
        String name,
        String nameKey,
        String settings,
        long head,
        String hash,
        @Nullable String period,
        long nextValue,
        String state,
        String seal) {}
