package dev.counterfoil.desktop.common;

import dev.counterfoil.model.Progress;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.function.Consumer;
import javafx.animation.AnimationTimer;
import javafx.concurrent.Task;
import org.jspecify.annotations.Nullable;

/** Runs work off the JavaFX thread and hands its result back on it. Work is never interrupted. */
public final class Background {
    /** Long work. Its progress throws {@link CancellationException} once the user has cancelled. */
    @FunctionalInterface
    public interface Job<T extends @Nullable Object> {
        T run(Progress progress) throws Exception;
    }

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "counterfoil-window");
        thread.setDaemon(true);
        return thread;
    });
    private final AppWindow window;
    private int running;

    Background(AppWindow window) {
        this.window = window;
    }

    /** Runs work, and shows a failure as a plain message. */
    public <T extends @Nullable Object> void run(Callable<T> work, Consumer<T> onSuccess) {
        run(work, onSuccess, window::error);
    }

    public <T extends @Nullable Object> void run(
            Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        execute(new Running<>(progress -> work.call()), onSuccess, onFailure);
    }

    /** Runs work behind a sheet with a progress bar and Cancel. */
    public <T extends @Nullable Object> void runLong(String title, Job<T> job, Consumer<T> onSuccess) {
        new Form(window, title).showWorking(job, onSuccess);
    }

    /** Starts work whose progress the caller shows. */
    public <T extends @Nullable Object> Running<T> start(
            Job<T> job, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        Running<T> task = new Running<>(job);
        execute(task, onSuccess, onFailure);
        return task;
    }

    private <T extends @Nullable Object> void execute(
            Running<T> task, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        if (threads.isShutdown()) {
            return;
        }
        task.setOnSucceeded(event -> {
            running--;
            onSuccess.accept(task.getValue());
        });
        task.setOnFailed(event -> {
            running--;
            onFailure.accept(task.getException());
        });
        running++;
        threads.execute(task);
    }

    /** Builds something on the JavaFX thread, but only once what is on screen now has been drawn. */
    public void afterPaint(Runnable build) {
        running++;
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == 2) {
                    stop();
                    running--;
                    build.run();
                }
            }
        }.start();
    }

    /** Returns a runner for one view's reads. */
    public Latest latest() {
        return new Latest();
    }

    public boolean isIdle() {
        return running == 0;
    }

    /** Lets work that is under way end, for a short while, and takes no more. */
    void finish() throws InterruptedException {
        threads.shutdown();
        threads.awaitTermination(3, TimeUnit.SECONDS);
    }

    /** Work under way. */
    public static final class Running<T extends @Nullable Object> extends Task<T> {
        private final Job<T> job;
        private volatile boolean stopped;

        private Running(Job<T> job) {
            this.job = job;
        }

        /** Asks the work to end at its next report of progress. If it gets to its end first, it still succeeds. */
        public void stop() {
            stopped = true;
        }

        @Override
        protected T call() throws Exception {
            return job.run((done, total) -> {
                if (stopped) {
                    throw new CancellationException();
                }
                updateProgress(total > 0 ? done : -1, total);
            });
        }
    }

    /** Runs reads of which only the latest counts: the answer to an earlier one is dropped. */
    public final class Latest {
        private long asked;
        private long answered;

        private Latest() {}

        public <T extends @Nullable Object> void run(Callable<T> work, Consumer<T> onSuccess) {
            run(work, onSuccess, window::error);
        }

        public <T extends @Nullable Object> void run(
                Callable<T> work, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
            long turn = ++asked;
            Background.this.run(
                    work,
                    result -> answer(turn, () -> onSuccess.accept(result)),
                    failure -> answer(turn, () -> onFailure.accept(failure)));
        }

        public boolean isWaiting() {
            return answered != asked;
        }

        /** Drops the answer that is awaited, if any. */
        public void drop() {
            answered = ++asked;
        }

        private void answer(long turn, Runnable answer) {
            if (turn == asked) {
                answered = turn;
                answer.run();
            }
        }
    }
}
