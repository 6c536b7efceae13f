package dev.counterfoil.store;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.StoredEntry;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Collections;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** What can be read of a book. A collection of keys or positions may be empty, and holds at most 500. */
public interface Reading {
    /** Returns the database's clock; after {@link Writing#lock}, as of that statement and with no further round trip. */
    Instant now();

    /** Returns the database login, or null where there are none. */
    @Nullable
    String login();

    /** Says so if the book is a file in a folder that a service copies between computers, each of which would issue from it. */
    default Optional<Message> findSyncedFolder() {
        return Optional.empty();
    }

    /**
     * Returns what changes when the database is made again from a dump, and not when a standby takes over; null where nothing
     * tells the two apart. After {@link Writing#lock} has found its row, this takes no further round trip.
     */
    default @Nullable String origin() {
        return null;
    }

    BookRow book();

    /** Returns every counter, as of one moment where the database can. */
    List<CounterRow> counters();

    Optional<CounterRow> findCounter(String nameKey);

    /** Returns the id of every counter that has entries, whether or not its row is still there. */
    Set<Long> chains();

    List<PeriodRow> periods(long counter);

    /** Returns the series of one period, by its {@linkplain dev.counterfoil.model.Period#keyOf key}. */
    List<PeriodRow> periods(long counter, String period);

    default long countPeriods(long counter) {
        return periods(counter).size();
    }

    /** Returns the spans of one series whose last value is at least {@code from} and below {@code below}. */
    List<Span> spans(long counter, String period, int series, long from, long below);

    List<Span> spans(long counter);

    /**
     * Returns the entries whose position is from {@code from} to {@code to}, in order. Positions are dense, so callers
     * page by them. An edited entry is still returned: an unknown kind as {@code UNREADABLE}, and a bad date or time as
     * {@link EntryColumns} reads it.
     */
    List<StoredEntry> entries(long counter, long from, long to);

    /** Returns up to {@code limit} entries outside the positions 1 to {@code head}, in order. */
    List<StoredEntry> entriesOutside(long counter, long head, int limit);

    /** Returns the newest {@code limit} entries of a range of positions that pass the filter, newest first. */
    default List<StoredEntry> search(long counter, Filter filter, long from, long to, int limit) {
        List<StoredEntry> found = new ArrayList<>(entries(counter, from, to));
        Collections.reverse(found);
        return found.stream()
                .filter(stored -> EntryColumns.passes(stored.entry(), filter))
                .limit(limit)
                .toList();
    }

    /** Counts the entries in a range of positions that {@linkplain Entry#takesNumber took a number}, by document date. */
    default Map<LocalDate, Long> numbersByDate(long counter, long from, long to) {
        Map<LocalDate, Long> counts = new HashMap<>();
        for (StoredEntry stored : entries(counter, from, to)) {
            LocalDate date = stored.entry().date();
            if (stored.entry().takesNumber() && date != null) {
                counts.merge(date, 1L, Long::sum);
            }
        }
        return counts;
    }

    /** Returns the entries that hold these {@linkplain EntryColumns#numberKey number keys}. */
    List<StoredEntry> holders(long counter, Collection<String> numberKeys);

    /** Returns the entries that carry these request keys, compared exactly. */
    List<StoredEntry> keyed(long counter, Collection<String> keys);

    /** Returns the entries whose {@code about} is from {@code from} to {@code to}, both above 0, in order of position. */
    List<Entry> amendments(long counter, long from, long to);

    /** As {@link Catalogue#findHighest}, within this transaction; nothing where the store has no columns. */
    default Optional<Long> findHighest(FedColumn column) {
        return Optional.empty();
    }

    /** Reads another program's value. A missing or doubled row, or a NULL, is refused as {@code BROKEN_LINK}. */
    LinkedValue linked(Link link);
}
