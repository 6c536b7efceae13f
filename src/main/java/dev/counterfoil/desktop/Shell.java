package dev.counterfoil.desktop;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.connect.Books;
import dev.counterfoil.desktop.connect.OpeningScreens;
import dev.counterfoil.desktop.connect.Welcome;
import dev.counterfoil.desktop.frame.Choosers;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Frame;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Urls;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.Callable;
import java.util.concurrent.ExecutionException;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.image.Image;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Leads from screen to screen: welcome, password, opening, failed, and the main window of one book at a time. */
final class Shell {
    private static final Messages TEXT = Messages.of(Shell.class);

    private final Start start;
    private final Frame frame;
    private final Placement placement;
    private final PauseTransition retry = new PauseTransition(Duration.seconds(5));
    private @Nullable MainWindow window;
    private @Nullable Counterfoil toClose;
    private long turn;

    Shell(Stage stage, Start start, Choosers choosers) {
        this.start = start;
        this.frame = new Frame(stage, start.workstation(), choosers, this::switchTo);
        this.placement = new Placement(stage, frame.memory());
        // Later, since the failure may have come in the middle of a layout.
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) -> Platform.runLater(() -> frame.error(failure)));
        stage.setTitle(TEXT.get("product"));
        stage.getIcons().add(new Image(Frame.resource("icon.png")));
    }

    Frame frame() {
        return frame;
    }

    Optional<Desk> findDesk() {
        return Optional.ofNullable(window).map(MainWindow::desk);
    }

    void show() {
        if (start.connection().isEmpty()) {
            frame.show(Welcome.screen(frame));
        } else if (start.opening().isEmpty()) {
            switchTo(start.connection().get(), null);
        } else {
            frame.show(OpeningScreens.waiting(frame, start.connection().get()));
            open(start.connection().get(), null, start.opening().get()::get);
        }
        frame.stage().show();
    }

    /** Stops all that runs by itself, and remembers where the window was. */
    void leave() {
        placement.remember();
        toClose = dismiss();
    }

    /** Lets writes under way end, then closes the book. */
    void finish() throws InterruptedException {
        frame.finish();
        if (toClose != null) {
            toClose.close();
        }
    }

    private void switchTo(SavedConnection connection, @Nullable String password) {
        Counterfoil previous = dismiss();
        if (previous != null) {
            close(previous);
        }
        frame.stage().setTitle(TEXT.get("product"));
        if (password == null && OpenBook.needsPassword(connection)) {
            frame.show(OpeningScreens.password(frame, connection, ""));
        } else {
            frame.show(OpeningScreens.waiting(frame, connection));
            open(connection, password);
        }
    }

    private @Nullable Counterfoil dismiss() {
        turn++;
        retry.stop();
        Optional<Desk> desk = findDesk();
        desk.ifPresent(Desk::leave);
        window = null;
        return desk.map(Desk::book).orElse(null);
    }

    private void open(SavedConnection connection, @Nullable String password) {
        open(connection, password, () -> OpenBook.open(frame.workstation(), connection, password));
    }

    private void open(SavedConnection connection, @Nullable String password, Callable<OpenBook> opening) {
        long mine = turn;
        frame.background()
                .run(
                        opening,
                        opened -> {
                            if (mine == turn) {
                                opened(connection, opened);
                            } else {
                                close(opened.book());
                            }
                        },
                        failure -> {
                            if (mine == turn) {
                                failed(
                                        connection,
                                        password,
                                        failure instanceof ExecutionException
                                                ? Objects.requireNonNull(failure.getCause())
                                                : failure);
                            }
                        });
    }

    private void opened(SavedConnection connection, OpenBook opened) {
        frame.memory().put(Start.LAST_CONNECTION, connection.name());
        frame.stage().setTitle(TEXT.get("title", Books.title(connection)));
        window = new MainWindow(new Desk(frame, connection, opened.book(), opened.first()), placement);
        window.show();
    }

    private void failed(SavedConnection connection, @Nullable String password, Throwable failure) {
        String why = failure instanceof CounterfoilException known
                ? Frame.causeOnly(Urls.mask(frame.workstation().explain(connection, known)))
                : frame.explain(failure);
        UnavailableException.Reason reason =
                failure instanceof UnavailableException unavailable ? unavailable.reason() : null;
        if (reason == UnavailableException.Reason.LOGIN_FAILED) {
            frame.show(OpeningScreens.password(frame, connection, why));
            return;
        }
        boolean passing =
                reason == UnavailableException.Reason.UNREACHABLE || reason == UnavailableException.Reason.BUSY;
        frame.show(OpeningScreens.failed(frame, connection, why, passing, () -> switchTo(connection, password)));
        if (passing) {
            retry.setOnFinished(due -> open(connection, password));
            retry.playFromStart();
        }
    }

    private void close(Counterfoil book) {
        frame.background()
                .run(
                        () -> {
                            book.close();
                            return book;
                        },
                        closed -> {});
    }
}
