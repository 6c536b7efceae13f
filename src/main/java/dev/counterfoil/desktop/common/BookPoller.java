package dev.counterfoil.desktop.common;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.values.Database;
import javafx.animation.Animation;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.collections.FXCollections;
import javafx.collections.ObservableList;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps asking the database, so that other people's work shows and a lost connection comes back by itself. */
final class BookPoller {
    private static final Duration INTERVAL = Duration.seconds(2);

    final ReadOnlyObjectWrapper<Database> database;
    final ReadOnlyObjectWrapper<@Nullable String> problem = new ReadOnlyObjectWrapper<>();
    final ObservableList<Counter> counters = FXCollections.observableArrayList();

    private final AppWindow window;
    private final Book book;
    private final Runnable onRead;
    private final Background.Latest reads;
    private final Timeline timer = new Timeline(new KeyFrame(INTERVAL, tick -> poll()));
    private int ticksWaited;

    BookPoller(AppWindow window, Book book, DatabaseSnapshot first, Runnable onRead) {
        this.window = window;
        this.book = book;
        this.onRead = onRead;
        this.reads = window.background().latest();
        this.database = new ReadOnlyObjectWrapper<>(first.database());
        counters.setAll(first.counters());
        timer.setCycleCount(Animation.INDEFINITE);
        timer.play();
    }

    void refresh() {
        // A write can end after its book was left.
        if (timer.getStatus() == Animation.Status.RUNNING) {
            reads.run(() -> DatabaseSnapshot.of(book), this::read, this::failed);
        }
    }

    void stop() {
        timer.stop();
        reads.drop();
    }

    private void poll() {
        if (reads.isWaiting()) {
            if (++ticksWaited > 2 && problem.get() == null) {
                problem.set(ScreenTexts.COMMON.get("slow"));
            }
            return;
        }
        Database known = database.get();
        if (problem.get() != null || known.status() != Database.Status.LIVE) {
            refresh();
        } else {
            reads.run(() -> new DatabaseSnapshot(known, book.counters()), this::read, this::failed);
        }
    }

    private void read(DatabaseSnapshot now) {
        ticksWaited = 0;
        boolean wasLost = problem.get() != null;
        problem.set(null);
        if (!now.database().equals(database.get())) {
            database.set(now.database());
        }
        if (!now.counters().equals(counters)) {
            counters.setAll(now.counters());
        }
        onRead.run();
        if (wasLost) {
            window.reconnected();
        }
    }

    private void failed(Throwable failure) {
        if (problem.get() == null || failure instanceof CounterfoilException) {
            problem.set(window.explainCause(failure));
        }
    }
}
