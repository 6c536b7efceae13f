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

    /** Returns one with the {@linkplain Message#of message} that has this code. */
    public static InvalidInputException because(String code, @Nullable Object... arguments) {
        return new InvalidInputException(Message.of(code, arguments));
    }
}
