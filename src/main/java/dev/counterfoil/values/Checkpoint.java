package dev.counterfoil.values;

import java.util.List;

/**
 * Where each history ended at one moment. Kept out of the reach of those who can write the database, it shows whether a
 * history was rewritten or cut since, which the hashes alone cannot.
 *
 * @param ends one for each counter
 */
public record Checkpoint(List<End> ends) {
    /** What every history leads through. */
    public static final Checkpoint NONE = new Checkpoint(List.of());

    /**
     * The last entry of one history.
     *
     * @param counter the counter's name then; it is found again by the hash, so it may be renamed
     * @param entry the entry's position
     * @param hash the entry's hash
     */
    public record End(String counter, long entry, String hash) {}

    public Checkpoint {
        ends = List.copyOf(ends);
    }
}
