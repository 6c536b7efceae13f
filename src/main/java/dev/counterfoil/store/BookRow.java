package dev.counterfoil.store;

import dev.counterfoil.values.Database;
import org.jspecify.annotations.Nullable;

/**
 * The one row that describes the whole book. Only admins can change it, but clerks can lock it.
 *
 * @param id up to 64 ASCII characters; from format 3 on it begins with the book's permanent id
 * @param movedTo the location to which the book is moving or has moved, or null
 * @param version its stored format, from 1 to {@link Database#NEWEST_FORMAT}
 */
public record BookRow(String id, Status status, @Nullable String movedTo, int version) {
    /** Makes the row of a new book, which has the newest format. */
    public BookRow(String id, Status status, @Nullable String movedTo) {
        this(id, status, movedTo, Database.NEWEST_FORMAT);
    }

    /** Returns this book in another state. */
    public BookRow with(String id, Status status, @Nullable String movedTo) {
        return new BookRow(id, status, movedTo, version);
    }

    /** Stored by name. */
    public enum Status {
        LIVE,
        /** Being filled by a restore or a move, or left so by one that failed. */
        FILLING,
        MOVING,
        /** A move is being undone. */
        RETURNING,
        MOVED,
        /** A trial restore, which takes no write. */
        TRIAL
    }
}
