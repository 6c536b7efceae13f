package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.commit.LostAnswer;
import dev.counterfoil.ledger.commit.Stops;
import dev.counterfoil.ledger.rules.AcknowledgeRule;
import dev.counterfoil.ledger.rules.ResetRule;
import dev.counterfoil.ledger.rules.UpkeepRule;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.KeyedWrite;
import dev.counterfoil.model.Recovery;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.Role;
import dev.counterfoil.values.Verification;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Stopping a book that may be an older copy, and going on after that or after a lost answer. */
public record BookRecovery(BookAccess access, Committer committer, Caller caller) implements Recovery {
    /**
     * Stops a counter, or with null every counter, until an admin goes on. Only an admin may.
     *
     * @return for each counter that was running, the entry in the book's inbox that says so
     */
    public Map<String, Entry> hold(@Nullable String counter, String reason) {
        String why = Texts.reason(reason);
        // The database lets clerks stop a book, since their computers must be able to.
        if (!isAdmin()) {
            throw NOT_ALLOWED.because("hold.needs-admin");
        }
        CounterRow row = counter == null
                ? null
                : access.inspect(counter, draft -> draft.findRow().orElseThrow());
        Preconditions.requireLive(access.read(Reading::book));
        // An earlier release would not heed the stop.
        access.upgrade.run();
        access.witness.compare();
        return new Stops(access)
                .hold(row, why, access.options.withActor(requireNonNullElse(caller.actor(), access.options.actor())));
    }

    /** Hands in what this computer has, and returns what going on would do. */
    public Review review() {
        access.witness.compare();
        return access.read(store -> new Reviewing(access, store).review());
    }

    /**
     * Deals with what was handed in, for the whole book, and lets a counter go on, or with null all. It also accepts what verifying finds.
     * What only this computer doubts, anyone at it can answer; a clerk's answer leaves no entry.
     */
    public Review.Outcome acknowledge(@Nullable String counter, String reason, Review.Way way) {
        Review.Outcome outcome = goOn(
                Long.MAX_VALUE,
                counter,
                Map.of(),
                Texts.reason(reason),
                way,
                rows -> counter != null ? Stream.of(counter) : rows.stream().map(CounterOverview::nameOf));
        if (outcome == null) {
            Optional.ofNullable(counter)
                    .map(name -> access.inspect(name, draft -> draft.state))
                    .filter(state -> state.hold != null)
                    .ifPresent(state -> {
                        throw ON_HOLD.because(Preconditions.backwardsMessage(state));
                    });
            throw counter == null
                    ? CONFLICT.because("hold.none-waits")
                    : CONFLICT.because("hold.nothing-to-acknowledge", counter);
        }
        return outcome;
    }

    /**
     * Goes on with the counters that a review showed as held, unless more has been handed in since.
     *
     * @param lastNumbers by counter id, numbers that went out; what the book lacks up to them is recorded as lost
     */
    public Review.Outcome goOn(Review seen, Map<Long, List<String>> lastNumbers, String reason, Review.Way way) {
        Set<Long> held = seen.standings().stream()
                .filter(Review.Standing::held)
                .map(Review.Standing::id)
                .collect(Collectors.toSet());
        return requireNonNullElse(
                goOn(
                        seen.seen(),
                        null,
                        lastNumbers,
                        Texts.reason(reason),
                        way,
                        rows -> rows.stream()
                                .filter(row -> held.contains(row.id()) || way == Review.Way.SEPARATE)
                                .map(CounterOverview::nameOf)),
                new Review.Outcome(List.of(), Map.of()));
    }

    @Override
    public void goOn(String reason) {
        acknowledge(null, reason, Review.Way.PUT_BACK);
    }

    @Override
    public void goOnSeparately(String reason) {
        acknowledge(null, reason, Review.Way.SEPARATE);
    }

