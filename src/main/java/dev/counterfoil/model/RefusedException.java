package dev.counterfoil.model;

import org.jspecify.annotations.Nullable;

/** The request was refused because of what the database holds. Nothing was taken. */
public final class RefusedException extends CounterfoilException {
    private static final long serialVersionUID = 1;

    /** Why a request was refused. Later releases may add reasons. */
    public enum Reason {
        NO_SUCH_COUNTER,
        NO_SUCH_NUMBER,
        NAME_TAKEN,
        /** Another counter can give the same number or payment reference. */
        PATTERN_TAKEN,
        WOULD_REPEAT,
        /** The end, the maximum length or the range of a linked column is reached. */
        EXHAUSTED,
        /** The request key was used for something else, or its number no longer stands. */
        KEY_USED,
        DATE_ORDER,
        /** The period is closed, or lies before the one in which the counter was taken over. */
        PERIOD_CLOSED,
        /** The counter's next value is not the one that a reset expected. */
        NOT_AS_EXPECTED,
        /** The counter waits for an admin: it was restored, or changed outside Counterfoil. */
        ON_HOLD,
        /** The counter is archived, or the book has moved to another database or lies in a synced folder. */
        RETIRED,
        /** The linked row or document cannot be used. */
        BROKEN_LINK,
        /** The login lacks the right. */
        NOT_ALLOWED,
        /** The request does not fit the present state of its counter, number or database. */
        CONFLICT,
        /** An earlier release made the book, and only an admin can upgrade it. */
        NEEDS_UPGRADE,
        /** The code is not in the counter's list. */
        NO_SUCH_CODE,
        /** The request has no date, and the clock is far from the time of the counter's latest entry. */
        WRONG_CLOCK,
        /** The database publishes every table, so new ones would stop its subscribers. */
        PUBLISHED;

        /** Returns a refusal for this reason, with the {@linkplain Message#of message} that has this code. */
        public RefusedException because(String code, @Nullable Object... arguments) {
            return because(Message.of(code, arguments));
        }

        public RefusedException because(Message description) {
            return new RefusedException(this, description);
        }
    }

    private final Reason reason;

    public RefusedException(Reason reason, Message description) {
        super(description, null);
        this.reason = reason;
    }

    public Reason reason() {
        return reason;
    }
}
