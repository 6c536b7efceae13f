package dev.counterfoil.values;

import java.math.BigInteger;

/** The whole numbers {@code first}, {@code first + step} and so on, up to {@code last}; none if that is below the first. */
public record Progression(BigInteger first, BigInteger step, BigInteger last) {
    private static final Progression EMPTY = of(1, 1, 0);

    public static Progression of(long first, long step, long last) {
        return new Progression(BigInteger.valueOf(first), BigInteger.valueOf(step), BigInteger.valueOf(last));
    }

    boolean isEmpty() {
        return first.compareTo(last) > 0;
    }

    /** Keeps each x for which {@code base + x * scale} is one of the wanted values. The scale is positive. */
    Progression giving(BigInteger base, BigInteger scale, Progression wanted) {
        // With x = first + t * step, this is the congruence a * t = b, modulo the wanted step.
        BigInteger origin = base.add(first.multiply(scale));
        BigInteger a = step.multiply(scale);
        BigInteger b = wanted.first.subtract(origin);
        BigInteger common = a.gcd(wanted.step);
        if (b.mod(common).signum() != 0) {
            return EMPTY;
        }
        BigInteger period = wanted.step.divide(common);
        BigInteger solution = b.divide(common).multiply(a.divide(common).modInverse(period));
        BigInteger least = floorDiv(b.negate(), a).negate().max(BigInteger.ZERO);
        BigInteger from = least.add(solution.subtract(least).mod(period));
        BigInteger to = floorDiv(wanted.last.subtract(origin), a);
        return new Progression(
                first.add(from.multiply(step)), step.multiply(period), last.min(first.add(to.multiply(step))));
    }

    private static BigInteger floorDiv(BigInteger dividend, BigInteger divisor) {
        return dividend.subtract(dividend.mod(divisor)).divide(divisor);
    }
}