    /** Returns null if there was nothing to do. */
    private Review.@Nullable Outcome goOn(
            long seen,
            @Nullable String named,
            Map<Long, List<String>> lastNumbers,
            String reason,
            Review.Way way,
            Function<List<CounterRow>, Stream<String>> chosen) {
        String separate = way == Review.Way.SEPARATE ? separate(named) : null;
        boolean doubted = access.witness.compare() != null;
        if (doubted && !isAdmin()) {
            new BookCopies(access).confirm();
            return new Review.Outcome(List.of(), Map.of());
        }
        PuttingBack plan = plan(seen, named, reason, way == Review.Way.PRACTICE);
        List<HandedIn> handedIn = plan.run(access, committer, caller);
        List<CounterRow> rows = BookVerifier.sorted(access.read(Reading::counters));
        Map<String, List<String>> typed = new HashMap<>();
        rows.forEach(row -> typed.put(CounterOverview.nameOf(row), lastNumbers.getOrDefault(row.id(), List.of())));
        Map<String, Entry> entries = new LinkedHashMap<>();
        for (String name : chosen.apply(rows).toList()) {
            committer
                    .write(name, new AcknowledgeRule(reason, typed.getOrDefault(name, List.of()), separate), caller)
                    .ifPresent(entry -> entries.put(name, entry));
        }
        entries.forEach(this::bringLinkedRowAlong);
        if (doubted) {
            new BookCopies(access).confirm();
        }
        return entries.isEmpty() && !doubted && !plan.stopped() && separate == null
                ? null
                : new Review.Outcome(handedIn, entries);
    }

    /** Puts back what was handed in, as the first reset after a stop does, and then resets. */
    public ResetResult reset(String counter, Reset reset, String reason, Consumer<HandedIn> putBack) {
        ResetRule rule = new ResetRule(reset, Texts.reason(reason));
        boolean doubted = access.witness.compare() != null;
        plan(Long.MAX_VALUE, counter, rule.reason(), false)
                .run(access, committer, caller)
                .forEach(putBack);
        ResetResult result = committer.write(counter, rule, caller);
        if (doubted) {
            new BookCopies(access).confirm();
        }
        return result;
    }

    ResetResult previewReset(String counter, Reset reset) {
        return access.inspect(counter, draft -> new ResetRule(reset, "-").decide(afterPuttingBack(access, draft)));
    }

    /** Moves a preview to where the next acknowledgement or reset would find its counter. */
    static Draft afterPuttingBack(BookAccess access, Draft draft) {
        if (draft.state.stop != null) {
            Optional.ofNullable(PuttingBack.plan(access, draft.store, "-", false)
                            .rules()
                            .get(draft.state.id))
                    .ifPresent(rule -> rule.decide(draft));
        }
        return draft;
    }

    private PuttingBack plan(long seen, @Nullable String named, String reason, boolean practice) {
        PuttingBack plan = access.read(store -> {
            Inbox inbox = Inbox.read(store);
            inbox.requireNothingSince(store, Math.min(seen, inbox.next()));
            PuttingBack planned = PuttingBack.plan(access, store, reason, practice);
            if (named != null && planned.stopped()) {
                planned.requireCounter(access, store, named);
            }
            return planned;
        });
        // Entries of a clerk's kind would need no approval, and must still count only through an admin's step.
        if (plan.stopped() && !isAdmin()) {
            throw NOT_ALLOWED.because("hold.admin-goes-on");
        }
        return plan;
    }

    /** Gives the book a new id before it is compared, so that this computer never takes it for the original. */
    private String separate(@Nullable String named) {
        Optional.ofNullable(named).ifPresent(name -> access.inspect(name, Draft::settings));
        String id = BookId.fresh();
        if (!isAdmin()) {
            throw NOT_ALLOWED.because("hold.admin-goes-on");
        }
        Preconditions.requireLive(access.read(Reading::book));
        access.upgrade.run();
        access.repeatable(transaction -> {
            Preconditions.requireLive(transaction.lockBook());
            transaction.save(new BookRow(BookId.forRow(id), BookRow.Status.LIVE, null));
            return new Inbox(Inbox.read(transaction).next(), null).save(transaction);
        });
        new BookCopies(access).confirm();
        return id;
    }

    /** The other program's row went back with the database, and must not give the numbers again that have been put back. */
    private void bringLinkedRowAlong(String counter, Entry entry) {
        try {
            if (Detail.CAUSE.isIn(entry)
                    && access.inspect(counter, draft -> draft.settings().link() != null)) {
                committer.write(counter, new UpkeepRule(Draft::bringLinkedRowAlong), Caller.NONE);
            }
        } catch (RefusedException brokenLink) {
            // The list of counters warns of it.
        }
    }

    /** Restores a copy that can be read and verified, and that never takes a write. A later restore may replace it. */
    public List<Verification> restoreTrial(Consumer<BookSink> source) {
        return new BookCopy(access).restore(source, true);
    }

    @Override
    public Optional<KeyedWrite> settle(String key) {
        return new LostAnswer(access, Texts.key(key)).settle();
    }

    private boolean isAdmin() {
        return access.ask(Store::describe).role() == Role.ADMIN;
    }
}
