package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import java.time.LocalDate;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Writes values that have no entry of their own. */
public final class SeriesTexts {
    private SeriesTexts() {}

    public static Range range(Draft draft, Series series, Span span, @Nullable Entry cause) {
        LongFunction<String> text = writer(draft, series, span.entry(), cause == null ? null : cause.date());
        String written = span.kind() == Range.Kind.VOID && cause != null ? cause.number() : null;
        return new Range(
                span.kind(),
                series.spans.size(span.first(), span.last()),
                written != null ? written : text.apply(span.first()),
                written != null ? written : text.apply(span.last()),
                cause);
    }

    public static String text(Draft draft, Series series, long value, long position) {
        return writer(draft, series, position).apply(value);
    }

    public static LongFunction<String> writer(Draft draft, Series series, long position) {
        return writer(draft, series, position, null);
    }

    /** Writes values in the pattern that the series had at a position. */
    private static LongFunction<String> writer(Draft draft, Series series, long position, @Nullable LocalDate known) {
        Settings settings = settingsAt(draft, series, position);
        Period period = settings.period(series.period);
        LocalDate date = known != null && period.contains(known)
                ? known
                : period.contains(draft.today()) ? draft.today() : period.last();
        return value -> settings.format(value, date);
    }

    /** Returns settings with a series' code, and the pattern that it had at a position. */
    public static Settings settingsAt(Draft draft, Series series, long position) {
        long until = draft.state.periods.knownOf(series.period).stream()
                .filter(later -> later.index == series.index + 1)
                .mapToLong(later -> later.since - 1)
                .findFirst()
                .orElse(Long.MAX_VALUE);
        return draft.state
                .history
                .at(Math.min(Math.max(position, series.since), until))
                .forPeriod(series.period);
    }
}
