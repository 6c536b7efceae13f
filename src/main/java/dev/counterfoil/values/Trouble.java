package dev.counterfoil.values;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import java.util.Optional;

/** A cause that some caller deals with in a way of its own. It is a {@linkplain Message#marked mark} on the failure's message. */
public enum Trouble {
    /** There is nowhere to keep a password, so the user must choose one. Nothing is used up by it. */
    NO_KEYRING,
    WRONG_PASSWORD,
    LOGIN_BARRED,
    NETWORK_BARRED,
    /** The computer that shares the book does not answer. */
    SHARER_SILENT,
    /** The server lacks the database, or does not tell this login whether it has it. */
    DATABASE_UNSEEN,
    /** This login may not read a linked table, which says nothing about the counter. */
    TABLE_UNSEEN,
    /** A sheet lacks a column that the user named. */
    NO_SUCH_COLUMN;

    public boolean isIn(Message message) {
        return message.findMark(Trouble.class).equals(Optional.of(this));
    }

    public boolean caused(Throwable failure) {
        return failure instanceof CounterfoilException known && isIn(known.description());
    }
}
