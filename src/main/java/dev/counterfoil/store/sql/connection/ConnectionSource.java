package dev.counterfoil.store.sql.connection;

import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.function.Supplier;

/** Where connections come from. */
public interface ConnectionSource extends AutoCloseable {
    /** Lends a connection, waiting for one no longer than this. */
    Connection take(Duration wait) throws SQLException;

    /** Takes a connection back; one that is not sound is never lent again. */
    void giveBack(Connection connection, boolean sound);

    /** Runs a whole transaction that writes, from taking its connection to giving it back. */
    default <T> T write(Duration wait, Supplier<T> transaction) {
        return transaction.get();
    }

    /** Runs a commit or a rollback. */
    default void end(Jdbc.Step step) throws SQLException {
        step.run();
    }

    /** Ends a transaction that is not to be committed. */
    default void rollBack(Connection connection) throws SQLException {
        connection.rollback();
    }

    /** Tells whether only Counterfoil uses the connections, which then come at READ COMMITTED with auto-commit off. */
    default boolean isPrivate() {
        return true;
    }

    /** Tells whether every thread gets connections to one database, and never one that is in a transaction. */
    default boolean isPlain() {
        return true;
    }

    /** Tells whether a pool that is not ours keeps a caller waiting, or has just turned one away. */
    default boolean isExhausted() {
        return false;
    }

    /** Tells whether the database is a file that is not there. */
    default boolean isAbsent() {
        return false;
    }

    /** Creates the database's file, if it has one and that is not there. */
    default void create(Duration wait) throws SQLException {}

    @Override
    public void close();
}
