package dev.counterfoil.ledger.commit;

import dev.counterfoil.model.Request;
import org.jspecify.annotations.Nullable;

/**
 * Who sends a request, and under what key.
 *
 * @param key its request key, or null to have one made
 * @param actor who is recorded in the history, or null for the book's actor
 */
public record Caller(@Nullable String key, @Nullable String actor) {
    public static final Caller NONE = new Caller(null, null);

    /** Lets a request's own key and actor go before these. */
    public Caller or(Request request) {
        return new Caller(
                request.key() != null ? request.key() : key, request.actor() != null ? request.actor() : actor);
    }
}
