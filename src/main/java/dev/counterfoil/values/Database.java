package dev.counterfoil.values;

import org.jspecify.annotations.Nullable;

/**
 * What a connection leads to.
 *
 * @param engine its kind
 * @param version the engine's version
 * @param location its URL without login or parameters
 * @param login the database login, or null for a file
 * @param role what that login may do; before set-up, admin if it may create tables
 * @param managesUsers whether logins can be given roles here
 * @param status the state of the book in it
 * @param movedTo where the book is moving or has moved, or null
 * @param format the version of the book's stored format
 */
public record Database(
        Engine engine,
        String version,
        String location,
        @Nullable String login,
        Role role,
        boolean managesUsers,
        Status status,
        @Nullable String movedTo,
        int format) {
    /** The version of the stored format that this release writes. */
    public static final int NEWEST_FORMAT = 3;

    /** Tells whether an earlier release made the book, which waits for an admin to upgrade it. */
    public boolean isOutdated() {
        return status == Status.LIVE && format < NEWEST_FORMAT;
    }

    /** The state of the book in a database. */
    public enum Status {
        /** It has no book, or only the remains of a restore or move that did not finish. */
        NOT_SET_UP,
        LIVE,
        /** A move away from here has begun; it can be resumed or undone. */
        MOVING,
        /** The book lives elsewhere now; this copy can only be read. */
        MOVED,
        /** A backup was restored here as a trial; it can only be read. */
        TRIAL,
        /** It has a book that this login may not read. */
        NO_ACCESS;

        /** Tells whether there are counters to read. */
        public boolean isReadable() {
            return this != NOT_SET_UP && this != NO_ACCESS;
        }
    }
}
