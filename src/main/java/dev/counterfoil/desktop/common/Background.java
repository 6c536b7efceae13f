package dev.counterfoil.desktop.common;

import dev.counterfoil.model.Progress;
import java.time.Duration;
import java.util.HashSet;
import java.util.List;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.CountDownLatch;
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

    /** Each call to a database has a much shorter limit of its own; this one is for a long import or move. */
    static final Duration LONGEST_WAIT = Duration.ofMinutes(30);

    private final ExecutorService threads = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "counterfoil-window");
        thread.setDaemon(true);
        return thread;
    });
    private final AppWindow window;
    private final Set<Running<?>> underWay = new HashSet<>();
    private int unpainted;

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

    /** Starts a read whose progress the caller shows. It is stopped if the window closes, since nobody would see it. */
    public <T extends @Nullable Object> Running<T> start(
            Job<T> job, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        return startTask(
                progress -> job.run((done, total) -> {
                    if (threads.isShutdown()) {
                        throw new CancellationException();
                    }
                    progress.at(done, total);
                }),
                onSuccess,
                onFailure);
    }

    /** Starts work that the user has asked for. Only they can stop it. */
    <T extends @Nullable Object> Running<T> startTask(
            Job<T> job, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        Running<T> task = new Running<>(job);
        execute(task, onSuccess, onFailure);
        return task;
    }

    /** Does something in the background once all that is now under way has ended, such as closing the book it uses. */
    public void afterWorkUnderWay(Runnable work, Runnable then) {
        List<Running<?>> earlier = List.copyOf(underWay);
        run(
                () -> {
                    for (Running<?> task : earlier) {
                        task.ended.await(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS);
                    }
                    work.run();
                    return true;
                },
                done -> then.run());
    }

    private <T extends @Nullable Object> void execute(
            Running<T> task, Consumer<T> onSuccess, Consumer<Throwable> onFailure) {
        if (threads.isShutdown()) {
            return;
        }
        task.setOnSucceeded(event -> {
            underWay.remove(task);
            onSuccess.accept(task.getValue());
        });
        task.setOnFailed(event -> {
            underWay.remove(task);
            onFailure.accept(task.getException());
        });
        underWay.add(task);
        threads.execute(task);
    }

    /** Builds something on the JavaFX thread, but only once what is on screen now has been drawn. */
    public void afterPaint(Runnable build) {
        unpainted++;
        new AnimationTimer() {
            private int frames;

            @Override
            public void handle(long now) {
                if (++frames == 2) {
                    stop();
                    unpainted--;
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
        return underWay.isEmpty() && unpainted == 0;
    }

    /** Lets work that is under way end, and takes no more. */
    void finish() throws InterruptedException {
        threads.shutdown();
        threads.awaitTermination(LONGEST_WAIT.toSeconds(), TimeUnit.SECONDS);
    }

    /** Work under way. */
    public static final class Running<T extends @Nullable Object> extends Task<T> {
        private final Job<T> job;
        private final CountDownLatch ended = new CountDownLatch(1);
        private volatile boolean stopped;

        private Running(Job<T> job) {
            this.job = job;
        }

        /** Asks the work to end at its next report of progress. If it gets to its end first, it still succeeds. */
        public void stop() {
            stopped = true;
        }

        @Override
        protected void done() {
            ended.countDown();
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
