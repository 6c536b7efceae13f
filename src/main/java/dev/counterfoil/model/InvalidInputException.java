package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/** The input is wrong in itself, whatever the database holds. Nothing was taken. */
public final class InvalidInputException extends CounterfoilException {
    private static final long serialVersionUID = 1;

    public InvalidInputException(Message description) {
        super(description, null);
    }

    public InvalidInputException(Message description, @Nullable Throwable cause) {
        super(description, cause);
    }
}
