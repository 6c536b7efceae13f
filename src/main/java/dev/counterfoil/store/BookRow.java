package dev.counterfoil.store;

import org.jspecify.annotations.Nullable;

/**
 * The one row that describes the whole book. Only admins can change it, but clerks can lock it.
 *
 * @param id up to 64 ASCII characters
 * @param movedTo the location to which the book is moving or has moved, or null
 */
public record BookRow(String id, Status status, @Nullable String movedTo) {
    /** Stored by name. */
    public enum Status {
        LIVE,
        /** Being filled by a restore or a move, or left so by one that failed. */
        FILLING,
        MOVING,
        /** A move is being undone. */
        RETURNING,
        MOVED
    }
}
