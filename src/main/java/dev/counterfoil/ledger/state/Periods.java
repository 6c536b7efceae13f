package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Span;
import dev.counterfoil.store.Writing;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * All series of one counter. The one written to last lives in the counter's row, so an ordinary issue touches no other
 * row; the rest are fetched on demand and checked against a digest that the counter's row holds.
 */
public final class Periods {
    private static final Comparator<Series> ORDER =
            Comparator.<Series, String>comparing(series -> series.period).thenComparingInt(series -> series.index);

    private final long counter;
    private final @Nullable Reading store;
    private final long step;
    private final NavigableMap<String, List<Series>> byPeriod = new TreeMap<>();

    private final @Nullable String storedDigest;
    private List<PeriodRow> storedRows = List.of();
    private boolean complete;
    private boolean fetched;
    private @Nullable Series current;
    private @Nullable String newest;

    /** Thrown when the stored periods are not the ones that the counter's row vouches for. */
    public static final class Altered extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Begins with none, all in memory. */
    Periods(long counter) {
        this.counter = counter;
        this.store = null;
        this.step = 1;

        this.storedDigest = null;
        this.complete = true;
    }

    Periods(CounterRow row, NamedValues state, long step, Reading store) {
        this.counter = row.id();
        this.store = store;
        this.step = step;
        this.storedDigest = state.text("periods");
        this.complete = storedDigest == null;
        this.newest = state.text("newest");
        String period = row.period();
        this.current = period == null
                ? null
                : read(new PeriodRow(period, (int) state.number("series", 0), row.nextValue(), ""), state);
        if (current != null) {
            add(current);
        }
    }

    public boolean isEmpty() {
        return newest == null;
    }

    /** Tells whether anything but the counter's row has been read. */
    public boolean hasFetched() {
        return fetched;
    }

    @Nullable
    public Series current() {
        return current;
    }

    /** Returns the series in which a period goes on. */
    public Optional<Series> findLatest(String period) {
        if (current != null && current.period.equals(period)) {
            return Optional.of(current);
        }
        List<Series> all = of(period);
        return all.isEmpty() ? Optional.empty() : Optional.of(all.get(all.size() - 1));
    }

    public Optional<Series> find(String period, int index) {
        if (current != null && current.period.equals(period) && current.index == index) {
            return Optional.of(current);
        }
        return of(period).stream().filter(series -> series.index == index).findFirst();
    }

    List<Series> of(String period) {
        if (newest != null && period.compareTo(newest) <= 0) {
            fetch();
        }
        return byPeriod.getOrDefault(period, List.of());
    }

    public List<Series> all() {
        fetch();
        return known();
    }

    /** Returns the series that are in memory, in order. */
    public List<Series> known() {
        return byPeriod.values().stream().flatMap(List::stream).toList();
    }

    /** Adds a series, as the latest of its period. */
    void open(Series series) {
        fetch();
        add(series);
        current = series;
        newest = newest == null || series.period.compareTo(newest) > 0 ? series.period : newest;
    }

    void turnTo(String period) {
        current = findLatest(period).orElse(current);
    }

    void write(NamedValues state) {
        state.put("newest", newest).put("periods", complete ? digest(rows()) : storedDigest);
        if (current != null) {
            current.write(state.count("series", current.index));
        }
    }

    /** Stores what has changed outside the counter's row, and tells whether anything has. */
    public boolean save(Writing transaction) {
        boolean changed = false;
        List<PeriodRow> rows = rows();
        if (!rows.equals(storedRows)) {
            transaction.replacePeriods(counter, without(storedRows, rows), without(rows, storedRows));
            changed = true;
        }
        for (List<Series> period : byPeriod.values()) {
            for (Series series : period) {
                if (!series.spans.isUntouched()) {
                    List<Span> removed = series.spans.removed();
                    List<Span> added = series.spans.added();
                    if (!removed.isEmpty() || !added.isEmpty()) {
                        transaction.replaceSpans(counter, removed, added);
                        changed = true;
                    }
                }
            }
        }
        return changed;
    }

    /** Returns the rows of the series in memory, but for the current one. */
    List<PeriodRow> rows() {
        List<PeriodRow> rows = new ArrayList<>();
        for (List<Series> period : byPeriod.values()) {
            for (Series series : period) {
                if (!series.equals(current)) {
                    rows.add(series.row());
                }
            }
        }
        return rows;
    }

    private void fetch() {
        if (complete || store == null) {
            return;
        }
        fetched = true;
        List<PeriodRow> rows = new ArrayList<>(store.periods(counter));
        rows.sort(Comparator.comparing(PeriodRow::period).thenComparingInt(PeriodRow::series));
        if (!Objects.equals(digest(rows), storedDigest)) {
            throw new Altered();
        }
        rows.forEach(row -> add(read(row, NamedValues.parse(row.state()))));
        storedRows = rows;
        complete = true;
    }

    private void add(Series series) {
        List<Series> period = byPeriod.computeIfAbsent(series.period, unused -> new ArrayList<>(1));
        period.add(series);
        period.sort(ORDER);
    }

    private Series read(PeriodRow row, NamedValues fields) {
        return Series.read(row, fields, step, (from, below) -> {
            fetched = true;
            return requireNonNull(store).spans(counter, row.period(), row.series(), from, below);
        });
    }

    private static @Nullable String digest(List<PeriodRow> rows) {
        return rows.isEmpty()
                ? null
                : Chain.hashOf(rows.stream()
                                .flatMap(row ->
                                        Stream.<Object>of(row.period(), row.series(), row.nextValue(), row.state()))
                                .toArray())
                        .substring(0, 32);
    }

    private static List<PeriodRow> without(List<PeriodRow> rows, List<PeriodRow> others) {
        Set<PeriodRow> excluded = new HashSet<>(others);
        return rows.stream().filter(row -> !excluded.contains(row)).toList();
    }
}
