package dev.counterfoil.store;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.Check;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/**
 * One database. Thread-safe, and connects on first use.
 *
 * <p>Every method fails only with a {@link StoreFailure} or a {@code CounterfoilException} whose message a user can
 * read and whose causes hold no password and no bound value. Missing tables or a missing file are {@code NOT_SET_UP},
 * a schema above {@link Database#NEWEST_FORMAT} is {@code NEWER_SCHEMA}, and a missing privilege is {@code NOT_ALLOWED}. An exception
 * thrown by a callback passes through unchanged, after a rollback.
 */
public interface Store extends AutoCloseable {

    /** Returns the URL without login, with only the parameters that choose the book, and a file's path made absolute. */
    String location();

    /** Returns the location that release 1 recorded, which left out the parameters that choose the book. */
    default String formerLocation() {
        return location();
    }

    /**
     * Tells whether one thread may do another's work. It may not behind a data source that could choose its database,
     * and with it the {@link #location}, by the thread that asks.
     */
    default boolean servesAnyThread() {
        return true;
    }

    /**
     * Says why the calling thread waited for a counter in vain, if that was not someone else's doing: one of its own
     * open transactions holds the lock, or the pool has no connection left. It never fails.
     */
    default Optional<Message> findOwnLock(String nameKey) {
        return Optional.empty();
    }

    /** Asks the database what it is and what the login may do. Works before set-up, and writes nothing. */
    Server describe();

    /**
     * Refuses a place in which a new book would be unsafe or do harm: a folder that a service copies, or a database whose
     * subscribers would stop at the new tables.
     */
    default void requireFit(boolean evenIfPublished) {}

    /** Returns the book's row, or nothing if the database is not set up. */
    Optional<BookRow> findBook();

    /**
     * Creates whatever is missing of the file and tables, and then the book's row unless there is one. Nothing else
     * ever creates them. Safe to race, and to repeat after a crash.
     */
    void setUp(BookRow book);

    /** Removes every counter with all that belongs to it, leaving the book's row. For a restore that failed. */
    void removeCounters();

    /** Runs reads, which take no lock and need not share a snapshot. Callers keep each call short. */
    <T> T read(Function<Reading, T> work);

    /**
     * Runs one transaction, once, and returns only when its commit is on disk. It commits even if the work wrote
     * nothing but its lock, so that an answer that is repeated is as durable as the first.
     *
     * @param wait how long to wait for a lock or a connection; a store may round it up to a second
     */
    <T> T write(Duration wait, Function<Writing, T> work);

    /**
     * Runs the work in the caller's transaction, under a savepoint. Every read after {@link Writing#lock} is current
     * whatever the caller's snapshot, or else the call throws {@code RestartTransactionException}, as it does whenever
     * the transaction is ended or spoiled. After any other failure the caller's transaction can go on. An auto-commit
     * connection, and a store that cannot join, throw {@code InvalidInputException}.
     */
    <T> T join(Connection connection, Duration wait, Function<Writing, T> work);

    Catalogue catalogue();

    Users users();

    /** Checks only the settings on which it depends that a commit lasts, and writes nothing. */
    default List<Check> settings() {
        return List.of();
    }

    /** Checks version, privileges, clock and durability, and runs a race and a rollback on scratch data. */
    List<Check> diagnose();

    @Override
    void close();
}
