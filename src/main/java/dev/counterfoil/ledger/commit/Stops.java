package dev.counterfoil.ledger.commit;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.copy.Strays;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.NamedValues;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Stop;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.StoredEntry;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stops a book for everyone: first in its inbox, and then in each counter's row, where every write reads it under the lock. */
public record Stops(BookAccess access) {
    /**
     * Hands entries in, which stops the book. With none, it stops a database that shows itself rebuilt, finishes a stop that was cut
     * short, and tells a stopped book that this person has been heard from.
     *
     * @param file where the entries come from, or null for this computer's own copy
     * @param elsewhere the other location at which this computer has last used the book, or an empty text
     */
    public void handIn(Map<Long, List<StoredEntry>> found, @Nullable String file, String elsewhere) {
        if (found.isEmpty() && access.read(store -> Inbox.read(store).stop() == null && !isRebuilt(store))) {
            return;
        }
        Map<Long, List<StoredEntry>> strays = new TreeMap<>();
        Stop stop = access.repeatable(transaction -> {
                    Preconditions.requireLive(transaction.lockBook());
                    // Once more, since they may have been committed after the book was read.
                    Strays still = new Strays(transaction, transaction.counters());
                    found.forEach(still::counter);
                    strays.clear();
                    strays.putAll(still.all());
                    Inbox inbox = Inbox.read(transaction);
                    Entry label = inbox.label(transaction, access.options, null, file);
                    List<Inbox.Parcel> waiting = inbox.waiting(transaction);
                    Map<Long, List<StoredEntry>> news = without(strays, waiting);
                    boolean heard = waiting.stream()
                            .anyMatch(parcel -> parcel.label().person().equals(label.person())
                                    && Objects.equals(parcel.label().reference(), file));
                    boolean rebuilt = isRebuilt(transaction);
                    return news.isEmpty() && (heard || (inbox.stop() == null && !rebuilt))
                            ? inbox
                            : inbox.add(
                                    transaction,
                                    label,
                                    news,
                                    new Stop(
                                            rebuilt ? Stop.Cause.REBUILT : Stop.Cause.BEHIND, inbox.next(), elsewhere));
                })
                .stop();
        for (CounterRow row : stop == null ? List.<CounterRow>of() : access.read(Reading::counters)) {
            // With entries, also a row that has its stop: an admin may be lifting that just now.
            if (!strays.isEmpty() || !NamedValues.parse(row.state()).has("stop")) {
                put(
                        row,
                        requireNonNull(stop),
                        strays.isEmpty() ? null : Strays.lastNumber(strays.getOrDefault(row.id(), List.of())),
                        true);
            }
        }
    }

    private static boolean isRebuilt(Reading store) {
        return store.origin() != null
                && store.counters().stream()
                        .flatMap(row -> Stream.ofNullable(Stop.of(row, store)))
                        .anyMatch(Stop::isUnrecorded);
    }

    /** Puts a counter, or with null the book, on hold. Returns the entry that says so for each counter that was running. */
    public Map<String, Entry> hold(@Nullable CounterRow counter, String reason, Options by) {
        Map.Entry<Entry, Stop> placed = access.repeatable(transaction -> {
            Preconditions.requireLive(transaction.lockBook());
            Inbox inbox = Inbox.read(transaction);
            Entry label = inbox.label(transaction, by, reason, null);
            Stop stop = new Stop(Stop.Cause.HELD, inbox.next(), label.person() + ": " + reason);
            inbox.add(transaction, label, Map.of(), counter == null ? stop : null);
            return Map.entry(label, stop);
        });
        Map<String, Entry> held = new TreeMap<>(String.CASE_INSENSITIVE_ORDER);
        for (CounterRow row : counter == null ? access.read(Reading::counters) : List.of(counter)) {
            if (put(row, placed.getValue(), null, counter == null)) {
                held.put(row.name(), placed.getKey());
            }
        }
        return held;
    }

    /** Ends the book's stop, unless more has been handed in since an admin saw it. Each counter still has to go on. */
    public void close(long seen) {
        access.repeatable(transaction -> {
            Preconditions.requireLive(transaction.lockBook());
            Inbox inbox = Inbox.read(transaction);
            inbox.requireNothingSince(transaction, seen);
            return new Inbox(inbox.next(), null).save(transaction);
        });
    }

    /** Tells whether the counter was running. One that an admin has let go on meanwhile stays so. */
    private boolean put(CounterRow listed, Stop stop, @Nullable String lacking, boolean withTheBook) {
        return access.repeatable(transaction -> {
            Optional<CounterRow> row = transaction
                    .lock(listed.nameKey())
                    .filter(found -> !withTheBook || Inbox.read(transaction).stop() != null);
            row.ifPresent(found -> transaction.save(stop.putOn(found, lacking, transaction.origin()), false));
            return row.filter(found -> !NamedValues.parse(found.state()).has("stop"))
                    .isPresent();
        });
    }

    private static Map<Long, List<StoredEntry>> without(
            Map<Long, List<StoredEntry>> strays, List<Inbox.Parcel> waiting) {
        Set<Entry> there = waiting.stream()
                .flatMap(parcel -> parcel.entries().stream())
                .map(StoredEntry::entry)
                .collect(Collectors.toSet());
        Map<Long, List<StoredEntry>> news = new TreeMap<>(strays);
        news.replaceAll((counter, entries) -> entries.stream()
                .filter(stored -> !there.contains(stored.entry()))
                .toList());
        news.values().removeIf(List::isEmpty);
        return news;
    }
}
