package dev.counterfoil.store.sql.connection;

/** What a database's error means, whichever engine reported it. */
public enum SqlProblem {
    /** A wait ran out. Only the statement failed. */
    TIMEOUT,
    /** A deadlock or a serialisation failure: the transaction cannot succeed. */
    CONFLICT,
    DUPLICATE,
    /** The transaction had already failed before this statement. */
    SPOILED,
    MISSING_TABLE,
    ALREADY_EXISTS,
    NOT_ALLOWED,
    READ_ONLY,
    DISCONNECTED,
    LOGIN_FAILED,
    MISSING_DATABASE,
    /** Another program has the database's file open. */
    IN_USE,
    DAMAGED,
    OTHER
}
