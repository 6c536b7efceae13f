package dev.counterfoil.exchange.register;

import dev.counterfoil.model.InvalidInputException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What the books cover.
 *
 * @param period the label of one period, or null for all
 * @param since the first document date, or null
 * @param until the last document date, or null
 */
public record Coverage(
        @Nullable String period,
        @Nullable LocalDate since,
        @Nullable LocalDate until) {
    public Coverage {
        if (since != null && until != null && since.isAfter(until)) {
            throw InvalidInputException.because("file.dates-reversed", since, until);
        }
    }

    boolean hasDates() {
        return since != null || until != null;
    }

    /** Tells whether a date lies in the range. A number without a date may, and so is compared. */
    boolean includes(@Nullable LocalDate date) {
        return date == null || ((since == null || !date.isBefore(since)) && (until == null || !date.isAfter(until)));
    }
}
