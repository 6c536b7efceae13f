package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/** The database ended or spoiled the caller's transaction. Roll it back and run all of it again. */
public final class RestartTransactionException extends CounterfoilException {
    private static final long serialVersionUID = 1;

    public RestartTransactionException(@Nullable Throwable cause) {
        super(Message.of("request.restart-transaction"), cause);
    }
}
