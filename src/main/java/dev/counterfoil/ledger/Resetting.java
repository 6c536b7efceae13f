package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.Span;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** The rules for setting a period's next value. */
final class Resetting {
    private final Draft draft;
    private final Reset reset;
    private final Fields detail = new Fields();

    Resetting(Draft draft, Reset reset) {
        this.draft = draft;
        this.reset = reset;
    }

    /** Returns the next value of a date's period as a reset would find it. */
    static long nextValue(Draft draft, @Nullable LocalDate date) {
        Mending.mendIfMoved(draft);
        Linking.catchUp(draft);
        return draft.state.nextIn(
                draft.settings().periodOf(date == null ? draft.today() : date).label());
    }

    /**
     * Appends the reset.
     *
     * @param found what was wrong with the counter's row, if it has just been rebuilt
     * @param seen what computers have seen beyond the database, by period
     */
    ResetResult run(String reason, @Nullable String found, Map<String, Seen.Mark> seen) {
        detail.put("found", found);
        CounterState state = draft.state;
        Refusals.requireHere(state);
        SetUp.requireLive(draft.store.book());
        Refusals.requireNotArchived(state);
        Settings before = draft.settings();
        Settings after = reset.pattern() == null
                ? before
                : before.toBuilder()
                        .pattern(reset.pattern())
                        .allowSamePattern(reset.allowSamePattern())
                        .build();
        boolean newPattern = !after.pattern().equals(before.pattern());
        LocalDate date = reset.date() == null ? draft.today() : Refusals.requireNotFarAhead(draft, reset.date());
        String period = before.periodOf(date).label();
        long target = reset.next();
        Refusals.requireOnStep(before, target);
        Series series = Refusals.requireNotClosed(state, period).orElse(null);
        boolean linkInStep = Linking.catchUp(draft);
        long next = state.nextIn(period);
        boolean held = state.hold != null || !seen.isEmpty();
        boolean places = series == null && state.predates(period);
        if (reset.expectNext() != null && reset.expectNext() != next) {
            throw new RefusedException(
                    Reason.NOT_AS_EXPECTED,
                    "The counter " + before.name() + " has moved: its next number is " + before.format(next, date)
                            + " (value " + next + "), not the expected value " + reset.expectNext()
                            + ". Nothing was reset.");
        }
        if (target - before.step() > Refusals.end(draft)) {
            throw new RefusedException(
                    Reason.EXHAUSTED,
                    "The value " + target + " is past the counter's end, " + Refusals.end(draft) + ".");
        }
        Refusals.requireShortEnough(after, after.format(target, date));
        if (target == next && !newPattern && !held && !places && linkInStep && !detail.has("found")) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "The next number of " + before.name() + " is already " + before.format(next, date) + ".");
        }

        long highest = Math.max(
                series == null ? Series.NONE : series.highest,
                seen.containsKey(period) ? seen.get(period).value() : Series.NONE);
        boolean overUsed = target <= highest;
        boolean newSeries = overUsed && !reset.withdraw();
        if (newSeries && (!newPattern || before.link() != null || series == null || held)) {
            throw new RefusedException(
                    Reason.WOULD_REPEAT,
                    "Going back to " + before.format(target, date)
                            + " would repeat numbers that are used. The lowest safe next number is "
                            + before.format(onStepAbove(before, highest), date)
                            + (before.link() != null
                                    ? ". A linked counter goes lower only by withdrawing its own numbers."
                                    : held
                                            ? ". To go lower, withdraw the used numbers, or change the pattern once the hold is lifted."
                                            : ". To go lower, change the pattern or withdraw the used numbers."));
        }
        if (overUsed && !newSeries && series != null) {
            requireWithdrawable(series, date);
        }
        if (newPattern || (target < next && state.terms.eras().size() > 1)) {
            new RepeatCheck(draft, after)
                    .after(period, target, newSeries ? null : series)
                    .requireNoRepeat();
        }
        if (newPattern) {
            new Configuring(draft).requireAlone(after, !state.terms.hasHad(after.pattern()));
        }

        boolean lost = !seen.isEmpty() || state.hold == CounterState.Hold.RESTORED;
        detail.put("before", before.format(next, date))
                .put("before-value", next)
                .put("after", after.format(target, date))
                .count(lost ? "lost" : "skipped", places ? 0 : Math.max(0, target - next) / before.step())
                .put("pattern", newPattern ? after.pattern() : null)
                .put("new-series", newSeries)
                .put("lifts-hold", held);
        if (overUsed && !newSeries) {
            withdraw(series, Math.max(0, onStepAbove(before, highest) - Math.max(target, next)) / before.step());
        }
        Entry entry = draft.append(new Note(EntryKind.RESET)
                .in(period, series == null ? 0 : series.index + (newSeries ? 1 : 0))
                .number(target, after.format(target, date))
                .document(date, null)
                .reason(reason)
                .detail(detail));
        seen.forEach((other, mark) -> {
            if (!other.equals(period)) {
                movePast(other, mark, reason);
            }
        });
        return result(entry);
    }

    static ResetResult result(Entry entry) {
        Fields detail = Fields.parse(entry.detail());
        return new ResetResult(
                requireNonNull(entry.period()),
                detail.number("before-value", 0),
                detail.required("before"),
                requireNonNull(entry.value()),
                detail.required("after"),
                detail.number("skipped", 0),
                detail.number("lost", 0),
                detail.number("withdrawn", 0),
                detail.has("new-series"),
                detail.has("lifts-hold"));
    }

    /** Lifting a hold must not leave another period behind what was seen of it. */
    private void movePast(String period, Seen.Mark mark, String reason) {
        Settings settings = draft.settings();
        Optional<Series> series = draft.state.periods.findLatest(period);
        long next = draft.state.nextIn(period);
        long target = onStepAbove(settings, mark.value());
        if (target > next) {
            LocalDate date = settings.period(period).last();
            boolean places = series.isEmpty() && draft.state.predates(period);
            draft.append(new Note(EntryKind.RESET)
                    .in(period, series.map(found -> found.index).orElse(0))
                    .number(target, settings.format(target, date))
                    .reason(reason)
                    .detail(new Fields()
                            .put("before", settings.format(next, date))
                            .put("before-value", next)
                            .put("after", settings.format(target, date))
                            .count("lost", places ? 0 : (target - next) / settings.step())
                            .put("lifts-hold", true)));
        }
    }

    static long onStepAbove(Settings settings, long value) {
        return value + 1 + Math.floorMod(settings.start() - value - 1, settings.step());
    }

    private void requireWithdrawable(Series series, LocalDate date) {
        Settings settings = draft.settings();
        long barrier =
                settings.link() != null && reset.next() < series.begin ? series.begin - series.step : Series.NONE;
        for (Span span : series.spans.within(reset.next(), series.next)) {
            if (span.kind() == Range.Kind.RESERVED) {
                throw new RefusedException(
                        Reason.WOULD_REPEAT,
                        settings.format(span.first(), date)
                                + " is reserved and still open, so it cannot be withdrawn. Record or void the open numbers first.");
            }
            barrier = span.kind() == Range.Kind.ELSEWHERE ? span.last() : barrier;
        }
        if (barrier != Series.NONE) {
            throw new RefusedException(
                    Reason.WOULD_REPEAT,
                    settings.format(barrier, date)
                            + " was taken by another program, so the counter cannot go back below "
                            + settings.format(barrier + series.step, date) + ".");
        }
    }

    /** Releases the numbers from the target on; {@code unseen} more were used but never reached this database. */
    private void withdraw(@Nullable Series series, long unseen) {
        long target = reset.next();
        if (series == null || target >= series.next) {
            detail.count("withdrawn", unseen);
            return;
        }
        long keptElsewhere = series.continued
                ? Math.max(0, series.begin - Math.max(target, draft.settings().start())) / series.step
                : 0;
        long numbered = series.countFrom(target, Posting.NUMBERED);
        long remains = series.highestBelow(target, Posting.NUMBERED);
        List<Entry> batch = new ArrayList<>();
        AtomicLong released = new AtomicLong();
        new Lookups(draft).visitNumbers(series, stored -> {
            long value = Objects.requireNonNullElse(stored.entry().value(), Series.NONE);
            if (value >= target) {
                released.incrementAndGet();
                batch.add(stored.entry());
                if (batch.size() == Lookups.WINDOW) {
                    draft.withdraw(List.copyOf(batch));
                    batch.clear();
                }
            } else if (value == remains) {
                detail.put("remains", stored.entry().number());
            }
            return released.get() < numbered || (remains != Series.NONE && !detail.has("remains"));
        });
        draft.withdraw(batch);
        detail.count("withdrawn", series.countFrom(target, Posting.USED) + keptElsewhere + unseen)
                .count("released", released.get());
    }
}
