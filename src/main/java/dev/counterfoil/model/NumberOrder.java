package dev.counterfoil.model;

import static java.util.Objects.requireNonNull;

import java.time.LocalDate;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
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

    private static final Comparator<Allocation> BY_NUMBER = NumberOrder::byNumber;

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
        Map<String, String> spellings = new HashMap<>();
        UnaryOperator<String> bare = text -> spellings.computeIfAbsent(text, Spellings::bare);
        return switch (by) {
            case NUMBER -> rows.stream().sorted(directed(BY_NUMBER)).toList();
            case DATE -> sorted(rows, row -> Optional.ofNullable(row.date()).map(LocalDate::toEpochDay));
            case REFERENCE ->
                sorted(rows, row -> Optional.ofNullable(row.reference()).map(bare));
            case STATUS -> sorted(rows, row -> Optional.of(row.status()));
            case PERSON -> sorted(rows, row -> Optional.of(bare.apply(row.person())));
            case COLUMN -> {
                Column own = requireNonNull(column);
                yield own.type() == Column.Type.AMOUNT
                        ? sorted(rows, row -> Column.findAmount(row.valueOf(own)))
                        : sorted(
                                rows,
                                row -> Optional.ofNullable(row.valueOf(own)).map(bare));
            }
        };
    }

    private static int byNumber(Allocation one, Allocation other) {
        if (!one.period().equals(other.period())) {
            return Period.ORDER.compare(one.period(), other.period());
        }
        return one.series() != other.series()
                ? Integer.compare(one.series(), other.series())
                : Long.compare(one.value(), other.value());
    }

    private record Keyed<K>(@Nullable K key, Allocation row) {}

    /** Works each key out once, since that costs more than comparing it. */
    private <K extends Comparable<K>> List<Allocation> sorted(
            Collection<Allocation> rows, Function<Allocation, Optional<K>> key) {
        Comparator<K> keys = Comparator.nullsLast(directed(Comparator.<K>naturalOrder()));
        // The sort is stable, and rows mostly come in the order of their numbers already.
        return rows.stream()
                .sorted(directed(BY_NUMBER))
                .map(row -> new Keyed<>(key.apply(row).orElse(null), row))
                .sorted((one, other) -> keys.compare(one.key, other.key))
                .map(Keyed::row)
                .toList();
    }

    private <T> Comparator<T> directed(Comparator<T> rising) {
        return descending ? rising.reversed() : rising;
    }
}
