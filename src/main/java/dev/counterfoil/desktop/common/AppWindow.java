package dev.counterfoil.desktop.common;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.SheetStack;
import dev.counterfoil.desktop.controls.Theme;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.workstation.Log;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.beans.property.ReadOnlyLongProperty;
import javafx.beans.property.ReadOnlyLongWrapper;
import javafx.geometry.Insets;
import javafx.geometry.Pos;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.Label;
import javafx.scene.control.TextArea;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.Region;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** The window itself, whichever screen it shows: its sheets, notices, theme and background work. */
public final class AppWindow {
    /** Leaves the open book, if any, for another. */
    public interface Switcher {
        void switchTo(SavedConnection connection, @Nullable String password);
    }

    /** Opens and closes the window's book. */
    public interface Books extends Switcher {
        /** Closes the open book, if any, and then goes on, on the JavaFX thread. */
        void closeBook(Runnable then);

        /** Changes the language, and builds the screen anew in it with what was typed. */
        void rebuild(Runnable changeLanguage);
    }

    private static final String THEME = "theme";

    private final Stage stage;
    private final Workstation workstation;
    private final Choosers choosers;
    private final Books books;
    private final WindowPreferences preferences;
    private final WindowLanguage language;
    private final Background background = new Background(this);
    private final StackPane screen = Ui.styled(new StackPane(), "screen");
    private final StackPane layers = new StackPane(screen);
    private final SheetStack sheets = new SheetStack(layers, screen);
    private final Label notice;
    private final PauseTransition noticeTime = new PauseTransition();
    private final ReadOnlyLongWrapper reconnections = new ReadOnlyLongWrapper();
    private boolean enterHeld;
    private boolean reporting;

    public AppWindow(Stage stage, Workstation workstation, Choosers choosers, Books books) {
        this.stage = stage;
        this.workstation = workstation;
        this.choosers = choosers;
        this.books = books;
        this.preferences = new WindowPreferences(workstation);
        this.language = new WindowLanguage(preferences);
        // Before the first control, which would load JavaFX's own theme.
        theme().apply();
        notice = Ui.message("notice", "toast");
        screen.setMinSize(0, 0);
        notice.setMouseTransparent(true);
        notice.setMaxWidth(Region.USE_COMPUTED_SIZE);
        noticeTime.setOnFinished(over -> notice.setText(""));
        StackPane.setAlignment(notice, Pos.BOTTOM_CENTER);
        StackPane.setMargin(notice, new Insets(0, 24, 1, 24));
        Scene scene = new Scene(Ui.styled(new StackPane(layers, notice), "app-root"));
        scene.getStylesheets().add(resource("counterfoil.css"));
        scene.addEventFilter(KeyEvent.ANY, this::dropRepeatedEnter);
        stage.focusedProperty().addListener(changed -> enterHeld = false);
        stage.setScene(scene);
    }

    /** Returns the URL of the stylesheet or of an image beside it. */
    public static String resource(String name) {
        return Objects.requireNonNull(AppWindow.class.getResource("/dev/counterfoil/desktop/" + name))
                .toExternalForm();
    }

    public Stage stage() {
        return stage;
    }

    public Workstation workstation() {
        return workstation;
    }

    public Choosers choosers() {
        return choosers;
    }

    public Background background() {
        return background;
    }

    public WindowPreferences preferences() {
        return preferences;
    }

    public void switchTo(SavedConnection connection, @Nullable String password) {
        books.switchTo(connection, password);
    }

    public void closeBook(Runnable then) {
        books.closeBook(then);
    }

    public void show(Node content) {
        sheets.afterLast(() -> {});
        screen.getChildren().setAll(content);
    }

    public boolean hasSheet() {
        return screen.isDisabled();
    }

    public Theme theme() {
        return preferences.find(THEME).equals(Optional.of(Theme.DARK.name())) ? Theme.DARK : Theme.LIGHT;
    }

    public void setTheme(Theme theme) {
        preferences.put(THEME, theme.name());
        theme.apply();
    }

    public void setLanguage(Locale chosen) {
        books.rebuild(() -> language.set(chosen));
    }

    /** Begins a task, which goes by the name of its action until its forms, which may wait for a read, have closed. */
    public void begin(String action, Runnable task) {
        sheets.nameTask(action);
        task.run();
    }

    /** Returns the action whose form is open. */
    public Optional<String> findTask() {
        return sheets.findTask();
    }

    /** Says for a few seconds that something is done. */
    public void notice(String text) {
        notice.setText(text);
        noticeTime.setDuration(Duration.millis(3500 + 40 * text.length()));
        noticeTime.playFromStart();
    }

    /** Shows a failure on a sheet of its own. */
    public void error(Throwable failure) {
        if (failure instanceof CounterfoilException) {
            Form form = new Form(this, ScreenTexts.COMMON.get("failed"));
            form.error(failure);
            form.show();
        } else {
            report(failure);
        }
    }

    /** Returns what to tell the user of a failure. One that nobody expected is also logged and shown in full. */
    public String explain(Throwable failure) {
        if (failure instanceof CounterfoilException known) {
            return ScreenTexts.say(known.description());
        }
        report(failure);
        return ScreenTexts.COMMON.get("unexpected.title");
    }

    /** Like {@link #explain}, but with no word on what was taken, which is only true of the call that failed. */
    public String explainCause(Throwable failure) {
        return failure instanceof CounterfoilException known
                ? ScreenTexts.say(known.description().causeOnly())
                : explain(failure);
    }

    /** Waits for work under way and for what is to be remembered. */
    public void finish() throws InterruptedException {
        background.finish();
        preferences.finish();
    }

    /** Tells whether a failure is one that passes once the database answers again. */
    public static boolean isUnreachable(Throwable failure) {
        return failure instanceof UnavailableException unavailable
                && unavailable.reason() == UnavailableException.Reason.UNREACHABLE;
    }

    /** Sets what happens when the last sheet has closed, until another screen is shown. */
    public void afterSheets(Runnable action) {
        sheets.afterLast(action);
    }

    /** Changes when the open book answers again after it did not. What failed meanwhile can then be read anew. */
    public ReadOnlyLongProperty reconnectionsProperty() {
        return reconnections.getReadOnlyProperty();
    }

    void reconnected() {
        reconnections.set(reconnections.get() + 1);
    }

    SheetStack sheets() {
        return sheets;
    }

    private void report(Throwable failure) {
        workstation.log().error("Unexpected error in the window", failure);
        if (reporting) {
            return;
        }
        reporting = true;
        String details = Log.details(failure);
        Form form = new Form(this, ScreenTexts.COMMON.get("unexpected.title")).wide();
        form.note(ScreenTexts.COMMON.get("unexpected.text", workstation.log().file()));
        TextArea trace = Ui.styled(new TextArea(details), "mono");
        trace.setEditable(false);
        form.field("details", ScreenTexts.COMMON.get("unexpected.details"), trace);
        form.button("copy-details", ScreenTexts.COMMON.get("unexpected.copy"), () -> {
            Ui.copy(details);
            notice(ScreenTexts.COMMON.get("copied"));
        });
        form.show();
        trace.sceneProperty().addListener(closed -> reporting = false);
    }

    /** A held Enter counts once, so that it cannot run on from one screen into the next and issue a number there. */
    private void dropRepeatedEnter(KeyEvent key) {
        if (key.getCode() == KeyCode.ENTER) {
            boolean pressed = key.getEventType().equals(KeyEvent.KEY_PRESSED);
            if (pressed && enterHeld) {
                key.consume();
            }
            enterHeld = pressed;
        }
    }
}
