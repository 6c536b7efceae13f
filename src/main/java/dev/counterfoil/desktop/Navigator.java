package dev.counterfoil.desktop;

import dev.counterfoil.desktop.backup.Backups;
import dev.counterfoil.desktop.backup.OwnCopy;
import dev.counterfoil.desktop.backup.RestoreForm;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Choosers;
import dev.counterfoil.desktop.common.DatabaseSnapshot;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.connect.ConnectionList;
import dev.counterfoil.desktop.connect.OpeningScreens;
import dev.counterfoil.desktop.connect.Welcome;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.files.GapsForm;
import dev.counterfoil.desktop.help.HelpPage;
import dev.counterfoil.desktop.help.HelpSheet;
import dev.counterfoil.desktop.issue.Unsent;
import dev.counterfoil.desktop.sharing.JoinForm;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.network.Tls;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.Passwords;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.concurrent.ExecutionException;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.application.Platform;
import javafx.scene.Node;
import javafx.scene.image.Image;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Pane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Leads from screen to screen: welcome, password, opening, failed, and the main window of one book at a time. */
final class Navigator implements AppWindow.Books {
    private static final ScreenTexts TEXT = ScreenTexts.of("main");

    private final Startup start;
    private final AppWindow window;
    private final WindowPlacement placement;
    private final PauseTransition retry = new PauseTransition(Duration.seconds(5));
    private @Nullable BookScreen screen;
    private @Nullable BookSession toClose;
    private @Nullable TypedAhead typedAhead;
    private long turn;

    /** Makes the screen that is shown while no book is open. */
    private Supplier<Node> interim = Pane::new;

