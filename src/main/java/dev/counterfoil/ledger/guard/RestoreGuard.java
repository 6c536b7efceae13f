package dev.counterfoil.ledger.guard;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import java.io.IOException;
import java.nio.file.Path;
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
public final class RestoreGuard {
    private static final System.Logger LOG = System.getLogger(RestoreGuard.class.getName());

    private final @Nullable LastSeenFolder folder;
    private final Options options;

    /** Whether a recovery covers a record never changes, and finding out reads the whole history. */
    private final Map<String, Boolean> covers = new ConcurrentHashMap<>();

    public RestoreGuard(Store store, Options options) {
        Path path = options.lastSeenFolder();
        this.folder = path == null ? null : new LastSeenFolder(path, store::location);
        this.options = options;
    }

    /** Judges a counter that is locked. Before a write that takes values, its linked row is locked and judged too. */
    public Verdict judge(Draft draft, boolean takesValues) {
        CounterState state = draft.state;
        LastSeen seen = find(draft.store, state.id, state.name()).orElse(null);
        boolean comparable = state.sealed && state.head > 0;
        Map<String, HighestNumber> missing = seen != null && comparable ? missing(draft, seen) : Map.of();
        if (!missing.isEmpty() && !state.retired) {
            Map<String, HighestNumber> held = held(draft);
            Map<String, HighestNumber> marks = HighestNumber.merged(held, missing);
            if (!marks.equals(held)) {
                HighestNumber last = worst(draft, marks);
                return new Verdict.Hold(new NewEntry(EntryKind.HOLD)
                        .number(last.value(), last.number())
                        .with(Detail.CAUSE, CounterState.Hold.BEHIND)
                        .withEach(Detail.SEEN, marks));
            }
        }
        if (takesValues && state.sealed && !state.retired && state.hold == null && !LinkedRow.catchUp(draft)) {
            // On the record, since the other program may soon have caught up again, repeating numbers on its way.
            Series series = requireNonNull(state.periods.current());
            return new Verdict.Hold(new NewEntry(EntryKind.HOLD)
                    .number(Math.max(0, series.next - series.step), state.latest)
                    .with(Detail.CAUSE, CounterState.Hold.BACKWARDS)
                    .with(Detail.HOLDS, requireNonNull(draft.linked).value()));
        }
        return new Verdict.GoOn(seen, seen == null || (comparable && (!state.retired || missing.isEmpty())));
    }

    /** Returns the refusal for a name that no counter has. */
    public RefusedException noSuchCounter(Reading store, String name) {
        return findVanished(store, name)
                .map(seen -> new RefusedException(RefusedException.Reason.ON_HOLD, vanishedMessage(seen)))
                .orElseGet(() -> Preconditions.noSuchCounter(name));
    }

    /** Returns what the hold, and this computer, say was seen beyond the database. */
    public Map<String, HighestNumber> seenBeyond(Draft draft) {
        CounterRow row = draft.findRow().orElse(null);
        LastSeen seen = row == null || draft.state.retired
                ? null
                : find(draft.store, row.id(), row.name()).orElse(null);
        Map<String, HighestNumber> missing = seen == null ? Map.of() : missing(draft, seen);
        if (row != null && seen != null && !missing.isEmpty() && draft.isPreview()) {
            // The record may be newer than the row only because this computer issued in between.
            missing = draft.store
                    .findCounter(row.nameKey())
                    .map(now -> missing(Draft.of(draft.store, null, now, options), seen))
                    .orElse(Map.of());
        }
        return HighestNumber.merged(held(draft), missing);
    }

    /** Returns this computer's record of a counter: from here, from another location, or of one that had its name. */
    Optional<LastSeen> find(Reading store, long counter, String name) {
        if (folder == null) {
            return Optional.empty();
        }
        return folder.find(counter)
                .flatMap(text -> LastSeen.parse(counter, text))
                .or(() -> folder.everywhere(counter).stream()
                        .flatMap(text -> LastSeen.parse(counter, text).stream())
                        .max(Comparator.comparingLong(LastSeen::position)))
                .or(() -> findVanished(store, name));
    }

    /** Returns the record of a counter of this name that had numbers and is no longer in the database. */
    Optional<LastSeen> findVanished(Reading store, String name) {
        return folder == null
                ? Optional.empty()
                : folder.findNamed(Texts.fold(name))
                        .flatMap(this::findWithNumbers)
                        .filter(seen -> store.counters().stream().noneMatch(row -> row.id() == seen.counter()));
    }

