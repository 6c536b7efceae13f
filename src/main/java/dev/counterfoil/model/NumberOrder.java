package dev.counterfoil.model;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/**
 * The order of a list of numbers. Rows with no value come last in either direction, and equal ones go by number.
 *
 * @param by what is compared
 * @param column the own column, for {@link By#COLUMN}; otherwise null
 * @param descending whether the highest comes first
 */
public record NumberOrder(By by, @Nullable Column column, boolean descending) {
    public static final NumberOrder LOWEST_FIRST = new NumberOrder(By.NUMBER, null, false);
    public static final NumberOrder HIGHEST_FIRST = new NumberOrder(By.NUMBER, null, true);

    private static final Comparator<Allocation> BY_NUMBER = NumberOrder::compareNumbers;

    /** What a list is sorted by. */
    public enum By {
        NUMBER,
        DATE,
        REFERENCE,
        STATUS,
        PERSON,
        COLUMN
    }

    public NumberOrder {
        if ((by == By.COLUMN) != (column != null)) {
            throw new IllegalArgumentException("A column goes with By.COLUMN, and only with it.");
        }
    }

    public List<Allocation> sorted(Collection<Allocation> rows) {
        return switch (by) {
            case NUMBER -> byNumber(rows);
            case DATE -> sorted(rows, Allocation::date, LocalDate::toEpochDay);
            case REFERENCE -> sorted(rows, Allocation::reference, Spellings::bare);
            case STATUS -> sorted(rows, Allocation::status, status -> status);
            case PERSON -> sorted(rows, Allocation::person, Spellings::bare);
            case COLUMN -> {
                Column own = requireNonNull(column);
                yield own.type() == Column.Type.AMOUNT
                        ? sorted(
                                rows,
                                row -> row.valueOf(own),
                                text -> Column.findAmount(text).orElse(null))
                        : sorted(rows, row -> row.valueOf(own), Spellings::bare);
            }
        };
    }

    private static int compareNumbers(Allocation one, Allocation other) {
        if (!one.period().equals(other.period())) {
            return Period.ORDER.compare(one.period(), other.period());
        }
        return one.series() != other.series()
                ? Integer.compare(one.series(), other.series())
                : Long.compare(one.value(), other.value());
    }

    /** Many rows share a text, so each text's key is worked out and compared once. */
    private <T, K extends Comparable<K>> List<Allocation> sorted(
            Collection<Allocation> rows, Function<Allocation, @Nullable T> value, Function<T, @Nullable K> key) {
        Map<@Nullable K, List<Allocation>> byKey =
                new TreeMap<>(Comparator.nullsLast(directed(Comparator.<K>naturalOrder())));
        Map<@Nullable T, List<Allocation>> byValue = new HashMap<>();
        for (Allocation row : byNumber(rows)) {
            byValue.computeIfAbsent(
                            value.apply(row),
                            its -> byKey.computeIfAbsent(
                                    its == null ? null : key.apply(its), first -> new ArrayList<>()))
                    .add(row);
        }
        List<Allocation> sorted = new ArrayList<>(rows.size());
        byKey.values().forEach(sorted::addAll);
        return sorted;
    }

    private List<Allocation> byNumber(Collection<Allocation> rows) {
        return rows.stream().sorted(directed(BY_NUMBER)).toList();
    }

    private <T> Comparator<T> directed(Comparator<T> rising) {
        return descending ? rising.reversed() : rising;
    }
}
