package dev.counterfoil.store.sql.connection;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;

/**
 * Cancels a statement that runs too long, for engines that have no timeout of their own for it. It looks at all running
 * statements now and then, since an alarm for each would wake a thread for each.
 */
public final class CancelTimer {
    private static final Set<CancelTimer> RUNNING = ConcurrentHashMap.newKeySet();
    private static final AtomicBoolean LOOKS_SOON = new AtomicBoolean();

    /** A cancellation connects to the server, and so gets a thread of its own. */
    private static final Executor THREADS = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "counterfoil-timeout");
        thread.setDaemon(true);
        return thread;
    });

    private static final Executor SOON = CompletableFuture.delayedExecutor(100, TimeUnit.MILLISECONDS, THREADS);

    private final Statement statement;
    private volatile long due;
    private boolean done;

    private CancelTimer(Statement statement, int seconds) {
        this.statement = statement;
        this.due = System.nanoTime() + TimeUnit.SECONDS.toNanos(seconds);
    }

    /** Returns what stops the timer. Once that has returned, no cancellation can reach a later statement. */
    public static Runnable start(Statement statement, int seconds) {
        CancelTimer timer = new CancelTimer(statement, seconds);
        RUNNING.add(timer);
        lookSoon();
        return timer::stop;
    }

    private static void lookSoon() {
        if (!RUNNING.isEmpty() && LOOKS_SOON.compareAndSet(false, true)) {
            SOON.execute(CancelTimer::look);
        }
    }

    private static void look() {
        long now = System.nanoTime();
        for (CancelTimer timer : RUNNING) {
            if (now - timer.due >= 0) {
                timer.due = now + TimeUnit.SECONDS.toNanos(1);
                THREADS.execute(timer::cancel);
            }
        }
        LOOKS_SOON.set(false);
        lookSoon();
    }

    private synchronized void stop() {
        done = true;
        RUNNING.remove(this);
    }

    private synchronized void cancel() {
        try {
            if (!done) {
                statement.cancel();
            }
        } catch (SQLException e) {
            // The server cannot be reached, and the socket's timeout ends the wait instead.
        }
    }
}
