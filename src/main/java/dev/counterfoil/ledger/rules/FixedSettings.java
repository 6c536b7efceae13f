package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.RangeLimits;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import org.jspecify.annotations.Nullable;

/** What a change of settings must leave alone, since the counter's numbers were counted by it. */
record FixedSettings(Draft draft) {
    /** Returns the wanted settings or refuses them. A counter that has numbers begins to restart with a coming period. */
    Settings admit(Settings wanted) {
        Settings before = draft.settings();
        if (!Objects.equals(before.link(), wanted.link())) {
            throw CONFLICT.because("counter.link-fixed");
        }
        if (draft.state.periods.isEmpty()) {
            return wanted;
        }
        if (before.start() != wanted.start() || before.step() != wanted.step()) {
            throw CONFLICT.because("counter.settings-fixed", before.name());
        }
        requireUsedCodes(before, wanted.codes());
        if (!before.ranges().equals(wanted.ranges())) {
            draft.state.periods.all().forEach(series -> requirePastRanges(series, before, wanted));
        }
        boolean sameCalendar = before.restart() == wanted.restart()
                && before.fiscalStartDay().equals(wanted.fiscalStartDay())
                && Objects.equals(before.restartFrom(), wanted.restartFrom());
        return sameCalendar ? wanted : fromComingPeriod(before, wanted);
    }

    private Settings fromComingPeriod(Settings before, Settings wanted) {
        LocalDate today = draft.today();
        boolean onlyFiscalStart = before.restart() == Restart.NEVER && wanted.restart() == Restart.NEVER;
        if (onlyFiscalStart
                || !Period.isEndless(before.periodOf(today).label())
                || !draft.state.periods.all().stream().allMatch(series -> Period.isEndless(series.period))
                || (!before.fiscalStartDay().equals(wanted.fiscalStartDay()) && hasShownFiscalYear())) {
            throw CONFLICT.because("counter.settings-fixed", before.name());
        }
        LocalDate from = wanted.restartFrom();
        if (from != null && !from.isAfter(today)) {
            throw CONFLICT.because("settings.restart-too-early", before.name(), from);
        }
        return from != null
                ? wanted
                : wanted.toBuilder().restartFrom(today.plusDays(1)).build();
    }

    private boolean hasShownFiscalYear() {
        return draft.state.history.eras().stream()
                .anyMatch(era -> era.pattern().toString().contains("{FY"));
    }

    private void requireUsedCodes(Settings before, @Nullable CodeList codes) {
        if ((codes == null) != (before.codes() == null)) {
            throw CONFLICT.because("code.fixed", before.name());
        }
        if (codes != null && !codes.equals(before.codes())) {
            for (String code : draft.state.usedCodes()) {
                if (!codes.allows(code)) {
                    throw CONFLICT.because("code.in-use", code, before.name());
                }
            }
        }
    }

    /** Of the values that a series has passed, none may come into a range or leave one. */
    private static void requirePastRanges(Series series, Settings before, Settings after) {
        for (Span span : series.spans.within(series.begin, series.next)) {
            if (span.kind() == Range.Kind.UNAUTHORISED
                    && RangeLimits.count(after, span.first(), span.last() + series.step) > 0) {
                throw CONFLICT.because("range.passed", before.name(), span.last());
            }
        }
        for (AuthorisedRange range : before.ranges()) {
            long first = Math.max(range.first(), series.begin);
            long last = Math.min(ValueLimits.onStepAbove(before, range.last()), series.next) - series.step;
            List<AuthorisedRange> dropped = RangeLimits.outside(after, first, last);
            if (!dropped.isEmpty() || (first <= last && after.ranges().isEmpty())) {
                throw CONFLICT.because(
                        "range.in-use",
                        before.name(),
                        dropped.isEmpty() ? first : dropped.get(0).first());
            }
        }
    }
}
