package dev.counterfoil.store;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * How the counters of other programs stand against the columns that they fill.
 *
 * @param fed the columns that were asked about, by the name as it was given; without those that cannot be found
 * @param unread why something could not be looked at, by its name
 */
public record Survey(List<Supply> supplies, Map<String, Fill> fed, Map<String, Message> unread) {
    /**
     * A sequence, identity column or counter row.
     *
     * @param link how it is reached if it is a row, and otherwise null
     * @param origin where its range begins
     * @param end the last value that it can give, whatever its columns hold
     * @param cycles whether it begins again after that
     */
    public record Supply(
            String name,
            @Nullable Link link,
            BigInteger next,
            BigInteger step,
            BigInteger origin,
            BigInteger end,
            boolean cycles,
            List<Fill> fills) {
        /** Tells whether one value comes after another, in the direction in which it counts. */
        public boolean isBeyond(BigInteger value, BigInteger other) {
            return value.compareTo(other) * step.signum() > 0;
        }

        /** Returns the column with the furthest value that it has yet to pass, if there is one. */
        public Optional<Fill> findAhead() {
            return fills.stream()
                    .filter(fill -> fill.reached != null && !isBeyond(next, fill.reached))
                    .max(Comparator.comparing(
                            fill -> Objects.requireNonNull(fill.reached).multiply(step)));
        }

        /** Returns its first value that comes after one which it has yet to pass. */
        public BigInteger firstPast(BigInteger value) {
            return next.add(
                    value.subtract(next).divide(step).add(BigInteger.ONE).multiply(step));
        }

        /** Returns the column that is full before the supply's own end, if there is one; the narrowest. */
        public Optional<Fill> findNarrower() {
            return fills.stream()
                    .filter(fill -> isBeyond(end, limitOf(fill.max)))
                    .min(Comparator.comparing(Fill::max));
        }

        /** Returns the last value that both it and its columns can hold. */
        public BigInteger narrowestEnd() {
            return findNarrower().map(fill -> limitOf(fill.max)).orElse(end);
        }

        /** Returns where a type with this highest value ends, in the direction in which it counts. */
        public BigInteger limitOf(BigInteger max) {
            return step.signum() > 0 ? max : max.not();
        }

        /** Tells whether it begins again before any column is full. */
        public boolean wraps() {
            return cycles && findNarrower().isEmpty();
        }

        /** Returns how much of its range up to a limit is used, from 0 to 1. */
        public double used(BigInteger limit) {
            double range = limit.subtract(origin).doubleValue();
            return isBeyond(next, limit)
                    ? 1
                    : range == 0
                            ? 0
                            : Math.max(0, next.subtract(step).subtract(origin).doubleValue() / range);
        }

        public Supply with(List<Fill> others) {
            return new Supply(name, link, next, step, origin, end, cycles, others);
        }
    }

    /**
     * A column of whole numbers that a counter fills.
     *
     * @param reached its furthest value, if the counter had not passed that when it was read
     * @param narrowKeys the highest value of each foreign key to it that holds less than it does, by {@code table.column}
     */
    public record Fill(
            String name,
            BigInteger max,
            boolean unique,
            @Nullable BigInteger reached,
            SortedMap<String, BigInteger> narrowKeys) {}
}
