package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.commit.Stops;
import dev.counterfoil.ledger.copy.Strays;
import dev.counterfoil.ledger.rules.GoingOn;
import dev.counterfoil.ledger.rules.OtherCounters;
import dev.counterfoil.ledger.rules.PutBackRule;
import dev.counterfoil.ledger.rules.PutBackRule.Lot;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * What becomes of all that waits in the inbox: for each counter that it concerns, the rule that deals with it.
 *
 * @param seen where the inbox ended
 * @param stopped whether the book waits as a whole
 */
record PuttingBack(long seen, boolean stopped, Map<Long, PutBackRule> rules) {
    /** The entries that name used numbers as a counter writes them, which an import need not. */
    private static final Set<EntryKind> IN_OWN_PATTERN = Set.of(
            EntryKind.ISSUE,
            EntryKind.RESERVE,
            EntryKind.RECORD,
            EntryKind.ELSEWHERE,
            EntryKind.EXPLAIN,
            EntryKind.ACKNOWLEDGE);

    static PuttingBack plan(BookAccess access, Reading store, String reason, boolean practice) {
        Inbox inbox = Inbox.read(store);
        List<Inbox.Parcel> parcels = inbox.waiting(store);
        List<CounterRow> rows = parcels.isEmpty() ? List.of() : BookVerifier.sorted(store.counters());
        Strays strays = new Strays(store, rows);
        parcels.forEach(parcel -> strays.counter(parcel.counter(), parcel.entries()));

        PuttingBack plan = new PuttingBack(inbox.next(), inbox.stop() != null, new LinkedHashMap<>());
        BiConsumer<Long, Lot> assign = (counter, lot) -> plan.rules.merge(
                counter,
                new PutBackRule(counter, List.of(lot), Long.MAX_VALUE, reason, practice, false),
                (earlier, unused) -> earlier.with(
                        Stream.concat(earlier.lots().stream(), Stream.of(lot)).toList()));
        List<Lot> homeless = new ArrayList<>();
        strays.all().forEach((counter, entries) -> {
            Lot lot = new Lot(
                    counter,
                    GoingOn.senders(parcels, counter),
                    entries.stream()
                            .sorted(Comparator.comparingLong(
                                    stored -> stored.entry().position()))
                            .toList(),
                    true,
                    null);
            if (rows.stream().anyMatch(row -> row.id() == counter)) {
                assign.accept(counter, lot);
            } else {
                homeless.add(lot);
            }
        });
        // As they will be called, and written, once their own entries are back.
        List<Draft> present = new ArrayList<>(plan.previewAll(access, store, rows));
        present.replaceAll(draft -> plan.keptApart(access, store, draft, present));
        List<Lot> withoutCounter = new ArrayList<>();
        for (Lot lot : homeless) {
            assign.accept(lot.counter(), lot);
            Draft revived = plan.preview(access, store, lot.counter(), null).getKey();
            Optional<Draft> successor = present.stream()
                    .filter(draft -> new Clashes(plan.rules).tookItsPlace(draft, lot, revived))
                    .findFirst();
            if (successor.isEmpty() && revived.state.head > 0) {
                present.add(revived);
            } else {
                plan.rules.remove(lot.counter());
                successor.ifPresentOrElse(
                        draft -> assign.accept(draft.state.id, lot),
                        () -> withoutCounter.add(new Lot(lot.counter(), lot.by(), lot.entries(), false, null)));
            }
        }
        present.forEach(draft -> plan.passOn(draft, present, assign));
        for (Lot lot : withoutCounter) {
            assign.accept(
                    Stream.concat(rows.stream().map(CounterRow::id), plan.rules.keySet().stream())
                            .findFirst()
                            .orElseThrow(() -> CONFLICT.because("hold.no-counter")),
                    lot);
        }
        return plan;
    }

    /** A counter does not get a pattern back that another has been given since, for both would then give its numbers. */
    private Draft keptApart(BookAccess access, Reading store, Draft draft, List<Draft> present) {
        CounterRow row = draft.findRow().orElseThrow();
        Optional<PutBackRule> shorter = Optional.ofNullable(rules.get(row.id()))
                .flatMap(PutBackRule::findWithoutLastChange)
                .filter(rule -> present.stream().anyMatch(other -> new Clashes(rules).comesToMeet(draft, other)));
        if (shorter.isEmpty()) {
            return draft;
        }
        rules.put(row.id(), shorter.get());
        return keptApart(access, store, preview(access, store, row.id(), row).getKey(), present);
    }

