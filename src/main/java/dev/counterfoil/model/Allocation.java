package dev.counterfoil.model;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * A number as it stands after any corrections, or what is still open of a reserved block.
 *
 * @param number its text; of a block, the first
 * @param last the text of a block's last number; otherwise the same as {@code number}
 * @param count how many numbers it stands for
 * @param value its running value; of a block, the first
 * @param period the label of its period
 * @param series 0, or how often that period had begun again under a new pattern
 * @param date its document date; null only for one that was imported or recorded without a date
 * @param reference what it is for, or who holds the block; or null
 * @param status how it stands
 * @param why why it is void, or null
 * @param actor the computer account that took it
 * @param login the database login that took it, on a server
 * @param entry the position of the entry that took or reserved it
 * @param at when that was
 * @param values the stored values of its own columns, by column id
 * @param madeFor the number that it was made for, as a credit note is for an invoice; or null
 * @param followedBy the numbers that were made for it
 * @param replayed true if this answers a request key that had been used before
 * @param warning on the last number of a call, a note that the counter is running out; otherwise null
 * @param paymentReference for a number that was issued or looked up, if its counter derives one; otherwise null
 */
public record Allocation(
        String number,
        String last,
        long count,
        long value,
        String period,
        int series,
        @Nullable LocalDate date,
        @Nullable String reference,
        Status status,
        @Nullable Message why,
        String actor,
        @Nullable String login,
        long entry,
        Instant at,
        Map<Integer, String> values,
        @Nullable String madeFor,
        List<String> followedBy,
        boolean replayed,
        @Nullable Message warning,
        @Nullable String paymentReference) {
    /** How a number stands. */
    public enum Status {
        ISSUED,
        VOID,
        RESERVED,
        /** Taken back by an admin, and so in no list of numbers. */
        WITHDRAWN;

        public static final List<Status> LISTED = List.of(ISSUED, VOID, RESERVED);
    }

    public Allocation {
        values = Map.copyOf(values);
    }

    /** Returns this number as the answer to a call, with the payment reference that it has under its counter's settings. */
    public Allocation answering(Settings settings, boolean replayed, @Nullable Message warning) {
        String paid = settings.findPaymentReference(number).orElse(null);
        return paid == null && !replayed && warning == null
                ? this
                : new Allocation(
                        number,
                        last,
                        count,
                        value,
                        period,
                        series,
                        date,
                        reference,
                        status,
                        why,
                        actor,
                        login,
                        entry,
                        at,
                        values,
                        madeFor,
                        followedBy,
                        replayed,
                        warning,
                        paid);
    }

    /** Returns why it is void in English, or null. */
    public @Nullable String reason() {
        return why == null ? null : why.text();
    }

    /** Returns the stored value of an own column, or null. */
    public @Nullable String valueOf(Column column) {
        return values.get(column.id());
    }

    /** Returns who took it, as {@link Entry#person()} does. */
    public String person() {
        return Entry.person(login, actor);
    }
}
