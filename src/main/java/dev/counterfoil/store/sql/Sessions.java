package dev.counterfoil.store.sql;

import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RestartTransactionException;
import java.sql.Connection;
import java.sql.SQLException;
import java.sql.Savepoint;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import org.jdbi.v3.core.Handle;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on a connection, once, and turns whatever goes wrong into the failures that {@link Store} describes. It
 * knows nothing of Counterfoil's tables, so it also works before set-up.
 */
public final class Sessions {
    private final Source source;
    private final Duration waitLimit;
    private final @Nullable Address address;
    private final List<String> secrets;
    private final Waits waits = new Waits();
    private volatile @Nullable Peer peer;
    private volatile boolean closed;

    Sessions(Source source, @Nullable Address address, Options options) {
        this.source = source;
        this.address = address;
        waitLimit = options.waitLimit();
        secrets = address == null ? List.of() : address.secrets(options);
    }

    /** Returns how long a call waits unless it is told otherwise. */
    public Duration waitLimit() {
        return waitLimit;
    }

    /** Tells whether the database is a file that is not there, so that any session fails as not set up. */
    public boolean isAbsent() {
        return source.isAbsent();
    }

    /** Returns the engine's dialect, and connects if that is not yet known. */
    public Dialect dialect() {
        Peer known = peer;
        if (known != null) {
            return known.dialect();
        }
        return address != null && isAbsent() ? address.dialect() : read(Session::dialect);
    }

    /** Runs the work in a transaction that is then rolled back. */
    public <T> T read(Function<Session, T> work) {
        return own(waitLimit, false, work);
    }

    /** Runs the work in a transaction, and returns once its commit is on disk. */
    public <T> T transaction(Duration wait, Function<Session, T> work) {
        requireUsable();
        return source.write(wait, () -> own(wait, true, work));
    }

    private <T> T own(Duration wait, boolean commit, Function<Session, T> work) {
        Connection connection = take(wait);
        Deque<Jdbc.Step> undo = new ArrayDeque<>();
        boolean committed = false;
        boolean sound = true;
        try {
            Peer known = peer(connection);
            Dialect dialect = known.dialect();
            undo.push(waits.bound(connection, dialect, wait, source.isPrivate()));
            if (connection.getAutoCommit()) {
                connection.setAutoCommit(false);
                undo.push(() -> connection.setAutoCommit(true));
            }
            if (commit) {
                dialect.requireDurable(connection, false);
            }
            T result;
            try (Handle handle = Handover.handle(connection)) {
                result = work.apply(new Session(handle, dialect, wait, commit && !source.isPrivate(), known.login()));
            }
            if (commit) {
                sound = false;
                source.end(() -> commit(connection, dialect));
                committed = true;
                sound = true;
            }
            return result;
        } catch (SQLException | JdbiException e) {
            Problem problem = classify(e);
            sound = problem != Problem.DISCONNECTED && problem != Problem.DAMAGED;
            throw Thread.currentThread().isInterrupted()
                    ? Failures.interrupted()
                    : failures().of(problem, e);
        } finally {
            // Auto-commit is restored only after a rollback that worked, because restoring it commits.
            boolean tidy =
                    committed || Jdbc.attempt(commit ? () -> source.end(connection::rollback) : connection::rollback);
            source.giveBack(connection, tidy && undo.stream().allMatch(Jdbc::attempt) && sound);
        }
    }

