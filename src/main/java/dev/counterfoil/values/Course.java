package dev.counterfoil.values;

import java.math.BigInteger;
import org.jspecify.annotations.Nullable;

/**
 * How another program's counter counts.
 *
 * @param end the last value that it can give, whatever its columns hold
 * @param cycles whether it begins again after that
 * @param first the first value that its range allows, or 0 if that is not known
 * @param cache how many values the server reserves at a time
 * @param owner the login that owns it, or null where the engine has no such thing
 */
public record Course(
        BigInteger start,
        BigInteger step,
        BigInteger end,
        boolean cycles,
        BigInteger first,
        long cache,
        @Nullable String owner) {
    public Course(BigInteger start, BigInteger step, BigInteger end, boolean cycles) {
        this(start, step, end, cycles, BigInteger.ZERO, 1, null);
    }

    public boolean countsUp() {
        return step.signum() > 0;
    }

    /** Tells whether one value comes after another, in the direction in which it counts. */
    public boolean isBeyond(BigInteger value, BigInteger other) {
        return value.compareTo(other) * step.signum() > 0;
    }

    /** Returns where a type with this highest value ends, in the direction in which it counts. */
    public BigInteger limitOf(BigInteger max) {
        return countsUp() ? max : max.not();
    }
}
