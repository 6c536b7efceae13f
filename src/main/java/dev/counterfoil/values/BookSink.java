package dev.counterfoil.values;

/** Receives a whole book: each counter, followed by its entries from the oldest on. */
public interface BookSink {
    /** Comes first, with the book's permanent id. A backup from before there were ids has none. */
    default void book(String id) {}

    /**
     * Begins a counter.
     *
     * @param id what identifies it across renames, restores and moves
     * @param name its name
     * @param settings its settings as stored, in {@code name=value} lines
     * @param entries the position of its last entry
     * @param hash the hash of its last entry
     */
    void counter(long id, String name, String settings, long entries, String hash);

    void entry(StoredEntry entry);
}
