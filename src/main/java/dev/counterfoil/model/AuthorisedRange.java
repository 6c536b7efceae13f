package dev.counterfoil.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * Values that a counter has been allowed to issue, such as by a tax office.
 *
 * @param first the lowest
 * @param last the highest
 * @param until the last document date for which they may be issued, or null
 */
public record AuthorisedRange(
        long first, long last, @Nullable LocalDate until) {
    public AuthorisedRange {
        if (first < 0 || last < first) {
            throw InvalidInputException.because("range.backwards", first, last);
        }
        until = until == null ? null : Period.checked(until);
    }

    public boolean isOpenOn(LocalDate date) {
        return until == null || !date.isAfter(until);
    }

    /** Counts its values on a counter's step. */
    public long size(long step) {
        return sizeFrom(first, step);
    }

    /** Counts its values on a counter's step, from one on that step. */
    public long sizeFrom(long value, long step) {
        return value > last ? 0 : (last - Math.max(first, value)) / step + 1;
    }
}
