package dev.counterfoil.values;

import dev.counterfoil.model.Entry;

/**
 * An entry with the two facts that are stored beside its hashed content.
 *
 * @param entry the entry
 * @param withdrawnBy the position of the reset that withdrew its number, or 0
 * @param approved whether the table that only admins can write has a row with its position and hash
 */
public record StoredEntry(Entry entry, long withdrawnBy, boolean approved) {}