    Navigator(Stage stage, Startup start, Choosers choosers) {
        this.start = start;
        this.window = new AppWindow(stage, start.workstation(), choosers, this);
        this.placement = new WindowPlacement(stage, window.preferences());
        // Later, since the failure may have come in the middle of a layout.
        Thread.currentThread()
                .setUncaughtExceptionHandler((thread, failure) -> Platform.runLater(() -> window.error(failure)));
        JoinForm.acceptDrops(window);
        stage.getScene().addEventFilter(KeyEvent.KEY_PRESSED, this::helpOnF1);
        stage.setOnCloseRequest(request -> {
            request.consume();
            askIfUnsaved(stage::close);
        });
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
            showInterim(() -> Welcome.screen(window, () -> RestoreForm.show(window), () -> GapsForm.ofFile(window)));
            if (start.invitation().isEmpty()) {
                start.problem().ifPresentOrElse(window::error, () -> ConnectionList.showIfAnySaved(window));
            }
        } else if (start.opening().isEmpty()) {
            switchTo(start.connection().get(), null);
        } else {
            showInterim(() -> OpeningScreens.waiting(window, start.connection().get()));
            open(start.connection().get(), null, start.opening().get());
            typedAhead = new TypedAhead(window.stage().getScene());
        }
        window.stage().show();
        start.invitation().ifPresent(file -> JoinForm.show(window, file));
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
            backUpAndClose(toClose);
        }
    }

    @Override
    public void closeBook(Runnable then) {
        BookSession previous = dismiss();
        if (previous == null) {
            then.run();
        } else {
            showInterim(() -> OpeningScreens.waiting(window, previous.connection()));
            window.background().afterWorkUnderWay(() -> backUpAndClose(previous), then);
        }
    }

    @Override
    public void rebuild(Runnable changeLanguage) {
        askIfUnsaved(() -> rebuildNow(changeLanguage));
    }

    private void askIfUnsaved(Runnable leave) {
        if (findSession().filter(BookSession::hasUnsaved).isEmpty()) {
            leave.run();
            return;
        }
        Form form = new Form(window, TEXT.get("unsaved.title")).dangerous();
        form.note(TEXT.get("unsaved.text"));
        form.onSubmit(TEXT.get("unsaved.verb"), form.closing(leave)).show();
    }

    private void rebuildNow(Runnable changeLanguage) {
        long mine = turn;
        // An answer that is on its way belongs to the screen that asked for it.
        window.background().afterWorkUnderWay(() -> {}, () -> {
            Optional<Unsent> typed = Optional.ofNullable(screen).flatMap(BookScreen::findUnsent);
            changeLanguage.run();
            if (mine == turn) {
                findSession().ifPresentOrElse(session -> reopen(session, typed), () -> showInterim(interim));
            }
        });
    }

    @Override
    public void switchTo(SavedConnection connection, @Nullable String password) {
        askIfUnsaved(() -> switchNow(connection, password));
    }

    private void switchNow(SavedConnection connection, @Nullable String password) {
        closeBook(() -> {});
        window.stage().setTitle(TEXT.get("product"));
        if (password == null && OpenBook.needsPassword(window.workstation(), connection)) {
            showInterim(() -> OpeningScreens.password(window, connection, ""));
        } else {
            showInterim(() -> OpeningScreens.waiting(window, connection));
            open(connection, password);
        }
    }

    private void reopen(BookSession session, Optional<Unsent> typed) {
        session.leave();
        opened(
                session.connection(),
                new OpenBook(
                        session.book(), new DatabaseSnapshot(session.database(), List.copyOf(session.counters()))));
        typed.ifPresent(Objects.requireNonNull(screen)::goOnWith);
    }

    private void showInterim(Supplier<Node> made) {
        interim = made;
        window.show(made.get());
    }

    private void helpOnF1(KeyEvent pressed) {
        if (pressed.getCode() == KeyCode.F1) {
            pressed.consume();
            HelpSheet.show(
                    window,
                    window.findTask()
                            .flatMap(HelpPage::findFor)
                            .orElseGet(() -> screen == null ? HelpPage.START : screen.helpPage()));
        }
    }

    private @Nullable BookSession dismiss() {
        turn++;
        retry.stop();
        Optional<BookSession> session = findSession();
        session.ifPresent(BookSession::leave);
        screen = null;
        endTypingAhead();
        return session.orElse(null);
    }

    private void open(SavedConnection connection, @Nullable String password) {
        open(connection, password, Opening.begin(window.workstation(), connection, password));
    }

    @SuppressWarnings("FutureReturnValueIgnored") // Most books open with no delay to tell of.
    private void open(SavedConnection connection, @Nullable String password, Opening opening) {
        long mine = turn;
        opening.delay()
                .thenAcceptAsync(
                        why -> {
                            if (mine == turn && !opening.book().isDone()) {
                                showInterim(() -> OpeningScreens.delayed(connection, ScreenTexts.say(why)));
                            }
                        },
                        Platform::runLater);
        opening.notice().thenAcceptAsync(told -> window.notice(ScreenTexts.say(told)), Platform::runLater);
        window.background()
                .run(
                        opening.book()::get,
                        opened -> {
                            if (mine == turn) {
                                opened(connection, opened);
                            } else {
                                window.background().afterWorkUnderWay(opened.book()::close, () -> {});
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
        if (opened.first().database().status() != Database.Status.TRIAL) {
            window.preferences().put(Startup.LAST_CONNECTION, connection.name());
        }
        window.stage().setTitle(TEXT.get("title", ConnectionLabels.title(connection)));
        screen = new BookScreen(new BookSession(window, connection, opened.book(), opened.first()), placement);
        screen.show();
        endTypingAhead();
    }

    private void endTypingAhead() {
        if (typedAhead != null) {
            typedAhead.handOver();
            typedAhead = null;
        }
    }

    private void failed(SavedConnection connection, @Nullable String password, Throwable failure) {
        endTypingAhead();
        String why = failure instanceof CounterfoilException known
                ? ScreenTexts.say(
                        window.workstation().explain(connection, known).causeOnly())
                : window.explain(failure);
        UnavailableException.Reason reason =
                failure instanceof UnavailableException unavailable ? unavailable.reason() : null;
        if (Passwords.mayCure(failure)) {
            showInterim(() -> OpeningScreens.password(window, connection, why));
            return;
        }
        boolean passing =
                reason == UnavailableException.Reason.UNREACHABLE || reason == UnavailableException.Reason.BUSY;
        Runnable again = () -> switchTo(connection, password);
        if (reason == UnavailableException.Reason.INSECURE && Tls.hasModes(connection.url())) {
            showInterim(() -> OpeningScreens.insecure(window, connection, password, why, again));
            return;
        }
        showInterim(() -> (reason == UnavailableException.Reason.DAMAGED
                                || reason == UnavailableException.Reason.NOT_SET_UP)
                        && window.workstation().isLocal(connection)
                ? OpeningScreens.damaged(window, connection, why, again, () -> RestoreForm.show(window))
                : OpeningScreens.failed(window, connection, why, passing, again, OwnCopy.buttons(window, connection)));
        if (passing) {
            retry.setOnFinished(due -> {
                // A sheet on this screen, such as that for a lost host, must not have the book opened under it.
                if (window.hasSheet()) {
                    retry.playFromStart();
                } else {
                    open(connection, password);
                }
            });
            retry.playFromStart();
        }
    }

    private static void backUpAndClose(BookSession left) {
        Backups.backUpChanges(left);
        left.book().close();
    }
}
