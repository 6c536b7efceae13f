package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.ConnectionSource;
import dev.counterfoil.store.sql.connection.Connector;
import dev.counterfoil.store.sql.connection.IdleConnections;
import dev.counterfoil.store.sql.connection.Jdbc;
import dev.counterfoil.store.sql.connection.JdbcUrl;
import dev.counterfoil.store.sql.connection.LocalFiles;
import dev.counterfoil.store.sql.connection.SqlFailures;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.SQLException;
import java.time.Duration;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.CompletionException;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.Lock;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** An embedded H2 database, which the processes of one computer take turns to open. */
final class H2File implements ConnectionSource {
    private static final Map<String, String> SETTINGS = Map.ofEntries(
            Map.entry("DB_CLOSE_ON_EXIT", "FALSE"),
            Map.entry("IFEXISTS", "TRUE"),
            Map.entry("WRITE_DELAY", "0"),
            Map.entry("TRACE_LEVEL_FILE", "0"),
            Map.entry("MAX_COMPACT_TIME", "0"));

    private static final Duration SILENCE = Duration.ofSeconds(3);

    private final JdbcUrl address;
    private final Connector connector;
    private final Path base;
    private final Path file;
    private final IdleConnections connections = new IdleConnections(this::open);
    private final Runnable closeDatabase = connections::clear;
    private volatile @Nullable H2FileLock turns;
    private boolean closed;
    private int writes;
    private volatile boolean leftOpen;

    H2File(JdbcUrl address, Connector connector, Path base) {
        if (address.text().matches("(?i).*;(AUTO_SERVER=(TRUE|1)|FILE_LOCK=(SOCKET|NO))\\b.*")) {
            throw InvalidInputException.because("database.h2-auto-server");
        }
        this.address = address;
        this.connector = connector;
        this.base = base;
        file = LocalFiles.withEnding(base, ".mv.db");
    }

    @Override
    public boolean isAbsent() {
        return Files.notExists(file);
    }

    @Override
    public Connection take(Duration wait) throws SQLException {
        H2FileLock shared = turns(false);
        shared.enter(wait, connector::tell);
        try {
            shared.inspectOnce(this::inspect);
            Connection connection = connections.take(wait);
            shared.opened();
            return connection;
        } catch (SQLException | RuntimeException e) {
            shared.exit();
            throw e;
        }
    }

    @Override
    public void giveBack(Connection connection, boolean sound) {
        H2FileLock shared = Objects.requireNonNull(turns);
        if (sound) {
            connections.giveBack(connection, true);
            if (shared.writer.isHeldByCurrentThread() && ++writes % H2Recycling.WRITES_BETWEEN == 0) {
                recycle(shared);
            }
        } else {
            synchronized (shared.disk) {
                if (H2Internals.hasFailed(connection)) {
                    // The connection is dropped unclosed, since closing it would roll back.
                    H2Internals.findDatabase(connection).ifPresent(database -> database.shutdownImmediately());
                    connections.clear();
                } else {
                    connections.giveBack(connection, false);
                }
            }
        }
        shared.exit();
    }

    private void recycle(H2FileLock shared) {
        // An interrupt would close the file.
        if (!Thread.currentThread().isInterrupted()) {
            synchronized (shared.disk) {
                connections.tend(H2Recycling::recycle);
            }
        }
    }

    @Override
    public <T> T write(Duration wait, Supplier<T> transaction) {
        Lock writer = turns(false).writer;
        try {
            if (!writer.tryLock(Math.max(wait.toMillis(), 1_000), TimeUnit.MILLISECONDS)) {
                throw new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.busy"), null);
            }
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw SqlFailures.interrupted();
        }
        try {
            return transaction.get();
        } finally {
            writer.unlock();
        }
    }

    @Override
    public void end(Jdbc.Step step) throws SQLException {
        synchronized (Objects.requireNonNull(turns).disk) {
            step.run();
        }
    }

    @Override
    public void rollBack(Connection connection) throws SQLException {
        if (H2Internals.hasFailed(connection)) {
            throw new SQLException("The database has failed");
        }
        connection.rollback();
    }

    private void inspect() {
        LocalFiles.requireContent(file, address.location());
        try {
            H2Header.State state = H2Header.read(file);
            leftOpen = state == H2Header.State.LEFT_OPEN;
            if (state == H2Header.State.CUT_SHORT) {
                throw SqlFailures.damaged(address.location());
            }
        } catch (IOException e) {
            throw LocalFiles.failed(file, e);
        }
    }

    private Connection open() throws SQLException {
        LocalFiles.requireContent(file, address.location());
        synchronized (Objects.requireNonNull(turns).disk) {
            return uninterrupted(() -> connector.open(address.prefix() + base + address.parameters(';'), SETTINGS));
        }
    }

    /** Opens on another thread: interrupted while it looks for its last commit, H2 takes the file for an empty one. */
    private Connection uninterrupted(IdleConnections.Opener opener) throws SQLException {
        CompletableFuture<Connection> opened = new CompletableFuture<>();
        new Thread(
                        () -> {
                            try {
                                opened.complete(opener.open());
                            } catch (Throwable e) {
                                opened.completeExceptionally(e);
                            }
                        },
                        "counterfoil-open")
                .start();
        try {
            if (opened.copy()
                                    .completeOnTimeout(null, SILENCE.toMillis(), TimeUnit.MILLISECONDS)
                                    .join()
                            == null
                    && leftOpen) {
                connector.tell(Message.of("database.recovering"));
            }
            return opened.join();
        } catch (CompletionException e) {
            if (e.getCause() instanceof SQLException failure) {
                throw failure;
            }
            throw e.getCause() instanceof RuntimeException failure ? failure : e;
        }
    }

    private synchronized H2FileLock turns(boolean creating) {
        if (closed) {
            throw SqlFailures.closed();
        }
        if (turns == null) {
            LocalFiles.requireLocal(file);
            if (!creating) {
                LocalFiles.requireContent(file, address.location());
            }
            try {
                turns = H2FileLock.join(LocalFiles.withEnding(base, ".turns"), closeDatabase);
            } catch (IOException e) {
                throw LocalFiles.failed(file, e);
            }
        }
        return turns;
    }

    /** Makes the file under another name, so that a crash cannot leave an empty one, which counts as damaged. */
    @Override
    public void create(Duration wait) throws SQLException {
        H2FileLock shared = turns(true);
        shared.enter(wait, connector::tell);
        try {
            synchronized (H2File.class) {
                if (isAbsent()) {
                    Path draft = LocalFiles.withEnding(base, ".new-book.mv.db");
                    Files.deleteIfExists(draft);
                    LocalFiles.createPrivate(draft);
                    try (Connection first = connector.connect(
                            address.prefix() + base + ".new-book" + address.parameters(';'), SETTINGS)) {
                        if (first.getMetaData().getUserName().isEmpty()) {
                            // A book without a login also opens under the one that H2's tools propose.
                            Jdbc.execute(first, "CREATE USER SA PASSWORD '' ADMIN");
                        }
                    }
                    Disk.publish(draft, file);
                }
            }
        } catch (IOException e) {
            throw LocalFiles.failed(file, e);
        } finally {
            shared.exit();
        }
    }

    @Override
    public synchronized void close() {
        if (!closed && turns != null) {
            turns.leave(
                    closeDatabase,
                    () -> connections.tend(idle -> H2Compaction.compact(file, idle, connections.count())));
        }
        closed = true;
        connections.close();
    }
}
