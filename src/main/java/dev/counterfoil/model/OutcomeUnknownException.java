package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/** The answer to a commit was lost and could not be settled in time. Send the same request again with {@link #key()}. */
public final class OutcomeUnknownException extends CounterfoilException {
    private static final long serialVersionUID = 1;

    private final String key;

    public OutcomeUnknownException(String key, @Nullable Throwable cause) {
        super(Message.of("request.outcome-unknown", key), cause);
        this.key = key;
    }

    public String key() {
        return key;
    }
}