    private void commit(Connection connection, Dialect dialect) throws SQLException {
        // An interrupt would close an embedded database's file in the middle of the commit.
        boolean interrupted = Thread.interrupted();
        boolean sent = false;
        try {
            connection.clearWarnings();
            connection.commit();
            sent = true;
            dialect.afterCommit(connection);
        } catch (SQLException e) {
            Problem problem = dialect.classify(e);
            boolean refused = problem == Problem.CONFLICT
                    || problem == Problem.DUPLICATE
                    || (problem == Problem.TIMEOUT && dialect.engine() == Engine.SQLITE);
            if (refused && !sent) {
                throw e;
            }
            throw failures().commitUnknown(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** Runs the work in the caller's transaction, as {@link Store#join} describes. */
    <T> T join(Connection connection, Duration wait, Function<Session, T> work) {
        requireUsable();

        Jdbc.Step undo = () -> {};
        try {
            if (connection.getAutoCommit()) {
                throw new InvalidInputException("The connection is in auto-commit mode, so it has no transaction to"
                        + " join. Turn auto-commit off, or issue without a connection.");
            }
            Dialect dialect = peer(connection).dialect();
            dialect.requireDurable(connection, true);
            undo = waits.bound(connection, dialect, wait, false);
            String login = login(connection, dialect);
            Savepoint savepoint = connection.setSavepoint();
            try (Handle handle = Handover.handle(connection)) {
                T result = work.apply(new Session(handle, dialect, wait, true, login));
                dialect.release(connection, savepoint);
                return result;
            } catch (SQLException | RuntimeException | Error e) {
                if (!Jdbc.attempt(() -> connection.rollback(savepoint))) {
                    throw new RestartTransactionException(Failures.bare(e));
                }
                Jdbc.attempt(() -> dialect.release(connection, savepoint));
                throw e;
            }
        } catch (SQLException | JdbiException e) {
            Problem problem = classify(e);
            throw switch (problem) {
                case CONFLICT, SPOILED, DISCONNECTED -> new RestartTransactionException(Failures.bare(e));
                default -> failures().of(problem, e);
            };
        } finally {
            Jdbc.attempt(undo);
        }
    }

    private Connection take(Duration wait) {
        requireUsable();
        try {
            return source.take(wait);
        } catch (SQLException e) {
            throw Thread.currentThread().isInterrupted()
                    ? Failures.interrupted()
                    : failures().ofConnecting(classify(e), e);
        }
    }

    void create() {
        requireUsable();
        try {
            source.create(waitLimit);
        } catch (SQLException e) {
            throw failures().ofConnecting(classify(e), e);
        }
    }

    private void requireUsable() {
        if (closed) {
            throw Failures.closed();
        }
        if (Thread.currentThread().isInterrupted()) {
            throw Failures.interrupted();
        }
    }

    String location() {
        if (address != null) {
            return address.location();
        }
        return peer == null ? read(session -> knownLocation()) : knownLocation();
    }

    private String knownLocation() {
        Peer known = peer;
        if (address != null) {
            return address.location();
        }
        return known == null ? "the data source" : known.location();
    }

    private Failures failures() {
        return new Failures(knownLocation(), secrets);
    }

    private Problem classify(Exception failure) {
        Peer known = peer;
        if (known != null || address != null) {
            return (known != null
                            ? known.dialect()
                            : Objects.requireNonNull(address).dialect())
                    .classify(failure);
        }
        // A data source that has never answered: only the standard classes of SQLState can be read.
        String state =
                Failures.findSqlError(failure).map(SQLException::getSQLState).orElse("");
        return state.startsWith("28") ? Problem.LOGIN_FAILED : Problem.DISCONNECTED;
    }

    private Peer peer(Connection connection) throws SQLException {
        Peer known = peer;
        if (known == null) {
            Dialect dialect = Dialect.of(connection);
            String location = (address != null
                            ? address
                            : new Address(connection.getMetaData().getURL()))
                    .location();
            known = new Peer(dialect, location, login(connection, dialect));
            peer = known;
        }
        return known;
    }

    private static @Nullable String login(Connection connection, Dialect dialect) throws SQLException {
        String login = dialect.isServer() ? connection.getMetaData().getUserName() : null;
        return login == null || login.isEmpty() ? null : login;
    }

    void close() {
        closed = true;
        source.close();
    }

    /** What is learned from the first connection, and holds for all. */
    private record Peer(
            Dialect dialect, String location, @Nullable String login) {}
}
