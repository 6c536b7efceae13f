package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/** The input is wrong in itself, whatever the database holds. Nothing was taken. */
public final class InvalidInputException extends CounterfoilException {
    private static final long serialVersionUID = 1;

    public InvalidInputException(String message) {
        super(message, null);
    }

    public InvalidInputException(String message, @Nullable Throwable cause) {
        super(message, cause);
    }
}
