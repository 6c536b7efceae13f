package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.rules.NextNumbers;
import dev.counterfoil.ledger.rules.ResetRule;
import dev.counterfoil.ledger.state.Clearance;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.FedNumbers;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Periods;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Counter.Warning;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.Range;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;

/** How counters stand, read without a lock. */
public record CounterOverview(BookAccess access) {

    private record Described(Counter counter, long next) {}

    public List<Counter> counters() {

        return withFeeds(access.read(store -> {
            access.witness.requireCompared(store);
            Instant now = Draft.now(store, access.options);
            return store.counters().stream()
                    .sorted(Comparator.comparing(CounterRow::nameKey))
                    .map(row -> describe(store, row, now))
                    .toList();
        }));
    }

    public Optional<Counter> findCounter(String name) {
        return findByKey(BookAccess.nameKey(name));
    }

    public Optional<Counter> findByKey(String nameKey) {
        return withFeeds(access.read(store -> store.findCounter(nameKey).stream()
                        .map(row -> describe(store, row, Draft.now(store, access.options)))
                        .toList()))
                .stream()
                .findFirst();
    }

    private Described describe(Reading store, CounterRow row, Instant now) {
        Draft draft = access.draft(store, row).at(now);
        CounterState state = draft.state;
        Instant writtenAt = Instant.ofEpochMilli(state.writtenAt);
        List<Warning> warnings = new ArrayList<>();
        String next = null;
        long nextValue = Long.MAX_VALUE;
        boolean reserved = false;
        try {
            if (!state.sealed) {
                throw new Periods.Altered();
            }
            if (!(Clearance.of(draft) instanceof Clearance.Barred barred)) {
                next = findNext(draft, warnings).orElse(null);
            } else if (barred.warning() != null) {
                Long safe = barred.warning() == Warning.Kind.BACKWARDS
                        ? requireNonNull(state.periods.current()).next
                        : null;
                warnings.add(new Warning(barred.warning(), barred.why(), safe));
            }
            reserved = endsInReservedBlock(state);
            if (state.settings().codes() == null) {
                nextValue =
                        state.nextIn(state.settings().periodOf(draft.today()).label());
            }
        } catch (Periods.Altered e) {
            BookAccess.requireUnchanged(draft, true);
            warnings.add(new Warning(
                    Warning.Kind.MOVED, Preconditions.editedOutside(row.name()).description(), null));
        }
        Settings settings = state.sealed ? state.settings() : named(state.settings(), row);
        return new Described(
                new Counter(
                        settings,
                        state.latest,
                        next,
                        draft.today(),
                        writtenAt,
                        row.head(),
                        row.hash(),
                        warnings,
                        reserved),
                nextValue);
    }

    /** Only a counter with a block in the period of its last write costs a look-up. */
    private static boolean endsInReservedBlock(CounterState state) {
        Series current = state.periods.current();
        return current != null
                && current.totals().reserved() > 0
                && state.latest != null
                && !state.latest.equals(current.lastNumber)
                && NumberPlace.find(state, state.latest)
                        .flatMap(place -> place.findKind(state))
                        .equals(Optional.of(Range.Kind.RESERVED));
    }

    /** An edited row is still listed under a name by which it can be found and put right. */
    private static Settings named(Settings settings, CounterRow row) {
        return Texts.fold(settings.name()).equals(row.nameKey())
                ? settings
                : settings.toBuilder().name(nameOf(row)).build();
    }

    /** Returns a name that leads to a row, also if the row's own was edited. */
    public static String nameOf(CounterRow row) {
        return Texts.fold(row.name()).equals(row.nameKey()) ? row.name() : row.nameKey();
    }

    /** A counter with codes has no one next number. It is warned of by the code that was written to last. */
    private static Optional<String> findNext(Draft draft, List<Warning> warnings) {
        Series latest = draft.state.periods.current();
        String code = latest == null || latest.isOfEveryCode() ? null : Period.codeOf(latest.period);
        if (code == null && draft.settings().codes() != null) {
            return Optional.empty();
        }
        try {
            NextNumbers.Block block = new NextNumbers(draft).plan(code, null, 1);
            NextNumbers.findWarning(
                            draft.settings(), block.first() - draft.settings().step(), block.date())
                    .ifPresent(message -> warnings.add(new Warning(Warning.Kind.RUNNING_OUT, message, null)));
            return code == null ? Optional.of(block.text(0)) : Optional.empty();
        } catch (InvalidInputException unfitCode) {
            return Optional.empty();
        } catch (RefusedException refusal) {
            Message message = refusal.description();
            switch (refusal.reason()) {
                case EXHAUSTED -> warnings.add(new Warning(Warning.Kind.USED_UP, message, null));
                case PERIOD_CLOSED -> {
                    if (draft.settings().link() != null) {
                        warnings.add(new Warning(Warning.Kind.BROKEN_LINK, message, null));
                    }
                }
                case BROKEN_LINK, NOT_ALLOWED -> warnings.add(new Warning(Warning.Kind.BROKEN_LINK, message, null));
                case ON_HOLD ->
                    warnings.add(new Warning(
                            Warning.Kind.BACKWARDS, message, requireNonNull(draft.state.periods.current()).next));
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
                                            .toList(),
                                    counter.lastIsReserved());
                        })
                        .orElse(described.counter))
                .toList();
    }

    private Optional<Warning> findBehind(Described described) {
        Settings settings = described.counter.settings();
        String column = settings.feeds();
        if (column == null || settings.archived() || settings.codes() != null) {
            return Optional.empty();
        }
        try {
            // The counter is read again after the column, as both may have moved on since it was first read.
            return access.ask(store -> store.catalogue()
                            .findHighest(FedNumbers.in(column, settings, described.counter.today(), true)))
                    .filter(highest -> highest >= described.next
                            && highest
                                    >= access.<Long>inspect(
                                            settings.name(), draft -> ResetRule.nextValue(draft, null, null)))
                    .map(highest -> new Warning(
                            Warning.Kind.BEHIND_COLUMN,
                            Message.of(
                                    "counter.behind-column",
                                    settings.name(),
                                    column,
                                    highest,
                                    ValueLimits.onStepAbove(settings, highest)),
                            ValueLimits.onStepAbove(settings, highest)));
        } catch (RefusedException | InvalidInputException e) {
            return Optional.of(new Warning(Warning.Kind.BROKEN_LINK, e.description(), null));
        }
    }
}
