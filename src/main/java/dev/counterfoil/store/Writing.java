package dev.counterfoil.store;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.values.StoredEntry;
import java.util.List;
import java.util.Optional;

/** One transaction. Its reads need not see its own writes. */
public interface Writing extends Reading {
    /**
     * Takes the counter's lock by updating its row, and then reads the row. It is the first statement of every write. A
     * store without locks makes the commit depend on the counter being unchanged.
     */
    Optional<CounterRow> lock(String nameKey);

    /** Takes the book's lock, which orders changes to names, patterns and links. It comes after a counter's lock. */
    BookRow lockBook();

    /** Updates the book's row, after {@link #lockBook}. */
    void save(BookRow book);

    /** Adds a counter. Entries, periods and spans may be written before it, in this or an earlier transaction. */
    void insert(CounterRow counter);

    /** Updates the locked counter; its name, name key and settings only if {@code withSettings}. */
    void save(CounterRow counter, boolean withSettings);

    /**
     * Adds entries, and an approval for each approved one. Position, {@linkplain EntryColumns#numberKey number key} and
     * request key are each unique within a counter. Called with up to 5,000 at a time.
     */
    void append(long counter, List<StoredEntry> entries);

    /** Adds a transaction's last entries and updates its counter, in one round trip where the database can. */
    default void appendAndSave(List<StoredEntry> entries, CounterRow counter, boolean withSettings) {
        if (!entries.isEmpty()) {
            append(counter.id(), entries);
        }
        save(counter, withSettings);
    }

    /** Marks these entries as withdrawn, which frees their number keys. Called with up to 5,000 at a time. */
    void withdraw(long counter, List<Entry> entries, long withdrawnBy);

    /** Removes, and then adds; a key may be in both lists. */
    void replacePeriods(long counter, List<PeriodRow> removed, List<PeriodRow> added);

    /** Removes, and then adds; a key may be in both lists. */
    void replaceSpans(long counter, List<Span> removed, List<Span> added);

    /**
     * Locks another program's row by updating it, and then reads its current value. Refuses as {@link #linked} does,
     * and also a table that takes no part in transactions.
     */
    LinkedValue lockLinked(Link link);

    /** Stores a value in the row that {@link #lockLinked} locked. */
    void saveLinked(Link link, long value);
}
