package dev.counterfoil.ledger.guard;

import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Doubt;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Periods;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.StoredEntry;
import java.nio.file.Path;
import java.util.Collections;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/** Holds each counter against what this computer has seen of it, so that a restored or second copy cannot repeat numbers. */
public final class RestoreGuard {
    private final Store store;
    private final Options options;
    private final @Nullable ComputerMemory memory;
    private final @Nullable EvidenceSearch search;

    /** What was found without a lock, and the reading of the counter that it is about. */
    private record Look(Draft draft, Evidence evidence) {}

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
            LastSeen own = evidence.own();
            if (memory != null
                    && own != null
                    && evidence.wasPutBack()
                    && (state.hold == null || !othersWereStopped(draft, own))) {
                memory.mark(own, LastSeen.BookHold.DUE);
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
        long head = state.head;
        return new Verdict.GoOn(() -> {
            if (remembered && mayRemember(draft.state, evidence) && !beganLostSeries(draft, evidence.own(), head)) {
                remember(draft, evidence, draft.latestNumbers());
            }
        });
    }

    /**
     * Tells whether every other counter has been stopped since the entry that the book lacks was written, and so since the
     * restore. Those that run again have then been checked by an admin.
     */
    private static boolean othersWereStopped(Draft draft, LastSeen lost) {
        Filter stops = Filter.ALL.withKinds(Set.of(EntryKind.HOLD, EntryKind.RESTORE));
        return lost.writtenAt() > 0
                && draft.store.counters().stream()
                        .filter(row -> row.id() != draft.state.id)
                        .allMatch(row ->
                                draft
                                        .store
                                        .search(row.id(), stops, Math.max(1, row.head() - Page.WIDTH), row.head(), 1)
                                        .stream()
                                        .anyMatch(stop -> stop.entry().at().toEpochMilli() >= lost.writtenAt()));
    }

    /** If a write began a series of which the record has numbers already, the record must stay to say so. */
    private static boolean beganLostSeries(Draft draft, @Nullable LastSeen own, long headBefore) {
        return own != null
                && draft.state.periods.known().stream()
                        .anyMatch(series -> series.index > 0
                                && series.since > headBefore
                                && own.marks().containsKey(LastSeen.key(series.period, series.index)));
    }

    /** Compares a counter that was read without a lock, and remembers it if all is well. */
    public void notice(Draft read) {
        Look look = look(read);
        Draft draft = look.draft;
        Evidence evidence = look.evidence;
        CounterState state = draft.state;
        state.doubt = evidence.doubt();
        read.state.doubt = evidence.doubt();
        LastSeen own = evidence.own();
        boolean known =
                own != null && own.hash().equals(state.hash) && own.settled().equals(evidence.settledIn(state));
        // A data source that lends the caller's transaction shows numbers that may yet be rolled back.
        if (!known
                && store.servesAnyThread()
                && state.sealed
                && state.latest != null
                && evidence.missing().isEmpty()
                && mayRemember(state, evidence)) {
            List<Entry> numbers = numbersSince(draft, own);
            if (state.hold == null || !numbers.isEmpty()) {
                remember(draft, evidence, numbers);
            }
        }
    }

    private static List<Entry> numbersSince(Draft draft, @Nullable LastSeen own) {
        CounterState state = draft.state;
        boolean continues = own != null && own.counter() == state.id && Objects.equals(own.recovery(), state.recovery);
        long known = Math.max(state.head - Draft.REMEMBERED, own != null && continues ? own.position() : 0);
        return draft.store.entries(state.id, known + 1, state.head).stream()
                .map(StoredEntry::entry)
                .filter(Entry::takesNumber)
                .toList();
    }

    private boolean mayRemember(CounterState state, Evidence evidence) {
        // A copy that this computer has never been free to use is not one of two live ones.
        boolean neverLive = evidence.own() == null && (state.hold != null || state.doubt != null);
        return memory != null && !state.retired && state.hold != CounterState.Hold.BEHIND && !neverLive;
    }

    private void remember(Draft draft, Evidence evidence, List<Entry> numbers) {
        requireNonNull(memory).remember(draft, evidence, numbers);
    }

    /** Returns what this computer alone can tell against a counter: a damaged record, and repeats that are not on record. */
    public List<Message> findings(Draft draft) {
        Evidence evidence = evidenceUnlessAltered(draft);
        Doubt doubt = evidence.doubt();
        if (doubt != null && doubt.seen().isEmpty()) {
            return List.of(doubt.why());
        }
        return evidence.repeats().map(NumberGivenTwice::description).toList();
    }

    /** Returns the numbers that this computer knows to have gone out twice, and that are not on record as such. */
    public List<NumberGivenTwice> unrecordedRepeats(Draft draft) {
        return evidenceUnlessAltered(draft).repeats().toList();
    }

    /** Returns what the hold, and this computer, say was seen beyond the database. */
    public Map<String, HighestNumber> seenBeyond(Draft draft) {
        return HighestNumber.merged(
                held(draft),
                draft.isPreview()
                        ? look(draft).evidence.missing()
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
                .flatMap(LastSeen::parse)
                .map(seen -> ON_HOLD.because(vanishedMessage(seen)))
                .orElseGet(() -> Preconditions.noSuchCounter(name));
    }

    /** Begins a look at the whole book, unless this computer keeps no records. */
    public Optional<BookSurvey> findSurvey() {
        return Optional.ofNullable(memory).map(known -> new BookSurvey(this, known, options));
    }

    private Evidence evidence(Draft draft) {
        return memory == null || search == null || draft.state.trial
                ? Evidence.NOTHING_SEEN
                : search.about(draft, memory.about(draft));
    }

    /** Periods that changed while they were read, or were edited, prove nothing. */
    Evidence evidenceUnlessAltered(Draft draft) {
        try {
            return look(draft).evidence;
        } catch (Periods.Altered e) {
            return Evidence.NOTHING_SEEN;
        }
    }

    private Look look(Draft draft) {
        CounterRow row = draft.findRow().orElse(null);
        if (memory == null || search == null || row == null || draft.state.retired || !draft.state.sealed) {
            return new Look(draft, Evidence.NOTHING_SEEN);
        }
        List<LastSeenFolder.RecordFile> records = memory.about(draft);
        Evidence evidence = search.about(draft, records);
        if (evidence.missing().isEmpty() && evidence.doubt() == null) {
            return new Look(draft, evidence);
        }
        // A record may be newer than the row only because this computer issued in between.
        return draft.store
                .findCounter(row.nameKey())
                .filter(now -> now.id() == row.id() && now.head() > row.head())
                .map(now -> Draft.of(draft.store, null, now, options))
                .map(now -> new Look(now, search.about(now, records)))
                .orElse(new Look(draft, evidence));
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
