package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.EXHAUSTED;
import static dev.counterfoil.model.RefusedException.Reason.NOT_AS_EXPECTED;
import static dev.counterfoil.model.RefusedException.Reason.WOULD_REPEAT;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Posting;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.RangeLimits;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.Stop;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Works out one reset, and appends it. */
public final class PeriodReset {
    private final Draft draft;
    private final Reset reset;
    private final NewEntry wanted = new NewEntry(EntryKind.RESET);

    PeriodReset(Draft draft, Reset reset) {
        this.draft = draft;
        this.reset = reset;
    }

    /**
     * Appends the reset.
     *
     * @param found what was wrong: a row that has just been rebuilt, or this computer's doubt
     * @param seen what is known to be used beyond the history, by period
     */
    ResetResult run(String reason, @Nullable Message found, Map<String, HighestNumber> seen) {
        CounterState state = draft.state;
        wanted.found(found);
        GoingOn.requirePossible(draft, state);
        Preconditions.requireNotArchived(state);
        Settings changed = reset.pattern() == null
                ? draft.settings()
                : draft.settings().toBuilder()
                        .pattern(reset.pattern())
                        .allowSamePattern(reset.allowSamePattern())
                        .build();
        Settings before = Preconditions.requireCode(draft.settings(), reset.code());
        Settings after = changed.forCode(reset.code());
        boolean newPattern = !after.pattern().equals(before.pattern());
        LocalDate date = reset.date() == null ? draft.today() : Preconditions.requireNotFarAhead(draft, reset.date());
        String period = before.periodOf(date).label();
        long target = reset.next();
        ValueLimits.requireOnStep(before, target);
        Series series = Preconditions.requireNotClosed(state, period).orElse(null);
        boolean linkInStep = LinkedRow.catchUp(draft);
        long next = state.nextIn(period);
        boolean waits = state.waits();
        boolean held = waits || state.hold != null || !seen.isEmpty();
        // A reset speaks for one period, so a counter that has others goes on waiting.
        boolean lifts = held && !(waits && (before.restart() != Restart.NEVER || before.codes() != null));
        boolean places = Preconditions.findUnplaced(draft, period).isPresent();
        if (reset.expectNext() != null && reset.expectNext() != next) {
            throw NOT_AS_EXPECTED.because(
                    "reset.not-as-expected", before.name(), before.format(next, date), next, reset.expectNext());
        }
        if (target - before.step() > ValueLimits.end(draft) || target > ValueLimits.ceiling(before)) {
            throw EXHAUSTED.because("reset.past-end", target, ValueLimits.end(draft));
        }
        ValueLimits.requireShortEnough(after, after.format(target, date));
        if (target == next && !newPattern && !held && !places && linkInStep && found == null) {
            throw CONFLICT.because("reset.unchanged", before.name(), before.format(next, date));
        }

        long highest = Math.max(
                series == null ? Series.NONE : series.highest,
                seen.containsKey(period) ? seen.get(period).value() : Series.NONE);
        boolean overUsed = target <= highest;
        boolean newSeries = overUsed && !reset.withdraw();
        if (newSeries && (!newPattern || before.link() != null || series == null || held)) {
            throw WOULD_REPEAT.because(
                    "reset.would-repeat",
                    before.format(target, date),
                    before.format(ValueLimits.onStepAbove(before, highest), date),
                    before.link() != null
                            ? Message.of("reset.lower-linked")
                            : held ? Message.of("reset.lower-held") : Message.of("reset.lower"));
        }
        if (overUsed && !newSeries && series != null) {
            requireWithdrawable(series, date);
        }
        if (newPattern || (target < next && state.history.eras().size() > 1)) {
            new RepeatCheck(draft, changed)
                    .after(period, target, newSeries ? null : series)
                    .requireNoRepeat();
        }
        if (newPattern) {
            OtherCounters.requireApart(draft, changed, !state.history.hasHad(after.pattern()));
        }
        if (target < changed.start() && !reset.allowSamePattern()) {
            OtherCounters.requireNoOverlap(
                    draft, changed.toBuilder().start(target).build(), false, draft.others());
        }

        boolean lost = waits || !seen.isEmpty();
        if (lifts) {
            GoingOn.lift(draft, wanted);
        } else if (waits && state.stop == null) {
            state.stop = new Stop(Stop.Cause.RESTORED, Inbox.read(draft.store).next(), "");
        }
        wanted.with(Detail.BEFORE, before.format(before.valueAfter(next, 0, date), date))
                .with(Detail.BEFORE_VALUE, next)
                .with(Detail.AFTER, after.format(after.valueAfter(target, 0, date), date))
                .count(lost ? Detail.LOST : Detail.SKIPPED, places ? 0 : RangeLimits.count(before, next, target))
                .with(Detail.PATTERN, newPattern ? after.pattern() : null)
                .with(Detail.SAME_PATTERN, newPattern && reset.allowSamePattern())
                .with(Detail.NEW_SERIES, newSeries)
                .with(Detail.TAKES_OVER, places && !state.predates(period))
                .with(Detail.LIFTS_HOLD, lifts);
        if (overUsed && !newSeries) {
            withdraw(
                    series,
                    Math.max(0, ValueLimits.onStepAbove(before, highest) - Math.max(target, next)) / before.step());
        }
        Entry entry = draft.append(wanted.in(period, series == null ? 0 : series.index + (newSeries ? 1 : 0))
                .number(target, after.format(target, date))
                .document(date, null)
                .reason(reason));
        seen.forEach((other, mark) -> {
            if (!other.equals(period)) {
                movePast(other, mark, reason);
            }
        });
        GoingOn.activate(draft, reason);
        return result(entry);
    }

