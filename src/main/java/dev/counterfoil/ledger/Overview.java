package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Counter.Warning;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** How counters stand, read without a lock. */
public final class Overview {
    private final Transactions transactions;

    Overview(Transactions transactions) {
        this.transactions = transactions;
    }

    private record Described(Counter counter, long next) {}

    public List<Counter> counters() {
        return withFeeds(transactions.read(store -> {
            Instant now = Draft.now(store, transactions.options);
            return store.counters().stream()
                    .sorted(Comparator.comparing(CounterRow::nameKey))
                    .map(row -> describe(store, row, now))
                    .toList();
        }));
    }

    public Optional<Counter> findCounter(String name) {
        return findByKey(Transactions.nameKey(name));
    }

    Optional<Counter> findByKey(String nameKey) {
        return withFeeds(transactions.read(store -> store.findCounter(nameKey).stream()
                        .map(row -> describe(store, row, Draft.now(store, transactions.options)))
                        .toList()))
                .stream()
                .findFirst();
    }

    public String peek(String name, @Nullable LocalDate date) {
        LocalDate wanted = Request.one().withDate(date).date();
        return transactions.preview(name, Transactions.EXISTING, draft -> {
            Refusals.requireWritable(draft.state);
            Map<String, Seen.Mark> missing = missing(transactions, draft);
            if (!missing.isEmpty()) {
                throw new RefusedException(
                        RefusedException.Reason.ON_HOLD,
                        Refusals.behindMessage(
                                draft.state.name(),
                                Witness.worst(draft, missing).number()));
            }
            Issuing issuing = new Issuing(draft);
            return issuing.text(issuing.plan(wanted, 1), 0);
        });
    }

    public long nextValue(String name, @Nullable LocalDate date) {
        LocalDate wanted = Request.one().withDate(date).date();
        return transactions.preview(name, Transactions.EXISTING, draft -> Resetting.nextValue(draft, wanted));
    }

    /** Returns what the hold, and this computer, say was seen beyond the database. */
    static Map<String, Seen.Mark> missing(Transactions transactions, Draft draft) {
        CounterRow row = draft.findRow().orElse(null);
        Seen seen = row == null || draft.state.retired
                ? null
                : transactions.witness.find(draft.store, row.id(), row.name()).orElse(null);
        Map<String, Seen.Mark> missing = seen == null ? Map.of() : transactions.witness.missing(draft, seen);
        if (row != null && seen != null && !missing.isEmpty() && draft.isPreview()) {
            // The record may be newer than the row only because this computer issued in between.
            missing = draft.store
                    .findCounter(row.nameKey())
                    .map(now ->
                            transactions.witness.missing(Draft.of(draft.store, null, now, transactions.options), seen))
                    .orElse(Map.of());
        }
        return Witness.merged(Witness.held(draft), missing);
    }

    private Described describe(Reading store, CounterRow row, Instant now) {
        Draft draft = Draft.of(store, null, row, transactions.options).at(now);
        CounterState state = draft.state;
        Instant writtenAt = Instant.ofEpochMilli(state.writtenAt);
        List<Warning> warnings = new ArrayList<>();
        String next = null;
        long nextValue = Long.MAX_VALUE;
        try {
            if (!state.sealed) {
                throw new Periods.Altered();
            }
            findHold(draft).ifPresent(warnings::add);
            next = warnings.isEmpty() ? findNext(draft, warnings).orElse(null) : null;
            nextValue = state.nextIn(state.settings().periodOf(draft.today()).label());
        } catch (Periods.Altered e) {
            Transactions.requireUnchanged(draft, true);
            warnings.add(new Warning(
                    Warning.Kind.MOVED,
                    Objects.toString(Refusals.moved(row.name()).getMessage()),
                    null));
        }
        Settings settings = state.sealed ? state.settings() : named(state.settings(), row);
        return new Described(
                new Counter(settings, state.latest, next, draft.today(), writtenAt, row.head(), row.hash(), warnings),
                nextValue);
    }

    /** An edited row is still listed under a name by which it can be found and mended. */
    private static Settings named(Settings settings, CounterRow row) {
        return Texts.fold(settings.name()).equals(row.nameKey())
                ? settings
                : settings.toBuilder().name(nameOf(row)).build();
    }

