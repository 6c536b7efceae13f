package dev.counterfoil.store;

import dev.counterfoil.model.Message;
import org.jspecify.annotations.Nullable;

/** A failure that trying again may cure. The ledger decides whether to, and what the caller is told. */
public final class StoreFailure extends RuntimeException {
    private static final long serialVersionUID = 1;

    /** After every kind but {@link #COMMIT_UNKNOWN}, nothing was written. */
    public enum Kind {
        /** A lock wait ran out, or the transaction lost a deadlock, a serialisation check or a compare-and-swap. */
        BUSY,
        /** A name, position, number or request key is already there. */
        DUPLICATE,
        /** The connection could not be made, or broke before the commit was sent. */
        UNREACHABLE,
        /** The commit was sent, and it is not known to be on disk or to have failed. */
        COMMIT_UNKNOWN
    }

    private final Kind kind;
    private final Message description;
    private boolean renewsWait;

    /** The message is one that a user can read, such as "Nothing answers at db.example:5432." */
    public StoreFailure(Kind kind, Message description, @Nullable Throwable cause) {
        super(description.text(), cause);
        this.kind = kind;
        this.description = description;
    }

    public Message description() {
        return description;
    }

    /** Marks a failure after which the caller is nearer to its turn, so that its wait limit begins again. */
    public StoreFailure renewingWait() {
        renewsWait = true;
        return this;
    }

    public boolean renewsWait() {
        return renewsWait;
    }

    public Kind kind() {
        return kind;
    }
}
