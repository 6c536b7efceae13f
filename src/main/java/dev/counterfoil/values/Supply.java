package dev.counterfoil.values;

import static java.util.Objects.requireNonNull;

import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a sequence, identity column or counter row stands against the columns that it fills.
 *
 * @param next what it gives next; where the server holds values in memory, the first that it may still give
 * @param widening the SQL that lifts its own end, or null
 */
public record Supply(
        BigInteger next,
        Course course,
        List<Fill> fills,
        @Nullable String widening) {
    /** Returns the column with the furthest value. */
    public Optional<Fill> findFurthest() {
        return fills.stream()
                .filter(fill -> fill.highest() != null)
                .max(Comparator.comparing(fill -> requireNonNull(fill.highest()).multiply(course.step())));
    }

    public Optional<BigInteger> findHighest() {
        return findFurthest().map(Fill::highest);
    }

    /** Tells whether a column holds its next value, or one beyond. */
    public boolean isBehind() {
        return findHighest().filter(highest -> !course.isBeyond(next, highest)).isPresent();
    }

    /** Returns the first of its values that comes after a given one, which may lie behind it. */
    public BigInteger firstPast(BigInteger value) {
        BigInteger stride = course.step().abs();
        BigInteger direction = BigInteger.valueOf(course.step().signum());
        BigInteger over = value.subtract(next).multiply(direction).mod(stride);
        return value.add(stride.subtract(over).multiply(direction));
    }

    /** Returns the column that is full before its own end, if there is one; the narrowest. */
    public Optional<Fill> findNarrower() {
        return fills.stream()
                .filter(fill -> course.isBeyond(course.end(), fill.limit()))
                .min(Comparator.comparing(fill -> fill.limit().multiply(course.step())));
    }

    /** Returns the last value that both it and its columns can hold. */
    public BigInteger end() {
        return findNarrower().map(Fill::limit).orElse(course.end());
    }

    /** Tells whether it begins again before any column is full. */
    public boolean wraps() {
        return course.cycles() && findNarrower().isEmpty();
    }

    /** Returns where its range begins. One that was restarted on the far side of zero is taken to have begun at the end of its type. */
    public BigInteger origin() {
        BigInteger origin = course.countsUp()
                ? course.start().min(BigInteger.ZERO)
                : course.start().max(BigInteger.ZERO);
        if (course.isBeyond(course.first(), BigInteger.valueOf(course.step().signum()))) {
            return course.first().subtract(course.step());
        }
        if (!course.isBeyond(origin, next)) {
            return origin;
        }
        int bits = Stream.of(15, 31, 63)
                .filter(size -> size >= next.bitLength())
                .findFirst()
                .orElse(next.bitLength());
        BigInteger lowest = BigInteger.ONE.shiftLeft(bits).negate();
        return course.countsUp() ? lowest : lowest.not();
    }

    /** Returns how much of its range up to a limit is used, from 0 to 1. */
    public double used(BigInteger limit) {
        double range = limit.subtract(origin()).doubleValue();
        return course.isBeyond(next, limit)
                ? 1
                : range == 0
                        ? 0
                        : Math.max(
                                0,
                                next.subtract(course.step()).subtract(origin()).doubleValue() / range);
    }

    /** Returns how many values it can still give up to a limit. */
    public BigInteger left(BigInteger limit) {
        return course.isBeyond(next, limit)
                ? BigInteger.ZERO
                : limit.subtract(next).divide(course.step()).add(BigInteger.ONE);
    }

    public Supply at(BigInteger value) {
        return new Supply(value, course, fills, widening);
    }
}