    /** Returns a name that leads to a row, also if the row's own was edited. */
    static String nameOf(CounterRow row) {
        return Texts.fold(row.name()).equals(row.nameKey()) ? row.name() : row.nameKey();
    }

    private Optional<Warning> findHold(Draft draft) {
        CounterState state = draft.state;
        if (state.retired) {
            return Optional.of(
                    new Warning(Warning.Kind.RETIRED, "The book is moving or has moved to another database.", null));
        }
        Map<String, Seen.Mark> missing = missing(transactions, draft);
        if (missing.isEmpty() && state.hold == null) {
            return Optional.empty();
        }
        String period = state.settings().periodOf(draft.today()).label();
        long safe = Math.max(
                state.nextIn(period),
                missing.containsKey(period)
                        ? Resetting.onStepAbove(
                                state.settings(), missing.get(period).value())
                        : 0);
        if (!missing.isEmpty()) {
            return Optional.of(new Warning(
                    Warning.Kind.HELD,
                    Refusals.behindMessage(
                            state.name(), Witness.worst(draft, missing).number()),
                    safe));
        }
        boolean restored = state.hold == CounterState.Hold.RESTORED;
        return Optional.of(new Warning(
                restored ? Warning.Kind.RESTORED : Warning.Kind.HELD,
                Refusals.holdMessage(state),
                restored ? null : safe));
    }

    private static Optional<String> findNext(Draft draft, List<Warning> warnings) {
        try {
            Issuing issuing = new Issuing(draft);
            Issuing.Block block = issuing.plan(null, 1);
            Issuing.findWarning(
                            draft.settings(), block.first() - draft.settings().step())
                    .ifPresent(message -> warnings.add(new Warning(Warning.Kind.RUNNING_OUT, message, null)));
            return Optional.of(issuing.text(block, 0));
        } catch (RefusedException refusal) {
            String message = Objects.toString(refusal.getMessage());
            switch (refusal.reason()) {
                case EXHAUSTED -> warnings.add(new Warning(Warning.Kind.RUNNING_OUT, message, null));
                case BROKEN_LINK, NOT_ALLOWED -> warnings.add(new Warning(Warning.Kind.BROKEN_LINK, message, null));
                case ON_HOLD ->
                    warnings.add(new Warning(
                            Warning.Kind.HELD, message, requireNonNull(draft.state.periods.current()).next));
                default -> {}
            }
            return Optional.empty();
        }
    }

    /** Looks at the fed columns after the counters' read has ended, since a store serves one call at a time to a thread. */
    private List<Counter> withFeeds(List<Described> counters) {
        return counters.stream()
                .map(described -> findBehind(described)
                        .map(warning -> {
                            Counter counter = described.counter;
                            return new Counter(
                                    counter.settings(),
                                    counter.last(),
                                    counter.next(),
                                    counter.today(),
                                    counter.lastActivity(),
                                    counter.entries(),
                                    counter.hash(),
                                    Stream.concat(counter.warnings().stream(), Stream.of(warning))
                                            .toList());
                        })
                        .orElse(described.counter))
                .toList();
    }

    private Optional<Warning> findBehind(Described described) {
        Settings settings = described.counter.settings();
        String column = settings.feeds();
        if (column == null || settings.archived()) {
            return Optional.empty();
        }
        try {
            // The counter is read again after the column, as both may have moved on since it was first read.
            return transactions
                    .ask(store -> store.catalogue().findHighest(column))
                    .filter(highest -> highest >= described.next && highest >= nextValue(settings.name(), null))
                    .map(highest -> new Warning(
                            Warning.Kind.BEHIND_COLUMN,
                            "The counter " + settings.name() + " is behind " + column + ", which already holds "
                                    + highest + ". Reset it to " + Resetting.onStepAbove(settings, highest) + ".",
                            Resetting.onStepAbove(settings, highest)));
        } catch (RefusedException | InvalidInputException e) {
            return Optional.of(new Warning(Warning.Kind.BROKEN_LINK, Objects.toString(e.getMessage()), null));
        }
    }
}
