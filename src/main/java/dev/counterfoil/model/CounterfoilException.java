package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/** Every failure that Counterfoil reports. The message is fit to show to a user and holds no password. */
public abstract sealed class CounterfoilException extends RuntimeException
        permits InvalidInputException,
                RefusedException,
                UnavailableException,
                OutcomeUnknownException,
                RestartTransactionException {
    private static final long serialVersionUID = 1;

    CounterfoilException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
