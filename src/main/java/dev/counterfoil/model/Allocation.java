package dev.counterfoil.model;

import java.time.Instant;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * A number that has been taken, as it stands after any corrections.
 *
 * @param number its text
 * @param value its running value
 * @param period the label of its period
 * @param date its document date; null only for one that was imported or recorded without a date
 * @param reference what it is for, or null
 * @param status whether it stands
 * @param entry the position of the entry that took it
 * @param at when it was taken
 * @param replayed true if this answers a request key that had been used before
 * @param warning on the last number of a call, a note that the counter is running out; otherwise null
 * @param warningDescription the warning as a code with its arguments
 * @param paymentReference its payment reference, if the counter derives them; otherwise null
 */
public record Allocation(
        String number,
        long value,
        String period,
        @Nullable LocalDate date,
        @Nullable String reference,
        Status status,
        long entry,
        Instant at,
        boolean replayed,
        @Nullable String warning,
        @Nullable Message warningDescription,
        @Nullable String paymentReference) {

    public Allocation(
            String number,
            long value,
            String period,
            @Nullable LocalDate date,
            @Nullable String reference,
            Status status,
            long entry,
            Instant at,
            boolean replayed,
            @Nullable String warning,
            @Nullable Message warningDescription) {
        this(number, value, period, date, reference, status, entry, at, replayed, warning, warningDescription, null);
    }

    public Allocation(
            String number,
            long value,
            String period,
            @Nullable LocalDate date,
            @Nullable String reference,
            Status status,
            long entry,
            Instant at,
            boolean replayed,
            @Nullable String warning) {
        this(
                number,
                value,
                period,
                date,
                reference,
                status,
                entry,
                at,
                replayed,
                warning,
                warning == null ? null : Message.plain(warning));
    }

    /** Returns this number with the payment reference that it has under its counter's settings. */
    public Allocation withPaymentReference(Settings settings) {
        return settings.paymentScheme() == null
                ? this
                : new Allocation(
                        number,
                        value,
                        period,
                        date,
                        reference,
                        status,
                        entry,
                        at,
                        replayed,
                        warning,
                        warningDescription,
                        settings.findPaymentReference(number).orElse(null));
    }

    /** Whether a number stands. */
    public enum Status {
        ISSUED,
        VOID,
        WITHDRAWN
    }
}
