package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.LocalFiles;
import dev.counterfoil.store.sql.connection.SqlFailures;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import org.jspecify.annotations.Nullable;

/**
 * Lets processes take turns with a file that only one can have open.
 *
 * <p>Two bytes of a lock file are locked: the turn, and a gate in front of it. A process that wants the turn holds the
 * gate until it has it. The one whose turn it is keeps the database open until it finds the gate held, lets its running
 * calls end, closes, and must then pass the gate itself. There is one instance for each file, because closing any
 * channel to a file drops all of a process's locks on it.
 */
final class H2FileLock {
    private static final Map<Path, H2FileLock> OPEN = new HashMap<>();
    private static final long TURN = 0;
    private static final long GATE = 1;
    private static final long POLL_MILLIS = 4;
    private static final long WATCH_MILLIS = 20;
    /** Reopening is slow, so a turn lasts at least this long after its first call. */
    private static final long SLICE_NANOS = Duration.ofMillis(150).toNanos();

    /** Held for a whole write. A commit stores all of H2's maps, one by one, and could catch another write half-way. */
    final ReentrantLock writer = new ReentrantLock(true);

    /**
     * Held by whoever commits, rolls back, opens or closes. If H2 cannot write its file while another thread does one of
     * these, it deadlocks or spins for ever, and the turn is never given up.
     */
    final Object disk = new Object();

    private final Path file;
    private final FileChannel channel;
    private final List<Runnable> members = new ArrayList<>();
    private final List<Thread> callers = new ArrayList<>();
    private @Nullable FileLock turn;
    private @Nullable FileLock gate;
    private @Nullable Long firstCallEnded;
    private int waiting;
    private boolean yielding;
    private boolean inspected;

    private H2FileLock(Path file) throws IOException {
        this.file = file;
        channel = FileChannel.open(file, StandardOpenOption.WRITE);
    }

    /** Joins the users of a lock file. {@code closeDatabase} is run, between calls, whenever the turn is given up. */
    static H2FileLock join(Path lockFile, Runnable closeDatabase) throws IOException {
        synchronized (OPEN) {
            LocalFiles.createPrivate(lockFile);
            Path real = lockFile.toRealPath();
            H2FileLock turns = OPEN.get(real);
            if (turns == null) {
                turns = new H2FileLock(real);
                OPEN.put(real, turns);
            }
            synchronized (turns) {
                turns.members.add(closeDatabase);
            }
            return turns;
        }
    }

    /** Leaves for good. The last to leave runs {@code tidy}, if the turn is ours and no call is running. */
    void leave(Runnable closeDatabase, Runnable tidy) {
        boolean last;
        synchronized (this) {
            last = members.size() == 1;
            if (last && turn != null && callers.isEmpty()) {
                tidy.run();
            }
            closeDatabase.run();
        }
        synchronized (OPEN) {
            synchronized (this) {
                members.remove(closeDatabase);
                if (members.isEmpty()) {
                    OPEN.remove(file);
                    turn = null;
                    try {
                        channel.close();
                    } catch (IOException e) {
                        throw LocalFiles.failed(file, e);
                    }
                }
            }
        }
    }

    /** Begins a call once it is this process's turn. */
    synchronized void enter(Duration limit) {
        long deadline = System.nanoTime()
                + Math.max(limit.toNanos(), Duration.ofSeconds(1).toNanos());
        waiting++;
        try {
            // A call made inside another must go ahead, or neither would end.
            while (!callers.contains(Thread.currentThread()) && (yielding || !tryTurn())) {
                if (System.nanoTime() - deadline > 0) {
                    throw new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.busy"), null);
                }
                wait(POLL_MILLIS);
            }
            callers.add(Thread.currentThread());
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw SqlFailures.interrupted();
        } catch (IOException e) {
            throw LocalFiles.failed(file, e);
        } finally {
            if (--waiting == 0 || turn != null) {
                release(gate);
                gate = null;
            }
        }
    }

    /** Runs a check of the file, unless it has passed during this turn. */
    synchronized void inspectOnce(Runnable check) {
        if (!inspected) {
            check.run();
            inspected = true;
        }
    }

    synchronized void exit() {
        callers.remove(Thread.currentThread());
        if (firstCallEnded == null) {
            firstCallEnded = System.nanoTime();
        }
        yieldIfAsked();
    }

    private boolean tryTurn() throws IOException {
        if (turn != null) {
            return true;
        }
        if (gate == null) {
            gate = tryLock(GATE);
        }
        FileLock taken = gate == null ? null : tryLock(TURN);
        if (taken == null) {
            return false;
        }
        turn = taken;
        inspected = false;
        firstCallEnded = null;
        Thread watcher = new Thread(() -> watch(taken), "counterfoil-turns");
        watcher.setDaemon(true);
        watcher.start();
        return true;
    }

    private synchronized void watch(FileLock held) {
        try {
            while (held.isValid()) {
                if (firstCallEnded != null && System.nanoTime() - firstCallEnded > SLICE_NANOS && !yielding) {
                    FileLock free = tryLock(GATE);
                    release(free);
                    yielding = free == null;
                    yieldIfAsked();
                }
                wait(WATCH_MILLIS);
            }
        } catch (IOException | InterruptedException e) {
            // Nobody watches the gate any more, so the turn must not be kept.
            yielding = true;
            yieldIfAsked();
        }
    }

    private void yieldIfAsked() {
        if (yielding && callers.isEmpty()) {
            members.forEach(Runnable::run);
            release(turn);
            turn = null;
            yielding = false;
        }
    }

    private @Nullable FileLock tryLock(long position) throws IOException {
        try {
            return channel.tryLock(position, 1, false);
        } catch (OverlappingFileLockException e) {
            // A copy of this class in another class loader holds it.
            return null;
        }
    }

    private void release(@Nullable FileLock lock) {
        try {
            if (lock != null && lock.isValid()) {
                lock.release();
            }
        } catch (IOException e) {
            throw LocalFiles.failed(file, e);
        }
    }
}
