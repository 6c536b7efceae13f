package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Period;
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
import org.jspecify.annotations.Nullable;

/**
 * All series of one counter. The one written to last lives in the counter's row, so an ordinary issue touches no other
 * row; the rest are fetched on demand and checked against the counter's row; see {@link PeriodSeals}.
 */
public final class Periods {
    private static final Comparator<Series> ORDER =
            Comparator.<Series, String>comparing(series -> series.period).thenComparingInt(series -> series.index);

    /** After this many periods have been read one by one, the rest are read at once. */
    private static final int MOST_SINGLE_READS = 50;

    private final long counter;
    private final @Nullable Reading store;
    private final long step;
    private final NavigableMap<String, List<Series>> byPeriod = new TreeMap<>();
    private final Set<String> asked = new HashSet<>();

    private final @Nullable String storedDigest;
    private final List<PeriodRow> storedRows = new ArrayList<>();
    private long storedCount;
    private long storedSum;
    private boolean counted;
    private boolean closesEveryCode;
    private boolean complete;
    private boolean fetched;
    private @Nullable Series current;
    private @Nullable String newest;

    /** Thrown when the stored periods are not the ones that the counter's row vouches for. */
    public static final class Altered extends RuntimeException {
        private static final long serialVersionUID = 1;
    }

    /** Begins with none, all in memory. */
    public Periods(long counter) {
        this.counter = counter;
        this.store = null;
        this.step = 1;

        this.storedDigest = null;
        this.complete = true;
    }

    public Periods(CounterRow row, NamedValues state, long step, Reading store) {
        this.counter = row.id();
        this.store = store;
        this.step = step;
        this.storedDigest = state.text("periods");
        this.storedCount = state.number("period-rows", 0);
        this.storedSum = state.number("period-sum", 0);
        this.closesEveryCode = state.has("every-code");
        this.complete = storedDigest == null && storedCount == 0;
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

    public List<Series> of(String period) {
        if (newest != null && period.compareTo(newest) <= 0) {
            fetch(period);
        }
        return knownOf(period);
    }

    /** Returns the series of a period that are in memory. */
    public List<Series> knownOf(String period) {
        return byPeriod.getOrDefault(period, List.of());
    }

    /** Tells whether a period is closed, by itself or for every code. */
    public boolean isClosed(String period) {
        return findLatest(period).filter(series -> series.closed).isPresent() || isClosedForEveryCode(period);
    }

    public boolean isClosedForEveryCode(String period) {
        return closesEveryCode
                && findLatest(Period.labelOf(Period.EVERY_CODE, Period.datesOf(period)))
                        .filter(series -> series.closed)
                        .isPresent();
    }

    public List<Series> all() {
        fetch();
        return known();
    }

    /** Returns the series that are in memory, in order. */
    public List<Series> known() {
        return byPeriod.values().stream()
                .flatMap(List::stream)
                .sorted(Comparator.comparing(series -> series.period, Period.ORDER))
                .toList();
    }

    /** Adds a series, as the latest of its period. */
    public void open(Series series) {
        fetch(series.period);
        closesEveryCode |= series.isOfEveryCode();
        add(series);
        current = series;
        newest = newest == null || series.period.compareTo(newest) > 0 ? series.period : newest;
    }

    public void turnTo(String period) {
        current = findLatest(period).orElse(current);
    }

    public void write(NamedValues state) {
        state.put("newest", newest);
        if (hasCodes()) {
            List<PeriodRow> rows = rows();
            state.count("period-rows", storedCount - storedRows.size() + rows.size())
                    .count("period-sum", storedSum - PeriodSeals.sum(storedRows) + PeriodSeals.sum(rows))
                    .put("every-code", closesEveryCode);
        } else {
            state.put("periods", complete ? PeriodSeals.digest(rows()) : storedDigest);
        }
        if (current != null) {
            current.write(state.count("series", current.index));
        }
    }

    /** Stores what has changed outside the counter's row, and tells whether anything has. */
    public boolean save(Writing transaction) {
        boolean changed = false;
        List<PeriodRow> rows = rows();
        if (!Set.copyOf(rows).equals(Set.copyOf(storedRows))) {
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
    public List<PeriodRow> rows() {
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

    private boolean hasCodes() {
        return newest != null && Period.codeOf(newest) != null;
    }

    private void fetch(String period) {
        if (!hasCodes() || asked.size() >= MOST_SINGLE_READS) {
            fetch();
        } else if (!complete && store != null && asked.add(Period.keyOf(period))) {
            fetched = true;
            List<PeriodRow> rows = store.periods(counter, Period.keyOf(period));
            if (!rows.stream().allMatch(PeriodSeals::isSealed)) {
                throw new Altered();
            }
            take(rows);
            // A period that has no row may be new, or its row may have been deleted.
            if (knownOf(period).isEmpty() && !Period.EVERY_CODE.equals(Period.codeOf(period)) && !counted) {
                if (store.countPeriods(counter) != storedCount) {
                    throw new Altered();
                }
                counted = true;
            }
        }
    }

    private void fetch() {
        if (complete || store == null) {
            return;
        }
        fetched = true;
        List<PeriodRow> rows = new ArrayList<>(store.periods(counter));
        rows.sort(Comparator.comparing(PeriodRow::period).thenComparingInt(PeriodRow::series));
        if (hasCodes()
                ? !rows.stream().allMatch(PeriodSeals::isSealed) || PeriodSeals.sum(rows) != storedSum
                : !Objects.equals(PeriodSeals.digest(rows), storedDigest)) {
            throw new Altered();
        }
        take(rows.stream().filter(row -> !asked.contains(row.period())).toList());
        complete = true;
    }

    private void take(List<PeriodRow> rows) {
        rows.forEach(row -> add(read(row, NamedValues.parse(row.state()))));
        storedRows.addAll(rows);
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

    private static List<PeriodRow> without(List<PeriodRow> rows, List<PeriodRow> others) {
        Set<PeriodRow> excluded = new HashSet<>(others);
        return rows.stream().filter(row -> !excluded.contains(row)).toList();
    }
}