    static ResetResult result(Entry entry) {
        return new ResetResult(
                requireNonNull(entry.period()),
                Detail.BEFORE_VALUE.number(entry),
                requireNonNull(Detail.BEFORE.text(entry)),
                requireNonNull(entry.value()),
                requireNonNull(Detail.AFTER.text(entry)),
                Detail.SKIPPED.number(entry),
                Detail.LOST.number(entry),
                Detail.WITHDRAWN.number(entry),
                Detail.NEW_SERIES.isIn(entry),
                Detail.LIFTS_HOLD.isIn(entry));
    }

    /** Lifting a hold must not leave another period behind what was seen of it. */
    private void movePast(String period, HighestNumber mark, String reason) {
        Settings settings = draft.settings().forPeriod(period);
        Optional<Series> series = draft.state.periods.findLatest(period);
        long next = draft.state.nextIn(period);
        long target = ValueLimits.onStepAbove(settings, mark.value());
        if (target > next) {
            LocalDate date = settings.period(period).last();
            boolean places = series.isEmpty() && draft.state.predates(period);
            draft.append(new NewEntry(EntryKind.RESET)
                    .in(period, series.map(found -> found.index).orElse(0))
                    .number(target, settings.format(target, date))
                    .reason(reason)
                    .with(Detail.BEFORE, settings.format(next, date))
                    .with(Detail.BEFORE_VALUE, next)
                    .with(Detail.AFTER, settings.format(target, date))
                    .count(Detail.LOST, places ? 0 : RangeLimits.count(settings, next, target))
                    .with(Detail.LIFTS_HOLD, true));
        }
    }

    private void requireWithdrawable(Series series, LocalDate date) {
        Settings settings = draft.settings().forPeriod(series.period);
        long barrier =
                settings.link() != null && reset.next() < series.begin ? series.begin - series.step : Series.NONE;
        for (Span span : series.spans.within(reset.next(), series.next)) {
            if (span.kind() == Range.Kind.RESERVED) {
                throw WOULD_REPEAT.because("reset.reserved", settings.format(span.first(), date));
            }
            barrier = span.kind() == Range.Kind.ELSEWHERE ? span.last() : barrier;
        }
        if (barrier != Series.NONE) {
            throw WOULD_REPEAT.because(
                    "reset.taken-elsewhere",
                    settings.format(barrier, date),
                    settings.format(barrier + series.step, date));
        }
    }

    /** Releases the numbers from the target on; {@code unseen} more were used but never reached this database. */
    private void withdraw(@Nullable Series series, long unseen) {
        long target = reset.next();
        if (series == null || target >= series.next) {
            wanted.count(Detail.WITHDRAWN, unseen);
            return;
        }
        long keptElsewhere = series.continued
                ? Math.max(0, series.begin - Math.max(target, draft.settings().start())) / series.step
                : 0;
        long numbered = series.countFrom(target, Posting.NUMBERED);
        long remains = series.highestBelow(target, Posting.NUMBERED);
        List<Entry> batch = new ArrayList<>();
        AtomicLong released = new AtomicLong();
        AtomicBoolean remainsFound = new AtomicBoolean();
        new EntryLookup(draft).visitNumbers(series, stored -> {
            long value = Objects.requireNonNullElse(stored.entry().value(), Series.NONE);
            if (value >= target) {
                released.incrementAndGet();
                batch.add(stored.entry());
                if (batch.size() == Page.WIDTH) {
                    draft.withdraw(List.copyOf(batch), draft.state.head + 1);
                    batch.clear();
                }
            } else if (value == remains) {
                wanted.with(Detail.REMAINS, stored.entry().number());
                remainsFound.set(true);
            }
            return released.get() < numbered || (remains != Series.NONE && !remainsFound.get());
        });
        draft.withdraw(batch, draft.state.head + 1);
        wanted.count(Detail.WITHDRAWN, series.countFrom(target, Posting.USED) + keptElsewhere + unseen)
                .count(Detail.RELEASED, released.get());
    }
}
