package dev.counterfoil.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A request to set one period's next value; begin with {@link #to(long)}.
 *
 * @param next the new next value
 * @param date a date in the period, or null for today
 * @param pattern a new pattern for the counter, or null
 * @param expectNext refuse unless the period's next value is this one, or null
 * @param withdraw whether used values at or above {@code next} may be withdrawn
 * @param allowSamePattern whether the new pattern may give numbers or payment references that another counter gives
 * @param code the code whose period it is, for a counter that has codes; otherwise null
 */
public record Reset(
        long next,
        @Nullable LocalDate date,
        @Nullable NumberPattern pattern,
        @Nullable Long expectNext,
        boolean withdraw,
        boolean allowSamePattern,
        @Nullable String code) {

    public Reset {
        code = code == null ? null : CodeList.checked(code);
        if (next < 0) {
            throw InvalidInputException.because("reset.negative", next);
        }
        date = date == null ? null : Period.checked(date);
    }

    public static Reset to(long next) {
        return new Reset(next, null, null, null, false, false, null);
    }

    public Reset withDate(@Nullable LocalDate date) {
        return new Reset(next, date, pattern, expectNext, withdraw, allowSamePattern, code);
    }

    public Reset withPattern(@Nullable NumberPattern pattern) {
        return new Reset(next, date, pattern, expectNext, withdraw, allowSamePattern, code);
    }

    public Reset withExpectNext(@Nullable Long expectNext) {
        return new Reset(next, date, pattern, expectNext, withdraw, allowSamePattern, code);
    }

    public Reset withWithdraw(boolean withdraw) {
        return new Reset(next, date, pattern, expectNext, withdraw, allowSamePattern, code);
    }

    public Reset withAllowSamePattern(boolean allowSamePattern) {
        return new Reset(next, date, pattern, expectNext, withdraw, allowSamePattern, code);
    }

    public Reset withCode(@Nullable String code) {
        return new Reset(next, date, pattern, expectNext, withdraw, allowSamePattern, code);
    }
}