    /** Numbers in a pattern that their counter has lost go to the one that has it now, which would otherwise give them again. */
    private void passOn(Draft from, List<Draft> present, BiConsumer<Long, Lot> assign) {
        PutBackRule rule = rules.get(from.state.id);
        List<Lot> kept = new ArrayList<>();
        for (Lot lot : rule == null ? List.<Lot>of() : rule.lots()) {
            List<StoredEntry> own = new ArrayList<>(lot.entries());
            List<String> homeless = own.stream()
                    .map(StoredEntry::entry)
                    .filter(entry -> IN_OWN_PATTERN.contains(entry.kind()))
                    .flatMap(OtherCounters::numbersNamed)
                    .filter(number -> !Clashes.isAtHome(number, from))
                    .toList();
            for (Draft other : present) {
                Set<String> numbers = homeless.stream()
                        .filter(number -> !other.settings().pattern().looksLike(NumberPattern.PLAIN)
                                && Clashes.isAtHome(number, other))
                        .collect(Collectors.toSet());
                Predicate<StoredEntry> moves = stored -> stored.entry().kind() != EntryKind.RESET
                        && OtherCounters.numbersNamed(stored.entry()).anyMatch(numbers::contains);
                List<StoredEntry> moved = own.stream().filter(moves).toList();
                if (own.removeIf(moves)) {
                    assign.accept(
                            other.state.id,
                            new Lot(
                                    lot.counter(),
                                    lot.by(),
                                    moved,
                                    true,
                                    requireNonNullElse(
                                            lot.columns(), from.settings().columns())));
                }
            }
            kept.add(new Lot(lot.counter(), lot.by(), own, lot.belongs(), lot.columns()));
        }
        rules.computeIfPresent(from.state.id, (counter, earlier) -> earlier.with(kept));
    }

    /** Refuses a name that no counter will have, while nothing has been done yet. */
    void requireCounter(BookAccess access, Reading store, String name) {
        List<CounterRow> rows = store.counters();
        Stream<Draft> lost = rules.keySet().stream()
                .filter(counter -> rows.stream().noneMatch(row -> row.id() == counter))
                .map(counter -> preview(access, store, counter, null).getKey());
        if (Stream.concat(previewAll(access, store, rows).stream(), lost)
                .noneMatch(draft -> Texts.fold(draft.state.name()).equals(BookAccess.nameKey(name)))) {
            throw NO_SUCH_COUNTER.because("counter.missing", name);
        }
    }

    private List<Draft> previewAll(BookAccess access, Reading store, List<CounterRow> rows) {
        return rows.stream()
                .map(row -> preview(access, store, row.id(), row).getKey())
                .toList();
    }

    /** Returns a counter as it would stand, with what would be done to it, if anything. Its row is null if the book has lost it. */
    Map.Entry<Draft, Optional<HandedIn>> preview(
            BookAccess access, Reading store, long counter, @Nullable CounterRow row) {
        PutBackRule rule = rules.get(counter);
        Draft draft = row != null
                ? Draft.of(store, null, row, access.options)
                : Draft.fresh(store, null, Settings.named(placeholder(counter)).build(), access.options);
        if (rule != null && row == null) {
            rule.create(draft);
        }
        return Map.entry(draft, Optional.ofNullable(rule).map(found -> found.decide(draft)));
    }

    /**
     * Carries it out, a counter in each transaction, and ends the book's stop. After a failure it can be planned and run again. A
     * counter waits for the others if its name is taken, since one of them may be about to give that up.
     */
    List<HandedIn> run(BookAccess access, Committer committer, Caller caller) {
        List<HandedIn> done = new ArrayList<>();
        Deque<PutBackRule> open = new ArrayDeque<>(rules.values());
        Map<Long, String> names = open.isEmpty()
                ? Map.of()
                : access.read(Reading::counters).stream()
                        .collect(Collectors.toMap(CounterRow::id, CounterOverview::nameOf));
        for (int waiting = 0; !open.isEmpty(); ) {
            PutBackRule rule = open.remove();
            try {
                done.add(committer.write(
                        names.getOrDefault(rule.counter(), placeholder(rule.counter())),
                        new PutBackRule(
                                rule.counter(),
                                rule.lots(),
                                rule.until(),
                                rule.reason(),
                                rule.practice(),
                                waiting > open.size()),
                        new Caller(null, caller.actor())));
                waiting = 0;
            } catch (RefusedException refusal) {
                if (refusal.reason() != RefusedException.Reason.NAME_TAKEN) {
                    throw refusal;
                }
                open.add(rule);
                waiting++;
            }
        }
        if (stopped) {
            new Stops(access).close(seen);
        }
        return done;
    }

    private static String placeholder(long counter) {
        return "lost " + counter;
    }
}
