package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.store.Reading;
import java.io.IOException;
import java.util.Collections;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/** Compares the database with what this computer last saw of it, so that a restored copy cannot repeat numbers. */
final class Witness {
    private static final System.Logger LOG = System.getLogger(Witness.class.getName());

    private final @Nullable LastSeenFolder folder;

    /** Whether a recovery covers a record never changes, and finding out takes a replay. */
    private final Map<String, Boolean> covers = new ConcurrentHashMap<>();

    Witness(@Nullable LastSeenFolder folder) {
        this.folder = folder;
    }

    /** Returns this computer's record of a counter: from here, from another location, or of one that had its name. */
    Optional<Seen> find(Reading store, long counter, String name) {
        if (folder == null) {
            return Optional.empty();
        }
        return folder.find(counter)
                .flatMap(text -> Seen.parse(counter, text))
                .or(() -> folder.everywhere(counter).stream()
                        .flatMap(text -> Seen.parse(counter, text).stream())
                        .max(Comparator.comparingLong(Seen::position)))
                .or(() -> findVanished(store, name));
    }

    /** Returns the record of a counter of this name that had numbers and is no longer in the database. */
    Optional<Seen> findVanished(Reading store, String name) {
        return folder == null
                ? Optional.empty()
                : folder.findNamed(Texts.fold(name))
                        .flatMap(this::findWithNumbers)
                        .filter(seen -> store.counters().stream().noneMatch(row -> row.id() == seen.counter()));
    }

    /** Returns the records of counters that had numbers and have left no trace, not even their name, in these rows. */
    List<Seen> vanished(List<CounterRow> rows) {
        if (folder == null) {
            return List.of();
        }
        Set<Long> ids = new HashSet<>(folder.named());
        rows.forEach(row -> ids.remove(row.id()));
        return ids.stream()
                .flatMap(id -> findWithNumbers(id).stream())
                .filter(seen -> rows.stream().noneMatch(row -> row.nameKey().equals(Texts.fold(seen.name()))))
                .toList();
    }

    private Optional<Seen> findWithNumbers(long counter) {
        return requireNonNull(folder)
                .find(counter)
                .flatMap(text -> Seen.parse(counter, text))
                .filter(seen -> !seen.marks().isEmpty());
    }

    static String vanishedMessage(Seen seen) {
        return "This database has no counter " + seen.name()
                + ", but this computer has seen it here, with numbers up to "
                + latest(seen.marks()).number()
                + ". The database may have been replaced. An admin must restore it, or make the counter again and reset it past the highest number on any computer.";
    }

    /** Returns what was seen, by period, if the database is behind it or differs from it; otherwise nothing. */
    Map<String, Seen.Mark> missing(Draft draft, Seen seen) {
        CounterState state = draft.state;
        boolean same = seen.counter() == state.id;
        // An entry that is gone is verify's matter: the counter has moved past it, so it repeats nothing.
        if (same
                && (state.head == seen.position()
                        ? state.hash.equals(seen.hash())
                        : state.head > seen.position()
                                && new Lookups(draft)
                                        .findEntry(seen.position())
                                        .map(entry -> entry.hash().equals(seen.hash()))
                                        .orElse(true))) {
            return Map.of();
        }
        Map<String, Seen.Mark> marks = new TreeMap<>();
        seen.byPeriod(state::seriesIn)
                .forEach((period, mark) -> marks.merge(periodFor(draft, period), mark, Seen.Mark::higher));
        boolean recovered = !same || (state.recovery != null && !state.recovery.equals(seen.recovery()));
        return recovered && isCovered(draft, seen, marks) ? Map.of() : marks;
    }

    private boolean isCovered(Draft draft, Seen seen, Map<String, Seen.Mark> marks) {
        CounterState state = draft.state;
        return covers.computeIfAbsent(state.id + "/" + state.recovery + "/" + seen.hash(), unused -> {
            Map<String, Long> covered =
                    Scan.replayAll(draft.store, state.id, state.terms).covered();
            return marks.entrySet().stream()
                    .allMatch(mark -> covered.containsKey(mark.getKey())
                            ? mark.getValue().value() <= covered.get(mark.getKey())
                            : state.predates(mark.getKey()));
        });
    }

