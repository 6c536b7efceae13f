package dev.counterfoil.store.sql.connection;

import java.sql.SQLException;
import java.sql.Statement;
import java.util.concurrent.Future;
import java.util.concurrent.ScheduledThreadPoolExecutor;
import java.util.concurrent.TimeUnit;

/** Cancels a statement that runs too long, for engines that have no timeout of their own for it. */
public final class CancelTimer {
    private static final ScheduledThreadPoolExecutor TIMER = new ScheduledThreadPoolExecutor(1, work -> {
        Thread thread = new Thread(work, "counterfoil-timeout");
        thread.setDaemon(true);
        return thread;
    });

    static {
        TIMER.setRemoveOnCancelPolicy(true);
        TIMER.setKeepAliveTime(1, TimeUnit.MINUTES);
        TIMER.allowCoreThreadTimeOut(true);
    }

    private final Statement statement;
    private boolean done;

    private CancelTimer(Statement statement) {
        this.statement = statement;
    }

    /** Returns what stops the timer. Once that has returned, no cancellation can reach a later statement. */
    public static Runnable start(Statement statement, int seconds) {
        CancelTimer timer = new CancelTimer(statement);
        Future<?> alarm = TIMER.scheduleWithFixedDelay(timer::cancel, seconds, 1, TimeUnit.SECONDS);
        return () -> {
            alarm.cancel(false);
            timer.stop();
        };
    }

    private synchronized void stop() {
        done = true;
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
