package dev.counterfoil.desktop;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Choosers;
import dev.counterfoil.desktop.common.ScreenTexts;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.connect.OpeningScreens;
import dev.counterfoil.desktop.connect.Welcome;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.workstation.SavedConnection;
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
final class Navigator {
    private static final ScreenTexts TEXT = ScreenTexts.of(Navigator.class);

    private final Startup start;
    private final AppWindow window;
    private final WindowPlacement placement;
    private final PauseTransition retry = new PauseTransition(Duration.seconds(5));
    private @Nullable BookScreen screen;
    private @Nullable Counterfoil toClose;
    private long turn;

    Navigator(Stage stage, Startup start, Choosers choosers) {
        this.start = start;
        this.window = new AppWindow(stage, start.workstation(), choosers, this::switchTo);
        this.placement = new WindowPlacement(stage, window.preferences());
        // Later, since the failure may have come in the middle of a layout.
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) -> Platform.runLater(() -> window.error(failure)));
        stage.setTitle(TEXT.get("product"));
        stage.getIcons().add(new Image(AppWindow.resource("icon.png")));
    }

    AppWindow window() {
        return window;
    }

    Optional<BookSession> findSession() {
        return Optional.ofNullable(screen).map(BookScreen::session);
    }

    void show() {
        if (start.connection().isEmpty()) {
            window.show(Welcome.screen(window));
        } else if (start.opening().isEmpty()) {
            switchTo(start.connection().get(), null);
        } else {
            window.show(OpeningScreens.waiting(window, start.connection().get()));
            open(start.connection().get(), null, start.opening().get()::get);
        }
        window.stage().show();
    }

    /** Stops all that runs by itself, and remembers where the window was. */
    void leave() {
        placement.remember();
        toClose = dismiss();
    }

    /** Lets writes under way end, then closes the book. */
    void finish() throws InterruptedException {
        window.finish();
        if (toClose != null) {
            toClose.close();
        }
    }

    private void switchTo(SavedConnection connection, @Nullable String password) {
        Counterfoil previous = dismiss();
        if (previous != null) {
            close(previous);
        }
        window.stage().setTitle(TEXT.get("product"));
        if (password == null && OpenBook.needsPassword(connection)) {
            window.show(OpeningScreens.password(window, connection, ""));
        } else {
            window.show(OpeningScreens.waiting(window, connection));
            open(connection, password);
        }
    }

    private @Nullable Counterfoil dismiss() {
        turn++;
        retry.stop();
        Optional<BookSession> session = findSession();
        session.ifPresent(BookSession::leave);
        screen = null;
        return session.map(BookSession::book).orElse(null);
    }

    private void open(SavedConnection connection, @Nullable String password) {
        open(connection, password, () -> OpenBook.open(window.workstation(), connection, password));
    }

    private void open(SavedConnection connection, @Nullable String password, Callable<OpenBook> opening) {
        long mine = turn;
        window.background()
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
        window.preferences().put(Startup.LAST_CONNECTION, connection.name());
        window.stage().setTitle(TEXT.get("title", ConnectionLabels.title(connection)));
        screen = new BookScreen(new BookSession(window, connection, opened.book(), opened.first()), placement);
        screen.show();
    }

    private void failed(SavedConnection connection, @Nullable String password, Throwable failure) {
        String why = failure instanceof CounterfoilException known
                ? ScreenTexts.say(
                        window.workstation().explain(connection, known).causeOnly())
                : window.explain(failure);
        UnavailableException.Reason reason =
                failure instanceof UnavailableException unavailable ? unavailable.reason() : null;
        if (reason == UnavailableException.Reason.LOGIN_FAILED) {
            window.show(OpeningScreens.password(window, connection, why));
            return;
        }
        boolean passing =
                reason == UnavailableException.Reason.UNREACHABLE || reason == UnavailableException.Reason.BUSY;
        window.show(OpeningScreens.failed(window, connection, why, passing, () -> switchTo(connection, password)));
        if (passing) {
            retry.setOnFinished(due -> open(connection, password));
            retry.playFromStart();
        }
    }

    private void close(Counterfoil book) {
        window.background().afterWorkUnderWay(book::close);
    }
}
