package dev.counterfoil.ledger.state;

import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/**
 * The values of one series that are anything but plainly issued. Every value from its beginning up to its next that is
 * in no span is an issued number, so issuing never touches these. Stored spans are fetched from the top down, on demand.
 */
public final class Spans {
    /** Fetches the stored spans whose last value is at least {@code from} and below {@code below}. */
    public interface Source {
        Source NONE = (from, below) -> List.of();

        List<Span> fetch(long from, long below);
    }

    private final String period;
    private final int series;
    private final long step;
    private final Source source;
    private final long[] counts = new long[Range.Kind.values().length];
    private final NavigableMap<Long, Span> byLast = new TreeMap<>();
    private final Set<Span> stored = new HashSet<>();
    private long fetchedFrom;

    Spans(String period, int series, long step, long next, Source source) {
        this.period = period;
        this.series = series;
        this.step = step;
        this.fetchedFrom = next;
        this.source = source;
    }

    @SuppressWarnings("EnumOrdinal")
    long count(Range.Kind kind) {
        return counts[kind.ordinal()];
    }

    @SuppressWarnings("EnumOrdinal")
    void addToCount(Range.Kind kind, long count) {
        counts[kind.ordinal()] += count;
    }

    public long size(long first, long last) {
        return (last - first) / step + 1;
    }

    /** Returns the parts of spans that lie from {@code first} to {@code last}, in order. */
    public List<Span> within(long first, long last) {
        return touching(first, last).stream()
                .map(span -> part(span, Math.max(first, span.first()), Math.min(last, span.last())))
                .toList();
    }

    public Optional<Span> findAt(long value) {
        return touching(value, value).stream().findFirst();
    }

    /** Adds a span over values that are in none. */
    public void add(long first, long last, Range.Kind kind, long entry) {
        add(new Span(period, series, first, last, kind, entry));
    }

    /** Takes values out of whatever spans they are in. */
    public void cut(long first, long last) {
        for (Span span : touching(first, last)) {
            byLast.remove(span.last());
            addToCount(span.kind(), -size(span.first(), span.last()));
            if (span.first() < first) {
                add(part(span, span.first(), first - step));
            }
            if (span.last() > last) {
                add(part(span, last + step, span.last()));
            }
        }
    }

    public List<Span> added() {
        return byLast.values().stream().filter(span -> !stored.contains(span)).toList();
    }

    List<Span> removed() {
        return stored.stream()
                .filter(span -> !span.equals(byLast.get(span.last())))
                .toList();
    }

    boolean isUntouched() {
        return byLast.isEmpty() && stored.isEmpty();
    }

    private void add(Span span) {
        if (span.first() <= span.last()) {
            byLast.put(span.last(), span);
            addToCount(span.kind(), size(span.first(), span.last()));
        }
    }

    private List<Span> touching(long first, long last) {
        if (first < fetchedFrom) {
            for (Span span : source.fetch(first, fetchedFrom)) {
                stored.add(span);
                byLast.put(span.last(), span);
            }
            fetchedFrom = first;
        }
        List<Span> found = new ArrayList<>();
        for (Span span : byLast.tailMap(first, true).values()) {
            if (span.first() > last || first > last) {
                break;
            }
            found.add(span);
        }
        return found;
    }

    private Span part(Span span, long first, long last) {
        return new Span(period, series, first, last, span.kind(), span.entry());
    }
}