    /** Returns the records of counters that had numbers and have left no trace, not even their name, in these rows. */
    public List<LastSeen> vanished(List<CounterRow> rows) {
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

    private Optional<LastSeen> findWithNumbers(long counter) {
        return requireNonNull(folder)
                .find(counter)
                .flatMap(text -> LastSeen.parse(counter, text))
                .filter(seen -> !seen.marks().isEmpty());
    }

    public static Message vanishedMessage(LastSeen seen) {
        return Message.of("hold.vanished", seen.name(), latest(seen.marks()).number());
    }

    /** Returns what was seen, by period, if the database is behind it or differs from it; otherwise nothing. */
    Map<String, HighestNumber> missing(Draft draft, LastSeen seen) {
        CounterState state = draft.state;
        boolean same = seen.counter() == state.id;
        // An entry that is gone is verify's matter: the counter has moved past it, so it repeats nothing.
        if (same
                && (state.head == seen.position()
                        ? state.hash.equals(seen.hash())
                        : state.head > seen.position()
                                && new EntryLookup(draft)
                                        .findEntry(seen.position())
                                        .map(entry -> entry.hash().equals(seen.hash()))
                                        .orElse(true))) {
            return Map.of();
        }
        Map<String, HighestNumber> marks = new TreeMap<>();
        seen.byPeriod(state::seriesIn)
                .forEach((period, mark) -> marks.merge(periodFor(draft, period), mark, HighestNumber::higher));
        boolean recovered = !same || (state.recovery != null && !state.recovery.equals(seen.recovery()));
        return recovered && isCovered(draft, seen, marks) ? Map.of() : marks;
    }

    private boolean isCovered(Draft draft, LastSeen seen, Map<String, HighestNumber> marks) {
        CounterState state = draft.state;
        return covers.computeIfAbsent(state.id + "/" + state.recovery + "/" + seen.hash(), unused -> {
            Map<String, Long> covered =
                    ChainReader.auditAll(draft.store, state.id, state.history).covered();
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
    static Map<String, HighestNumber> held(Draft draft) {
        return draft.state.hold != CounterState.Hold.BEHIND
                ? Map.of()
                : new EntryLookup(draft)
                        .findEntry(draft.state.holdEntry)
                        .map(entry -> HighestNumber.parse(Detail.SEEN.each(entry)))
                        .orElse(Map.of());
    }

    /** Picks the number to name: of the latest period in which the database is behind, or else of the latest. */
    public static HighestNumber worst(Draft draft, Map<String, HighestNumber> marks) {
        Map<String, HighestNumber> behind = new TreeMap<>(marks);
        behind.entrySet().removeIf(mark -> mark.getValue().value() < draft.state.nextIn(mark.getKey()));
        return latest(behind.isEmpty() ? marks : behind);
    }

    private static HighestNumber latest(Map<String, HighestNumber> marks) {
        return Collections.max(marks.entrySet(), Map.Entry.comparingByKey()).getValue();
    }

    /** Records a counter as it stands after a commit; {@code checked} is the record that it was compared with. */
    public void remember(Draft draft, @Nullable LastSeen checked) {
        CounterState state = draft.state;
        if (folder == null || !state.sealed || state.retired || state.hold == CounterState.Hold.BEHIND) {
            return;
        }
        boolean interrupted = Thread.interrupted();
        try {
            folder.update(state.id, Texts.fold(state.name()), text -> {
                LastSeen stored =
                        text.flatMap(found -> LastSeen.parse(state.id, found)).orElse(null);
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

    private static LastSeen seen(Draft draft, @Nullable LastSeen earlier) {
        CounterState state = draft.state;
        Map<String, HighestNumber> marks = new TreeMap<>(earlier == null ? Map.of() : earlier.marks());
        for (Series series : state.periods.known()) {
            String key = LastSeen.key(series.period, series.index);
            if (series.highest < 0) {
                marks.remove(key);
            } else {
                marks.put(
                        key,
                        new HighestNumber(
                                series.highest,
                                series.highest == series.lastValue && series.lastNumber != null
                                        ? series.lastNumber
                                        : SeriesTexts.text(draft, series, series.highest, state.head)));
            }
        }
        return new LastSeen(state.id, state.name(), state.head, state.hash, state.recovery, marks);
    }
}
