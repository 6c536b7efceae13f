package dev.counterfoil.ledger.guard;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberGivenTwice;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Holds each counter against what this computer has seen of it, so that a restored or second copy cannot repeat numbers. */
public final class RestoreGuard {
    private final Store store;
    private final Options options;
    private final @Nullable ComputerMemory memory;
    private final @Nullable EvidenceSearch search;

    public RestoreGuard(Store store, Options options) {
        Path folder = options.lastSeenFolder();
        this.store = store;
        this.options = options;
        this.memory = folder == null ? null : new ComputerMemory(folder, store);
        this.search = memory == null ? null : new EvidenceSearch(memory);
    }

    /** Judges a counter that is locked. Before a write that takes values, its linked row is locked and judged too. */
    public Verdict judge(Draft draft, boolean takesValues) {
        CounterState state = draft.state;
        // An edited row proves nothing, so its record stays until the row has been rebuilt and compared.
        boolean compared = state.sealed;
        Evidence evidence = compared ? evidence(draft) : Evidence.NOTHING_SEEN;
        if (!state.retired && isNews(draft, evidence)) {
            if (state.hold == null && memory != null && evidence.own() != null) {
                memory.mark(evidence.own(), LastSeen.BookHold.DUE);
            }
            Map<String, HighestNumber> marks = HighestNumber.merged(held(draft), evidence.missing());
            HighestNumber last = worst(draft, marks);
            return new Verdict.Hold(new NewEntry(EntryKind.HOLD)
                    .number(last.value(), last.number())
                    .with(Detail.CAUSE, CounterState.Hold.BEHIND)
                    .withEach(Detail.SEEN, marks)
                    .withEach(Detail.TWICE, NumberGivenTwice.lines(evidence.twice())));
        }
        state.doubt = evidence.doubt();
        if (takesValues
                && compared
                && !state.retired
                && state.hold == null
                && state.doubt == null
                && !LinkedRow.catchUp(draft)) {
            // On the record, since the other program may soon have caught up again, repeating numbers on its way.
            Series series = requireNonNull(state.periods.current());
            return new Verdict.Hold(new NewEntry(EntryKind.HOLD)
                    .number(Math.max(0, series.next - series.step), state.latest)
                    .with(Detail.CAUSE, CounterState.Hold.BACKWARDS)
                    .with(Detail.HOLDS, requireNonNull(draft.linked).value()));
        }
        // A counter that takes the place of a vanished one is compared once it is stored.
        boolean remembered = compared
                && !(draft.isNew() && evidence.own() != null)
                && !(state.retired && !evidence.missing().isEmpty());
        return new Verdict.GoOn(() -> {
            if (remembered) {
                remember(draft, evidence, draft::latestNumbers);
            }
        });
    }

    /** Compares a counter that was read without a lock, and remembers it if all is well. */
    public void notice(Draft draft) {
        CounterState state = draft.state;
        Evidence evidence = unlockedEvidence(draft);
        LastSeen own = evidence.own();
        state.doubt = evidence.doubt();
        // A data source that lends the caller's transaction shows numbers that may yet be rolled back.
        if (memory != null
                && store.servesAnyThread()
                && state.sealed
                && state.latest != null
                && state.hold == null
                && evidence.missing().isEmpty()
                && (own == null || own.position() <= state.head || !Objects.equals(own.recovery(), state.recovery))
                && (own == null
                        || !own.hash().equals(state.hash)
                        || !own.settled().equals(evidence.settled()))) {
            long from = Math.max(
                            state.head - Draft.REMEMBERED,
                            own == null || own.position() > state.head ? 0 : own.position())
                    + 1;
            remember(
                    draft,
                    evidence,
                    () -> draft.store.entries(state.id, Math.max(1, from), state.head).stream()
                            .map(StoredEntry::entry)
                            .filter(Entry::takesNumber)
                            .toList());
        }
    }

    private void remember(Draft draft, Evidence evidence, Supplier<List<Entry>> numbers) {
        CounterState state = draft.state;
        // A copy that has never been cleared is not one of two live ones.
        boolean neverLive = state.hold != null && evidence.own() == null;
        if (memory != null
                && !state.retired
                && state.doubt == null
                && state.hold != CounterState.Hold.BEHIND
                && !neverLive) {
            memory.remember(draft, evidence, numbers.get());
        }
    }

    /** Returns what the hold, and this computer, say was seen beyond the database. */
    public Map<String, HighestNumber> seenBeyond(Draft draft) {
        return HighestNumber.merged(
                held(draft),
                draft.isPreview()
                        ? unlockedEvidence(draft).missing()
                        : evidence(draft).missing());
    }

    /** Returns the highest numbers that this computer has seen here, by period. */
    public Map<String, HighestNumber> seenHere(Draft draft) {
        return memory == null
                ? Map.of()
                : memory.find(draft.state.id)
                        .map(seen -> seen.byPeriod(draft.state::seriesIn))
                        .orElse(Map.of());
    }

    /** Returns the refusal for a name that no counter has. */
    public RefusedException noSuchCounter(Reading reading, String name) {
        return Optional.ofNullable(memory)
                .flatMap(known -> known.findVanished(reading, name))
                .map(seen -> new RefusedException(RefusedException.Reason.ON_HOLD, vanishedMessage(seen)))
                .orElseGet(() -> Preconditions.noSuchCounter(name));
    }

    /** Begins a look at the whole book, unless this computer keeps no records. */
    public Optional<BookSurvey> findSurvey() {
        return Optional.ofNullable(memory).map(known -> new BookSurvey(this, known, options));
    }

    private Evidence evidence(Draft draft) {
        return memory == null || search == null || draft.state.trial
                ? Evidence.NOTHING_SEEN
                : search.about(draft, memory.everywhere(draft.state.id));
    }

    Evidence unlockedEvidence(Draft draft) {
        CounterRow row = draft.findRow().orElse(null);
        if (memory == null || search == null || row == null || draft.state.retired || !draft.state.sealed) {
            return Evidence.NOTHING_SEEN;
        }
        List<LastSeenFolder.RecordFile> records = memory.everywhere(row.id());
        Evidence evidence = search.about(draft, records);
        if (evidence.missing().isEmpty() && evidence.doubt() == null) {
            return evidence;
        }
        // A record may be newer than the row only because this computer issued in between.
        return draft.store
                .findCounter(row.nameKey())
                .filter(now -> now.head() > row.head())
                .map(now -> search.about(Draft.of(draft.store, null, now, options), records))
                .orElse(evidence);
    }

    /** Tells whether the evidence says more than the counter's hold does. */
    static boolean isNews(Draft draft, Evidence evidence) {
        if (evidence.missing().isEmpty()) {
            return false;
        }
        Map<String, HighestNumber> held = held(draft);
        return !evidence.twice().isEmpty()
                || !HighestNumber.merged(held, evidence.missing()).equals(held);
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

    static Message vanishedMessage(LastSeen seen) {
        return Message.of("hold.vanished", seen.name(), latest(seen.marks()).number());
    }
}
