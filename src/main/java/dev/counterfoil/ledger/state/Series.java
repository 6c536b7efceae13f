package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.Period;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** The running account of one period; a period that began again under a new pattern has several. */
public final class Series {
    /** Stands for "no value", as values are never negative. */
    public static final long NONE = -1;

    private static final List<Range.Kind> COUNTED = Arrays.stream(Range.Kind.values())
            .filter(kind -> kind != Range.Kind.ISSUED)
            .toList();

    public final String period;
    public final int index;
    public final long step;
    public final Spans spans;

    /** The position of the entry that opened it. */
    public long since;

    public long begin;
    public long next;

    /** Whether the values below {@link #begin} were used before Counterfoil kept the series. */
    public boolean continued;

    /** The highest used value. */
    public long highest = NONE;

    public long firstValue = NONE;

    @Nullable
    public String firstNumber;

    public long lastValue = NONE;

    @Nullable
    public String lastNumber;

    /** The date of the latest standing number, or null if that must be looked up. */
    @Nullable
    public LocalDate lastDate;

    /** The position of the latest entry that took one of its numbers. */
    public long lastEntry;

    public long withdrawn;
    public boolean closed;

    public Series(String period, int index, long step, long next, Spans.Source source) {
        this.period = period;
        this.index = index;
        this.step = step;
        this.begin = next;
        this.next = next;
        this.spans = new Spans(Period.keyOf(period), index, step, next, source);
    }

    static Series read(PeriodRow row, NamedValues fields, long step, Spans.Source source) {
        Series series = new Series(
                requireNonNullElse(fields.text("period"), row.period()), row.series(), step, row.nextValue(), source);
        series.since = fields.number("since", 0);
        series.begin = fields.number("begin", 0);
        series.continued = fields.has("continued");
        series.highest = fields.number("highest", NONE);
        series.firstValue = fields.number("first-value", NONE);
        series.firstNumber = fields.text("first");
        series.lastValue = fields.number("last-value", NONE);
        series.lastNumber = fields.text("last");
        series.lastDate = EntryColumns.readDate(fields.text("last-date"));
        series.lastEntry = fields.number("last-entry", 0);
        series.withdrawn = fields.number("withdrawn", 0);
        series.closed = fields.has("closed");
        COUNTED.forEach(kind -> series.spans.addToCount(kind, fields.number(kind.name(), 0)));
        return series;
    }

    NamedValues write(NamedValues fields) {
        fields.put("period", spelledOut(period))
                .put("since", since)
                .put("begin", begin)
                .put("continued", continued)
                .put("highest", highest)
                .put("first-value", firstValue)
                .put("first", firstNumber)
                .put("last-value", lastValue)
                .put("last", lastNumber)
                .put("last-date", lastDate)
                .count("last-entry", lastEntry)
                .count("withdrawn", withdrawn)
                .put("closed", closed);
        COUNTED.forEach(kind -> fields.count(kind.name(), spans.count(kind)));
        return fields;
    }

    PeriodRow row() {
        PeriodRow row = new PeriodRow(
                Period.keyOf(period), index, next, write(new NamedValues()).toString());
        return Period.codeOf(period) == null ? row : PeriodSeals.sealed(row);
    }

    /** Returns a label if it must be stored beside its key, and else null. */
    public static @Nullable String spelledOut(String label) {
        return Period.keyOf(label).equals(label) ? null : label;
    }

    /** Tells whether it has no values, and only says whether its period is closed for every code. */
    public boolean isOfEveryCode() {
        return Period.EVERY_CODE.equals(Period.codeOf(period));
    }

    /** Begins at a value, everything from {@code start} up to it having been used elsewhere. */
    public void continueAt(long value, long start) {
        begin = value;
        next = value;
        continued = value > start;
        highest = continued ? value - step : NONE;
    }

    /** Marks values as used and as in no span, leaving an unexplained gap if they do not adjoin the series. */
    public void use(long first, long last, long entry) {
        if (first < next) {
            spans.cut(first, last);
        }
        if (first > next) {
            spans.add(next, first - step, Range.Kind.UNEXPLAINED, entry);
        }
        if (last < begin) {
            spans.add(last + step, begin - step, Range.Kind.UNEXPLAINED, entry);
        }
        begin = Math.min(begin, first);
        next = Math.max(next, last + step);
        highest = Math.max(highest, last);
    }

    public void use(long first, long last, Range.Kind kind, long entry) {
        use(first, last, entry);
        spans.add(first, last, kind, entry);
    }

    /** Says how a value is accounted for; nothing if it lies outside the series. */
    public Optional<Range.Kind> findKind(long value) {
        return value < begin || value >= next
                ? Optional.empty()
                : Optional.of(spans.findAt(value).map(Span::kind).orElse(Range.Kind.ISSUED));
    }

    /** Returns the highest value below a bound that is issued or in a span of the given kinds, or {@link #NONE}. */
    public long highestBelow(long bound, Set<Range.Kind> kinds) {
        long value = Math.min(bound, next) - step;
        while (value >= begin) {
            Optional<Span> span = spans.findAt(value);
            if (span.isEmpty() || kinds.contains(span.get().kind())) {
                return value;
            }
            value = span.get().first() - step;
        }
        return NONE;
    }

    /** Counts the values from {@code first} up to the next that are issued or in a span of the given kinds. */
    public long countFrom(long first, Set<Range.Kind> kinds) {
        long from = Math.max(first, begin);
        long count = Math.max(0, (next - from) / step);
        for (Span span : spans.within(from, next - step)) {
            count -= kinds.contains(span.kind()) ? 0 : spans.size(span.first(), span.last());
        }
        return count;
    }

    public PeriodTotals totals() {
        return totals(closed);
    }

    public PeriodTotals totals(boolean closed) {
        long reserved = spans.count(Range.Kind.RESERVED);
        long skipped = spans.count(Range.Kind.SKIPPED) + spans.count(Range.Kind.EXPLAINED);
        long elsewhere = spans.count(Range.Kind.ELSEWHERE);
        long lost = spans.count(Range.Kind.LOST);
        long unexplained = spans.count(Range.Kind.UNEXPLAINED) + lost;
        long total = (next - begin) / step
                - reserved
                - skipped
                - elsewhere
                - unexplained
                - spans.count(Range.Kind.UNAUTHORISED);
        return new PeriodTotals(
                period,
                index,
                begin,
                next,
                firstNumber,
                lastNumber,
                total,
                spans.count(Range.Kind.VOID),
                reserved,
                skipped,
                elsewhere,
                withdrawn,
                unexplained,
                lost,
                closed);
    }
}
