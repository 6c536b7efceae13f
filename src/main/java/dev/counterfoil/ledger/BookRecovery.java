package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.commit.LostAnswer;
import dev.counterfoil.ledger.rules.GoOnRule;
import dev.counterfoil.ledger.rules.HoldRule;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.KeyedWrite;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Recovery;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.time.LocalDate;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stopping a book that may be an older copy, and going on after that or after a lost answer. */
public record BookRecovery(BookAccess access, Committer committer, Caller caller) implements Recovery {
    /**
     * How far one period of a counter has come.
     *
     * @param counter the counter's name
     * @param period the period's label
     * @param lastInBook the last number that was issued according to the book, or null
     * @param lastSeen the highest number that this computer, or one that stopped the counter, has seen; or null
     * @param behind whether that number is one that the book lacks
     * @param held whether the counter waits for an admin to {@linkplain BookRecovery#goOn say where it goes on}
     */
    public record Standing(
            String counter,
            String period,
            @Nullable String lastInBook,
            @Nullable String lastSeen,
            boolean behind,
            boolean held) {}

    private static final int MOST_BEGUN_SINCE = 12;
    private static final int MOST_LISTED_CODES = 20;

    /**
     * Stops a counter, or with null every counter, until an admin acknowledges or resets it. Only an admin may.
     *
     * @return the entries written, by counter; one that is stopped already gets none
     */
    public Map<String, Entry> hold(@Nullable String counter, String reason) {
        HoldRule rule = new HoldRule(Texts.reason(reason), null);
        // The database lets clerks write holds, since their computers must be able to stop a restored book.
        if (access.ask(Store::describe).role() != Role.ADMIN) {
            throw NOT_ALLOWED.because("hold.needs-admin");
        }
        Map<String, Entry> written = new LinkedHashMap<>();
        for (String name : counter != null ? List.of(counter) : names()) {
            committer.write(name, rule, caller).ifPresent(entry -> written.put(name, entry));
        }
        return written;
    }

    /** Puts the book on hold for everyone if it is behind what this computer has seen, as the next write would. */
    public void holdIfBehind() {
        committer.holdIfBehind();
    }

    /**
     * Returns each counter's three latest periods, and any other in which it is behind. One that is held also has
     * today's, and up to twelve that have begun since its latest; or today's for each recent code and the first twenty
     * listed ones. A counter has at least one.
     */
    public List<Standing> standings() {
        return names().stream()
                .flatMap(name -> access.inspect(name, this::standings).stream())
                .toList();
    }

    private List<Standing> standings(Draft draft) {
        CounterState state = draft.state;
        if (!state.isIntact()) {
            return List.of();
        }
        Map<String, HighestNumber> beyond = HighestNumber.merged(
                access.guard.seenBeyond(draft), state.doubt == null ? Map.of() : state.doubt.seen());
        Map<String, HighestNumber> seen = HighestNumber.merged(beyond, access.guard.seenHere(draft));
        boolean stopped = !beyond.isEmpty() || (state.hold != null && state.hold != CounterState.Hold.BACKWARDS);
        // A doubt about an archived counter stops the others too, so it must be answered.
        boolean held = !state.retired
                && (state.doubt != null || (stopped && !draft.settings().archived()));
        Set<String> periods = new TreeSet<>(state.recentPeriods());
        beyond.forEach((period, highest) -> {
            if (highest.value() >= state.nextIn(period)) {
                periods.add(period);
            }
        });
        if (held) {
            periods.addAll(begunSince(draft, List.copyOf(periods)));
        }
        if (periods.isEmpty()) {
            periods.add(draft.settings().periodOf(draft.today()).label());
        }
        return periods.stream()
                .map(period -> {
                    HighestNumber highest = seen.get(period);
                    return new Standing(
                            state.name(),
                            period,
                            state.findLastIssued(period).orElse(null),
                            highest == null ? null : highest.number(),
                            highest != null && beyond.containsKey(period) && highest.value() >= state.nextIn(period),
                            held);
                })
                .toList();
    }

    /** An older copy knows nothing of the periods that have begun since, in which numbers may have gone out too. */
    private static List<String> begunSince(Draft draft, List<String> known) {
        Settings settings = draft.settings();
        CodeList codes = settings.codes();
        if (codes != null) {
            // A listed code may have had its first number since.
            return Stream.concat(
                            known.stream().flatMap(label -> Stream.ofNullable(Period.codeOf(label))),
                            codes.listed().stream().limit(MOST_LISTED_CODES))
                    .map(code -> settings.forCode(code).periodOf(draft.today()).label())
                    .toList();
        }
        LocalDate knownUntil = known.stream()
                .map(label -> settings.period(label).last())
                .max(Comparator.naturalOrder())
                .orElse(draft.today());
        Period current = settings.periodOf(draft.today());
        return Stream.iterate(
                        current,
                        period -> period.equals(current) || period.first().isAfter(knownUntil),
                        period -> settings.periodOf(period.first().minusDays(1)))
                .limit(Period.isEndless(current.label()) ? 1 : MOST_BEGUN_SINCE)
                .map(Period::label)
                .toList();
    }

    /** Returns those of a counter's numbers that were found to have gone out twice, until an admin has gone on. */
    public List<NumberGivenTwice> givenTwice(String counter) {
        return access.inspect(counter, this::givenTwiceIn);
    }

    /** Each computer that adds to a hold writes an entry of its own. */
    private List<NumberGivenTwice> givenTwiceIn(Draft draft) {
        CounterState state = draft.state;
        Filter steps = Filter.ALL.withKinds(Set.of(EntryKind.HOLD, EntryKind.RESET, EntryKind.ACKNOWLEDGE));
        List<StoredEntry> latest = state.hold == null
                ? List.of()
                : draft.store.search(state.id, steps, Math.max(1, state.head - Page.WIDTH), state.head, Page.WIDTH);
        return Stream.concat(
                        latest.stream()
                                .map(StoredEntry::entry)
                                .takeWhile(entry -> entry.kind() == EntryKind.HOLD)
                                .flatMap(hold -> NumberGivenTwice.in(hold).stream()),
                        access.guard.unrecordedRepeats(draft).stream())
                .toList();
    }

    /**
     * Lifts a counter's hold, and declares this the live copy. It goes on after the last numbers that really went out,
     * and after all that any computer is known to have seen; what the book lacks of those is recorded as lost.
     */
    public void goOn(String counter, List<String> lastNumbers, String reason) {
        committer.write(
                counter,
                new GoOnRule(List.copyOf(lastNumbers), Texts.reason(reason), access.guard::seenBeyond),
                caller);
    }

    /** Restores a copy that can be read and verified, and that never takes a write. A later restore may replace it. */
    public List<Verification> restoreTrial(Consumer<BookSink> source) {
        return new BookCopy(access).restore(source, true);
    }

    @Override
    public Optional<KeyedWrite> settle(String key) {
        return new LostAnswer(access, Texts.key(key)).settle();
    }

    private List<String> names() {
        return BookVerifier.sorted(access.read(Reading::counters)).stream()
                .map(CounterOverview::nameOf)
                .toList();
    }
}
