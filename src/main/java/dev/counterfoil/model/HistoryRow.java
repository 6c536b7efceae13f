package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/**
 * An entry as the history shows it.
 *
 * @param entry what was written
 * @param allocation for an entry that took a number, how that number stands now; otherwise null
 */
public record HistoryRow(Entry entry, @Nullable Allocation allocation) {}
