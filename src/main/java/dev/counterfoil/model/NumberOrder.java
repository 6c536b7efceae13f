package dev.counterfoil.model;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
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

    private static final Comparator<Allocation> BY_NUMBER = Comparator.comparing(Allocation::period, Period.ORDER)
            .thenComparingInt(Allocation::series)
            .thenComparingLong(Allocation::value);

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
            case NUMBER -> rows.stream().sorted(directed(BY_NUMBER)).toList();
            case DATE -> sorted(rows, row -> Optional.ofNullable(row.date()).map(LocalDate::toEpochDay));
            case REFERENCE ->
                sorted(rows, row -> Optional.ofNullable(row.reference()).map(Spellings::bare));
            case STATUS -> sorted(rows, row -> Optional.of(row.status()));
            case PERSON -> sorted(rows, row -> Optional.of(Spellings.bare(row.person())));
            case COLUMN -> {
                Column own = requireNonNull(column);
                yield own.type() == Column.Type.AMOUNT
                        ? sorted(rows, row -> Column.findAmount(row.valueOf(own)))
                        : sorted(
                                rows,
                                row -> Optional.ofNullable(row.valueOf(own)).map(Spellings::bare));
            }
        };
    }

    private record Keyed<K>(@Nullable K key, Allocation row) {}

    /** Works each key out once, since that costs more than comparing it. */
    private <K extends Comparable<K>> List<Allocation> sorted(
            Collection<Allocation> rows, Function<Allocation, Optional<K>> key) {
        Comparator<Keyed<K>> byKey =
                Comparator.comparing(Keyed::key, Comparator.nullsLast(directed(Comparator.<K>naturalOrder())));
        return rows.stream()
                .map(row -> new Keyed<>(key.apply(row).orElse(null), row))
                .sorted(byKey.thenComparing(Keyed::row, directed(BY_NUMBER)))
                .map(Keyed::row)
                .toList();
    }

    private <T> Comparator<T> directed(Comparator<T> rising) {
        return descending ? rising.reversed() : rising;
    }
}