    /** A counter that was made again may restart differently; what was seen then counts for today's period. */
    private static String periodFor(Draft draft, String label) {
        try {
            return draft.settings().period(label).label();
        } catch (InvalidInputException e) {
            return draft.settings().periodOf(draft.today()).label();
        }
    }

    /** Returns what the hold in the database says that computers have seen. */
    static Map<String, Seen.Mark> held(Draft draft) {
        return draft.state.hold != CounterState.Hold.BEHIND
                ? Map.of()
                : new Lookups(draft)
                        .findEntry(draft.state.holdEntry)
                        .map(entry -> Seen.marks(Fields.parse(entry.detail())))
                        .orElse(Map.of());
    }

    /** Returns the hold's values together with those that this computer misses. */
    static Map<String, Seen.Mark> merged(Map<String, Seen.Mark> held, Map<String, Seen.Mark> missing) {
        Map<String, Seen.Mark> marks = new TreeMap<>(held);
        missing.forEach((period, mark) -> marks.merge(period, mark, Seen.Mark::higher));
        return marks;
    }

    /** Puts the counter on hold for everyone, if this computer knows of more than the database and its hold do. */
    void guard(Draft draft, Seen seen) {
        Map<String, Seen.Mark> missing = missing(draft, seen);
        if (missing.isEmpty()) {
            return;
        }
        Map<String, Seen.Mark> held = held(draft);
        Map<String, Seen.Mark> marks = merged(held, missing);
        if (!marks.equals(held)) {
            Seen.Mark last = worst(draft, marks);
            draft.append(new Note(EntryKind.HOLD)
                    .number(last.value(), last.number())
                    .detail(Seen.put(new Fields().put("cause", CounterState.Hold.BEHIND), marks)));
            throw new Interim(Refusals.holdMessage(draft.state));
        }
    }

    /** Picks the number to name: of the latest period in which the database is behind, or else of the latest. */
    static Seen.Mark worst(Draft draft, Map<String, Seen.Mark> marks) {
        Map<String, Seen.Mark> behind = new TreeMap<>(marks);
        behind.entrySet().removeIf(mark -> mark.getValue().value() < draft.state.nextIn(mark.getKey()));
        return latest(behind.isEmpty() ? marks : behind);
    }

    private static Seen.Mark latest(Map<String, Seen.Mark> marks) {
        return Collections.max(marks.entrySet(), Map.Entry.comparingByKey()).getValue();
    }

    /** Records a counter as it stands after a commit; {@code checked} is the record that it was compared with. */
    void remember(Draft draft, @Nullable Seen checked) {
        CounterState state = draft.state;
        if (folder == null || !state.sealed || state.retired || state.hold == CounterState.Hold.BEHIND) {
            return;
        }
        boolean interrupted = Thread.interrupted();
        try {
            folder.update(state.id, Texts.fold(state.name()), text -> {
                Seen stored = text.flatMap(found -> Seen.parse(state.id, found)).orElse(null);
                boolean overtaken = stored != null && stored.position() > state.head && !stored.equals(checked);
                return overtaken ? text.orElseThrow() : seen(draft, stored).text();
            });
        } catch (IOException | UnavailableException e) {
            // The commit stands and its caller must hear of it; the record only lags until the next one.
            LOG.log(System.Logger.Level.WARNING, "The record of the last numbers seen could not be written: " + e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private static Seen seen(Draft draft, @Nullable Seen earlier) {
        CounterState state = draft.state;
        Map<String, Seen.Mark> marks = new TreeMap<>(earlier == null ? Map.of() : earlier.marks());
        for (Series series : state.periods.known()) {
            String key = Seen.key(series.period, series.index);
            if (series.highest < 0) {
                marks.remove(key);
            } else {
                marks.put(
                        key,
                        new Seen.Mark(
                                series.highest,
                                series.highest == series.lastValue && series.lastNumber != null
                                        ? series.lastNumber
                                        : Accounts.text(draft, series, series.highest, state.head)));
            }
        }
        return new Seen(state.id, state.name(), state.head, state.hash, state.recovery, marks);
    }
}
