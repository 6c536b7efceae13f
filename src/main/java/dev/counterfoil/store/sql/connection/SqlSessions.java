package dev.counterfoil.store.sql.connection;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RestartTransactionException;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.SQLException;
import java.sql.SQLWarning;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.Deque;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.ConcurrentHashMap;
import org.jdbi.v3.core.JdbiException;
import org.jspecify.annotations.Nullable;

/**
 * Runs work on a connection, once, and turns whatever goes wrong into the failures that {@link Store} describes. It
 * knows nothing of Counterfoil's tables, so it also works before set-up.
 */
public final class SqlSessions {
    private final ConnectionSource source;
    private final Duration waitLimit;
    private final @Nullable JdbcUrl address;
    private final List<String> secrets;
    private final WaitLimits waits = new WaitLimits();
    private final List<? extends JdbcEngine> engines;
    private final Map<String, Peer> peers = new ConcurrentHashMap<>();

    /** The session that this thread is in the middle of. */
    @SuppressWarnings("ThreadLocalUsage") // One for each store, and empty between calls.
    private final ThreadLocal<SqlSession> current = new ThreadLocal<>();

    private volatile @Nullable Peer latest;
    private volatile @Nullable JdbcUrl located;
    private volatile boolean closed;

    public SqlSessions(
            ConnectionSource source, @Nullable JdbcUrl address, List<? extends JdbcEngine> engines, Options options) {
        this.engines = engines;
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

    /** Tells whether every thread gets connections to one database. */
    public boolean isPlain() {
        return source.isPlain();
    }

    /** Says so if a pool that is not ours has no connection to give. */
    public Optional<Message> findExhaustedPool() {
        return source.isExhausted() ? Optional.of(SqlFailures.poolExhausted().description()) : Optional.empty();
    }

    /** Runs the work in a transaction that is then rolled back. */
    public <T> T read(Work<T> work) {
        return own(waitLimit, false, work);
    }

    public <T> T transaction(Work<T> work) {
        return transaction(waitLimit, work);
    }

    /** Runs the work in a transaction, and returns once its commit is on disk. */
    public <T> T transaction(Duration wait, Work<T> work) {
        requireUsable();
        return source.write(wait, () -> own(wait, true, work));
    }

    private <T> T own(Duration wait, boolean commit, Work<T> work) {
        Connection connection = take(wait);
        Deque<Jdbc.Step> undo = new ArrayDeque<>();
        Peer peer = latest;
        boolean mustRollBack = source.isPlain();
        boolean sound = true;
        try {
            peer = peer(connection);
            Dialect dialect = peer.dialect();
            boolean autoCommit = connection.getAutoCommit();
            if (!source.isPlain() && !autoCommit && dialect.isInTransaction(connection)) {
                if (commit) {
                    throw InvalidInputException.because("database.lent-transaction");
                }
                return underSavepoint(connection, peer, wait, false, work);
            }
            mustRollBack = true;
            undo.push(waits.bound(connection, dialect, wait, source.isPrivate()));
            if (autoCommit) {
                connection.setAutoCommit(false);
                undo.push(() -> connection.setAutoCommit(true));
            }
            if (commit) {
                dialect.requireDurable(connection, false);
            }
            String login = source.isPlain() ? peer.login() : login(connection, dialect);
            SqlSession session = new SqlSession(
                    connection, peer, wait, source.isPrivate(), commit && !source.isPrivate(), login, null);
            T result = run(session, work);
            if (commit) {
                sound = false;
                Peer committing = peer;
                source.end(() -> commit(connection, session, committing));
                mustRollBack = false;
                sound = true;
            }
            return result;
        } catch (SQLException | JdbiException e) {
            SqlProblem problem = classify(peer, e);
            sound = problem != SqlProblem.DISCONNECTED && problem != SqlProblem.DAMAGED;
            throw Thread.currentThread().isInterrupted()
                    ? SqlFailures.interrupted()
                    : failures(peer).of(problem, e);
        } finally {
            // Auto-commit is restored only after a rollback that worked, because restoring it commits.
            Jdbc.Step rollBack = () -> source.rollBack(connection);
            boolean tidy = !mustRollBack || Jdbc.attempt(commit ? () -> source.end(rollBack) : rollBack);
            source.giveBack(connection, tidy && undo.stream().allMatch(Jdbc::attempt) && sound);
        }
    }

    private <T> T run(SqlSession session, Work<T> work) throws SQLException {
        SqlSession outer = current.get();
        try {
            current.set(session);
            return work.on(session);
        } finally {
            current.set(outer);
            session.closeHandle();
        }
    }

    private void commit(Connection connection, SqlSession session, Peer peer) throws SQLException {
        Dialect dialect = peer.dialect();
        // An interrupt would close an embedded database's file in the middle of the commit.
        boolean interrupted = Thread.interrupted();
        boolean together = session.hasLast();
        boolean sent = false;
        try {
            connection.clearWarnings();
            Optional<SQLWarning> warnings = session.sendLast(true);
            sent = together;
            // If the commit went with the last statements, this only tells the pool: the drivers send nothing.
            connection.commit();
            sent = true;
            dialect.requireConfirmed(warnings.orElse(connection.getWarnings()));
            dialect.afterCommit(connection);
        } catch (SQLException e) {
            if (!sent
                    && (dialect.refusesCommit(dialect.classify(e))
                            || (together && stoppedBeforeCommit(connection, dialect)))) {
                throw e;
            }
            throw failures(peer).commitUnknown(e);
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    /** A transaction that is still open has not been committed. Where that cannot be seen, it may have been. */
    private static boolean stoppedBeforeCommit(Connection connection, Dialect dialect) {
        try {
            return dialect.isInTransaction(connection);
        } catch (SQLException e) {
            return false;
        }
    }

    /** Runs the work in the caller's transaction, as {@link Store#join} describes. */
    public <T> T join(Connection connection, Duration wait, Work<T> work) {
        requireUsable();
        Peer peer = latest;
        try {
            if (connection.getAutoCommit()) {
                throw InvalidInputException.because("database.auto-commit");
            }
            peer = peer(connection);
            peer.dialect().requireDurable(connection, true);
            return underSavepoint(connection, peer, wait, true, work);
        } catch (SQLException | JdbiException e) {
            SqlProblem problem = classify(peer, e);
            throw switch (problem) {
                case CONFLICT, SPOILED, DISCONNECTED -> new RestartTransactionException(SqlFailures.bare(e));
                default -> failures(peer).of(problem, e);
            };
        }
    }

    private <T> T underSavepoint(Connection connection, Peer peer, Duration wait, boolean writes, Work<T> work)
            throws SQLException {
        Dialect dialect = peer.dialect();
        Jdbc.Step undo = waits.bound(connection, dialect, wait, false);
        try {
            String login = login(connection, dialect);
            OwnSavepoint savepoint = new OwnSavepoint(connection, dialect);
            try {
                SqlSession session = new SqlSession(connection, peer, wait, false, writes, login, savepoint);
                T result = run(session, work);
                savepoint.release(session);
                return result;
            } catch (SQLException | RuntimeException | Error e) {
                if (!Jdbc.attempt(savepoint::rollBack)) {
                    throw new RestartTransactionException(SqlFailures.bare(e));
                }
                throw e;
            }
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
                    ? SqlFailures.interrupted()
                    : failures(latest).ofConnecting(classify(latest, e), e);
        }
    }

    public void create() {
        requireUsable();
        try {
            source.create(waitLimit);
        } catch (SQLException e) {
            throw failures(latest).ofConnecting(classify(latest, e), e);
        }
    }

    private void requireUsable() {
        if (closed) {
            throw SqlFailures.closed();
        }
        if (Thread.currentThread().isInterrupted()) {
            throw SqlFailures.interrupted();
        }
    }

    /** Returns the database's URL. Within a call, that takes no second connection. */
    public JdbcUrl url() {
        if (address != null) {
            return address;
        }
        JdbcUrl known = located;
        if (known == null) {
            SqlSession open = current.get();
            known = open == null ? read(SqlSession::urlWithSchema) : open.urlWithSchema();
            located = source.isPlain() ? known : null;
        }
        return known;
    }

    private SqlFailures failures(@Nullable Peer peer) {
        return new SqlFailures(peer == null ? address : peer.url(), secrets);
    }

    private SqlProblem classify(@Nullable Peer peer, Exception failure) {
        if (peer != null) {
            return peer.dialect().classify(failure);
        }
        if (address != null) {
            return address.engine().dialect(address.text()).classify(failure);
        }
        // A data source that has never answered: only the standard classes of SQLState can be read.
        String state =
                SqlFailures.findSqlError(failure).map(SQLException::getSQLState).orElse("");
        return state.startsWith("28") ? SqlProblem.LOGIN_FAILED : SqlProblem.DISCONNECTED;
    }

    private Peer peer(Connection connection) throws SQLException {
        Peer known = latest;
        if (known != null && source.isPlain()) {
            return known;
        }
        DatabaseMetaData about = connection.getMetaData();
        known = peers.get(about.getURL());
        if (known == null) {
            Dialect dialect = recognise(about);
            JdbcUrl url = address != null ? address : JdbcUrl.parse(about.getURL(), engines);
            known = new Peer(dialect, url, login(connection, dialect), LocalFiles.findSyncedFolder(url));
            peers.put(about.getURL(), known);
        }
        latest = known;
        return known;
    }

    private Dialect recognise(DatabaseMetaData about) throws SQLException {
        for (JdbcEngine engine : engines) {
            Optional<Dialect> dialect = engine.recognise(about);
            if (dialect.isPresent()) {
                return dialect.get();
            }
        }
        throw InvalidInputException.because("database.unknown-engine", about.getDatabaseProductName());
    }

    private static @Nullable String login(Connection connection, Dialect dialect) throws SQLException {
        String login = dialect.isServer() ? connection.getMetaData().getUserName() : null;
        return login == null || login.isEmpty() ? null : login;
    }

    public void close() {
        closed = true;
        source.close();
    }

    public interface Work<T> {
        T on(SqlSession session) throws SQLException;
    }

    /** What is learned from the first connection to a database. */
    record Peer(Dialect dialect, JdbcUrl url, @Nullable String login, Optional<Message> syncedFolder) {}
}
