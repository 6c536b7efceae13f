package dev.counterfoil.model;

import java.time.Instant;
import java.time.LocalDate;
import java.util.LinkedHashMap;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * One link of a counter's history. No text in it is ever empty: what is absent is null.
 *
 * @param position its place in the chain, from 1
 * @param kind what it records
 * @param period the label of the period it concerns
 * @param series 0, or how often that period had begun again under a new pattern
 * @param value the value it concerns: the first of a range, or a reset's new next value
 * @param number that value's text
 * @param date the document date
 * @param reference what the number is for, or who holds a reserved block
 * @param reason why it was done
 * @param actor the computer account that wrote it
 * @param login the database login that wrote it, on a server
 * @param at when, to the millisecond
 * @param key the request key, on the first entry of a request
 * @param about the position of the entry whose number this one voids, corrects or reinstates; otherwise 0
 * @param detail what else the kind needs, as {@code name=value} lines
 * @param hash SHA-256 over all the above and the previous entry's hash, in lower-case hex
 */
public record Entry(
        long position,
        EntryKind kind,
        @Nullable String period,
        int series,
        @Nullable Long value,
        @Nullable String number,
        @Nullable LocalDate date,
        @Nullable String reference,
        @Nullable String reason,
        String actor,
        @Nullable String login,
        Instant at,
        @Nullable String key,
        long about,
        @Nullable String detail,
        String hash) {

    /** Returns who wrote it, as it is shown everywhere: the login, then the computer account if that is another name. */
    public String person() {
        return person(login, actor);
    }

    /** As {@link #person()}, for a row that is not an entry. */
    public static String person(@Nullable String login, String actor) {
        return login == null || login.equals(actor) ? actor : login + " (" + actor + ")";
    }

    /** A period that is given as its {@linkplain #periodKey key} gets its label from the detail. */
    public Entry {
        if (period != null && detail != null && period.startsWith("~")) {
            String stored = period;
            String start = Detail.PERIOD.word() + "=";
            period = detail.lines()
                    .filter(line -> line.startsWith(start))
                    .map(line -> line.substring(start.length()))
                    .filter(label -> Period.keyOf(label).equals(stored))
                    .findFirst()
                    .orElse(stored);
        }
    }

    /** Returns the period as it is stored and hashed. */
    public @Nullable String periodKey() {
        return period == null ? null : Period.keyOf(period);
    }

    /** Tells whether this is the entry that took its number. Voiding a reserved number takes it too. */
    public boolean takesNumber() {
        return kind.effect() == EntryKind.Effect.TAKES || (kind == EntryKind.VOID && about == 0);
    }

    /** Returns the lines of {@link #detail()} by name; {@link Detail} says what each means. */
    public Map<String, String> details() {
        Map<String, String> details = new LinkedHashMap<>();
        if (detail != null) {
            for (String line : detail.split("\n", -1)) {
                int equals = line.indexOf('=');
                if (equals > 0) {
                    details.put(line.substring(0, equals), line.substring(equals + 1));
                }
            }
        }
        return details;
    }
}
