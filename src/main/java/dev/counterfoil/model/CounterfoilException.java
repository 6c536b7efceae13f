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

    private final Message description;

    CounterfoilException(Message description, @Nullable Throwable cause) {
        super(description.text(), cause);
        this.description = description;
    }

    /** Returns the message as a code with its arguments. */
    public Message description() {
        return description;
    }

    /** Returns the code of the message, such as {@code counter.missing}. */
    public String code() {
        return description.code();
    }
}
