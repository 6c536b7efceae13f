package dev.counterfoil.store.sql.engine.h2;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.sql.connection.LocalFiles;
import dev.counterfoil.store.sql.connection.SqlFailures;
import java.io.IOException;
import java.io.RandomAccessFile;
import java.nio.channels.FileChannel;
import java.nio.channels.FileLock;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.concurrent.locks.ReentrantLock;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/**
 * Lets processes take turns with a file that only one can have open.
 *
 * <p>Two bytes of a lock file are locked: the turn, and a gate in front of it. The process that is first in the
 * {@link WaitingLine} holds the gate until it has the turn.
 * The one whose turn it is keeps the database open until it finds the gate held, lets its running
 * calls end, closes, and must then pass the gate itself. There is one instance for each file, because closing any
 * channel to a file drops all of a process's locks on it.
 */
final class H2FileLock {
    private static final Map<Path, H2FileLock> OPEN = new HashMap<>();
    private static final long TURN = 0;
    private static final long GATE = 1;
    private static final long POLL_MILLIS = 4;
    private static final long WATCH_MILLIS = 20;
    /** Reopening is slow, so after its first call a turn lasts as long again as that took, within these bounds. */
    private static final long SHORTEST_SLICE_NANOS = Duration.ofMillis(150).toNanos();

    private static final long LONGEST_SLICE_NANOS = Duration.ofMillis(500).toNanos();

    /** Held for a whole write. A commit stores all of H2's maps, one by one, and could catch another write half-way. */
    final ReentrantLock writer = new ReentrantLock(true);

    /**
     * Held by whoever commits, rolls back, opens or closes. If H2 cannot write its file while another thread does one of
     * these, it deadlocks or spins for ever, and the turn is never given up.
     */
    final Object disk = new Object();

    private final Path file;
    private final FileChannel channel;
    private final WaitingLine line;
    private final Thread atExit = new Thread(this::giveUpTurn, "counterfoil-exit");
    private final List<Runnable> members = new ArrayList<>();
    private final List<Thread> callers = new ArrayList<>();
    private @Nullable FileLock turn;
    private @Nullable FileLock gate;
    private long turnBegan;
    private @Nullable Long sliceEnds;
    private int waiting;
    private boolean yielding;
    private boolean inspected;

    private H2FileLock(Path file) throws IOException {
        this.file = file;
        RandomAccessFile handle = new RandomAccessFile(file.toFile(), "rw");
        channel = handle.getChannel();
        line = new WaitingLine(handle);
        // In place of H2's own, which would close the database in the middle of a call.
        unlessExiting(() -> Runtime.getRuntime().addShutdownHook(atExit));
    }

    private static void unlessExiting(Runnable step) {
        try {
            step.run();
        } catch (IllegalStateException exiting) {
            // Every commit is on disk, whether or not the database gets closed.
        }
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
                    unlessExiting(() -> Runtime.getRuntime().removeShutdownHook(atExit));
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

    /** Begins a call once it is this process's turn. The limit begins again whenever the line moves. */
    synchronized void enter(Duration limit, Consumer<Message> notices) {
        long patience = Math.max(limit.toNanos(), Duration.ofSeconds(1).toNanos());
        long began = System.nanoTime();
        long moved = began;
        Integer steps = null;
        boolean told = false;
        waiting++;
        try {
            // A call made inside another must go ahead, or neither would end.
            while (!callers.contains(Thread.currentThread()) && (yielding || !tryTurn())) {
                long now = System.nanoTime();
                int counted = line.steps();
                moved = steps == null || steps == counted ? moved : now;
                steps = counted;
                if (now - moved > patience) {
                    throw new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.busy"), null);
                }
                if (now - began > patience && !told) {
                    told = true;
                    notices.accept(Message.of("database.in-line"));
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
                release(line.leave());
            }
        }
    }

    /** Tells those who wait that this turn is getting on, which on a starved computer is slow. */
    synchronized void opened() {
        if (sliceEnds == null) {
            line.countStep();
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
        if (sliceEnds == null) {
            line.countStep();
            long now = System.nanoTime();
            sliceEnds = now + Math.min(LONGEST_SLICE_NANOS, Math.max(SHORTEST_SLICE_NANOS, now - turnBegan));
        }
        yieldIfAsked();
    }

    private boolean tryTurn() throws IOException {
        if (turn != null) {
            return true;
        }
        if (gate == null && line.isFirst()) {
            gate = tryLock(GATE);
        }
        FileLock taken = gate == null ? null : tryLock(TURN);
        if (taken == null) {
            return false;
        }
        turn = taken;
        inspected = false;
        turnBegan = System.nanoTime();
        sliceEnds = null;
        line.countStep();
        Thread watcher = new Thread(() -> watch(taken), "counterfoil-turns");
        watcher.setDaemon(true);
        watcher.start();
        return true;
    }

    private synchronized void watch(FileLock held) {
        try {
            while (held.isValid()) {
                if (sliceEnds != null && System.nanoTime() - sliceEnds > 0 && !yielding) {
                    FileLock free = tryLock(GATE);
                    release(free);
                    yielding = free == null;
                    yieldIfAsked();
                }
                wait(WATCH_MILLIS);
            }
        } catch (IOException | InterruptedException e) {
            // Nobody watches the gate any more, so the turn must not be kept.
            giveUpTurn();
        }
    }

    private synchronized void giveUpTurn() {
        yielding = true;
        yieldIfAsked();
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
