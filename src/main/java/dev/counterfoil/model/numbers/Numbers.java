package dev.counterfoil.model.numbers;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** A counter's numbers as they stand now, with the values of its own columns. Withdrawn numbers are not among them. */
public interface Numbers {
    /** The most numbers that one call voids. */
    int MOST_VOIDS = 10_000;

    /** Returns the highest numbers, of one period or (for null) of all, highest first. Its cost does not grow with the history. */
    List<NumberRow> latest(String counter, @Nullable String period, int limit);

    /** Reads the periods that the query covers, totals all that passes it, and keeps the first {@code limit} rows in its order. */
    NumberList list(String counter, NumberQuery query, int limit, Progress progress);

    /** Brings a list up to date, reading only what was written since where that is enough. */
    NumberList update(NumberList list, int limit, Progress progress);

    /** Looks up a number that is issued or void. */
    Optional<NumberRow> find(String counter, String number);

    /** Returns the entry that took or reserved a row's number, and every later one about it. */
    List<Entry> story(String counter, NumberRow row);

    /** Adds, renames or hides own columns: a change of settings for which Counterfoil gives the reason. */
    Entry changeColumns(String counter, Consumer<Settings.Builder> change);

    /** Sets values of own columns, by title, as {@link Column#stored} takes them; an empty one clears. A closed period keeps the values that stood at its closing. */
    Entry note(String counter, String number, Map<String, String> values);

    /** Voids issued or reserved numbers from {@code first} to {@code last}, all or none. */
    default List<Entry> voidRange(String counter, String first, String last, String reason) {
        return voidAll(counter, List.of(new Stretch(first, last)), reason);
    }

    /** Voids the numbers of several stretches, all or none. */
    List<Entry> voidAll(String counter, List<Stretch> stretches, String reason);

    /** Consecutive numbers of one period; {@code first} and {@code last} may be the same. */
    record Stretch(String first, String last) {}
}
