package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Collections;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.function.Consumer;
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

    /**
     * An earlier number that a request starts from.
     *
     * @param counter its counter, or null to look for it in all
     * @param number its text
     * @param linked whether each of the two is to name the other
     */
    public record Source(@Nullable String counter, String number, boolean linked) {}

    private @Nullable Source source;
    private @Nullable LocalDate date;
    private @Nullable String reference;
    private @Nullable String key;
    private @Nullable String actor;
    private Map<String, String> values = Map.of();
    private @Nullable String code;
    private int count = 1;
    private boolean createIfMissing;

    private Request() {}

    private Request with(Consumer<Request> change) {
        Request copy = new Request();
        copy.date = date;
        copy.source = source;
        copy.reference = reference;
        copy.key = key;
        copy.actor = actor;
        copy.code = code;
        copy.count = count;
        copy.values = values;
        copy.createIfMissing = createIfMissing;
        change.accept(copy);
        return copy;
    }

    /** Returns a request for one number, dated today. */
    public static Request one() {
        return new Request();
    }

    /** Sets the document date, which picks the period. Null means today, by the database's clock in the counter's zone. */
    public Request withDate(@Nullable LocalDate date) {
        return with(copy -> copy.date = date == null ? null : Period.checked(date));
    }

    /** Names the branch or customer, for a counter whose pattern has {@code {CODE}}. */
    public Request withCode(@Nullable String code) {
        return with(copy -> copy.code = code == null ? null : CodeList.checked(code));
    }

    /** Sets what the number is for, in up to 200 characters. */
    public Request withReference(@Nullable String reference) {
        return with(copy -> copy.reference = Texts.reference(reference));
    }

    /** Fills an own column, named by its title, with a value as {@link Column#stored} takes it. */
    public Request withValue(String title, String value) {
        Map<String, String> more = new LinkedHashMap<>(values);
        more.put(title, value);
        return withValues(more);
    }

    /** Sets the values of all own columns, by title. */
    public Request withValues(Map<String, String> values) {
        return with(copy -> copy.values = Collections.unmodifiableMap(new LinkedHashMap<>(values)));
    }

    /** Starts from an earlier number: its reference, and its amounts and texts by title, fill what is not given. */
    public Request withSource(@Nullable Source source) {
        return with(copy -> copy.source = source);
    }

    /** Sets the request key, up to 128 characters: the same key again gives the same numbers and takes no more. */
    public Request withKey(@Nullable String key) {
        return with(copy -> copy.key = key == null ? null : Texts.key(key));
    }

    /** Names the person who is recorded in the history, for a program that serves many. Null means the book's actor. */
    public Request withActor(@Nullable String actor) {
        return with(copy -> copy.actor = actor == null ? null : Texts.actor(actor));
    }

    /** Asks for several consecutive numbers, all or none. */
    public Request withCount(int count) {
        if (count < 1 || count > MAX_COUNT) {
            throw InvalidInputException.because("input.count", MAX_COUNT, count);
        }
        return with(copy -> copy.count = count);
    }

    /** Has a missing counter made with the default settings. */
    public Request withCreateIfMissing(boolean createIfMissing) {
        return with(copy -> copy.createIfMissing = createIfMissing);
    }

    public @Nullable Source source() {
        return source;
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

    public @Nullable String actor() {
        return actor;
    }

    public Map<String, String> values() {
        return values;
    }

    public @Nullable String code() {
        return code;
    }

    public int count() {
        return count;
    }

    public boolean createIfMissing() {
        return createIfMissing;
    }
}
