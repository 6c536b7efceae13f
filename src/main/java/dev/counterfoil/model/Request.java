package dev.counterfoil.model;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;

/**
 * What to issue. Immutable; begin with {@link #one()}.
 *
 * <pre>{@code
 * Request.one().withReference("Order 7").withKey("order-7")
 * }</pre>
 */
public final class Request {
    /** The most numbers that one call takes. */
    public static final int MAX_COUNT = 1_000_000;

    private static final Request ONE = new Request(null, null, null, 1, false);

    private final @Nullable LocalDate date;
    private final @Nullable String reference;
    private final @Nullable String key;
    private final int count;
    private final boolean createIfMissing;

    private Request(
            @Nullable LocalDate date,
            @Nullable String reference,
            @Nullable String key,
            int count,
            boolean createIfMissing) {
        this.date = date;
        this.reference = reference;
        this.key = key;
        this.count = count;
        this.createIfMissing = createIfMissing;
    }

    /** Returns a request for one number, dated today. */
    public static Request one() {
        return ONE;
    }

    /** Sets the document date, which picks the period. Null means today, by the database's clock in the counter's zone. */
    public Request withDate(@Nullable LocalDate date) {
        return new Request(date == null ? null : Period.checked(date), reference, key, count, createIfMissing);
    }

    /** Sets what the number is for, in up to 200 characters. */
    public Request withReference(@Nullable String reference) {
        return new Request(date, Texts.reference(reference), key, count, createIfMissing);
    }

    /** Sets the request key, up to 128 characters: the same key again gives the same numbers and takes no more. */
    public Request withKey(@Nullable String key) {
        return new Request(date, reference, key == null ? null : Texts.key(key), count, createIfMissing);
    }

    /** Asks for several consecutive numbers, all or none. */
    public Request withCount(int count) {
        if (count < 1 || count > MAX_COUNT) {
            throw new InvalidInputException("The count must be from 1 to " + MAX_COUNT + ", not " + count + ".");
        }
        return new Request(date, reference, key, count, createIfMissing);
    }

    /** Has a missing counter made with the default settings. */
    public Request withCreateIfMissing(boolean createIfMissing) {
        return new Request(date, reference, key, count, createIfMissing);
    }

    public @Nullable LocalDate date() {
        return date;
    }

    public @Nullable String reference() {
        return reference;
    }

    public @Nullable String key() {
        return key;
    }

    public int count() {
        return count;
    }

    public boolean createIfMissing() {
        return createIfMissing;
    }
}
