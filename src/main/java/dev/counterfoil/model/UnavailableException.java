package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/** The database cannot serve the request now. Nothing was taken. */
public final class UnavailableException extends CounterfoilException {
    private static final long serialVersionUID = 1;

    /** What stands in the way. Later releases may add reasons. */
    public enum Reason {
        /** Others held the counter for the whole wait. */
        BUSY,
        UNREACHABLE,
        /** The login or password was not accepted. */
        LOGIN_FAILED,
        NOT_SET_UP,
        NEWER_SCHEMA,
        /** The database's file cannot be read. */
        DAMAGED,
        /** The calling thread was interrupted; its interrupt flag is still set. */
        INTERRUPTED,
        /** No connection could be made that is as secure as the URL asks. */
        INSECURE,
        /** Any other failure, such as a full disk or a missing driver. */
        FAILED;

        /** Returns a failure for this reason, with the {@linkplain Message#of message} that has this code. */
        public UnavailableException because(String code, @Nullable Object... arguments) {
            return because(Message.of(code, arguments), null);
        }

        public UnavailableException because(Message description) {
            return because(description, null);
        }

        public UnavailableException because(Message description, @Nullable Throwable cause) {
            return new UnavailableException(this, description, cause);
        }
    }

    private final Reason reason;

    public UnavailableException(Reason reason, Message description, @Nullable Throwable cause) {
        super(description, cause);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
