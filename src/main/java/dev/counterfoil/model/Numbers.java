package dev.counterfoil.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** A counter's numbers as they stand now, with the values of its own columns. Withdrawn numbers are not among them. */
public interface Numbers {
    /** The most numbers that one call voids, or sets values of. */
    int MOST_VOIDS = 10_000;

    /** Returns the highest numbers, of one period or (for null) of all, highest first. Its cost does not grow with the history. */
    List<Allocation> latest(String counter, @Nullable String period, int limit);

    /** Reads the periods that the query covers, totals all that passes it, and keeps the first {@code limit} rows in its order. */
    NumberList list(String counter, Filter query, int limit, Progress progress);

    /** Looks up a number that is issued or void. */
    Optional<Allocation> find(String counter, String number);

    /** Sets values of own columns, by title, as {@link Column#stored} takes them; an empty one clears. A closed period keeps the values that stood at its closing. */
    Entry note(String counter, String number, Map<String, String> values);

    /** As above for up to {@link #MOST_VOIDS} numbers, all or none. Those that have the values already get no entry. */
    List<Entry> note(String counter, List<String> numbers, Map<String, String> values);

    /** Voids issued or reserved numbers from {@code first} to {@code last}, all or none. */
    List<Entry> voidRange(String counter, String first, String last, String reason);
}
