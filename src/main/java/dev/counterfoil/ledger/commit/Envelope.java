package dev.counterfoil.ledger.commit;

import dev.counterfoil.model.Request;
import org.jspecify.annotations.Nullable;

/**
 * What a caller says of a request besides its content.
 *
 * @param key its request key, or null to have one made
 * @param actor who is recorded in the history, or null for the book's actor
 */
public record Envelope(@Nullable String key, @Nullable String actor) {
    public static final Envelope NONE = new Envelope(null, null);

    /** Lets a request's own key and actor go before these. */
    public Envelope or(Request request) {
        return new Envelope(
                request.key() != null ? request.key() : key, request.actor() != null ? request.actor() : actor);
    }
}
