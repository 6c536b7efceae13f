package dev.counterfoil.desktop.common;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.InvalidInputException;
import java.util.function.Consumer;
import java.util.function.Predicate;
import java.util.function.Supplier;
import javafx.animation.PauseTransition;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;

/** Keeps what a form would do in step with its fields. The form can be submitted only on a preview that is up to date. */
public final class Preview<T> {
    private final AppWindow window;
    private final Form form;
    private final Supplier<Background.Job<T>> prepare;
    private final Predicate<T> show;
    private final ProgressBar bar = new ProgressBar();
    private final Label summary = Ui.message("summary", "banner");
    private final VBox details;
    private final PauseTransition typing = new PauseTransition(Duration.millis(250));
    private Background.@Nullable Running<T> running;
    private @Nullable T current;
    private Consumer<Throwable> onFailure = failure -> {};
    private int turn;

    /**
     * Adds the preview to the end of the form.
     *
     * @param prepare reads the fields, and returns the work for the background
     * @param show shows its result, and tells whether the form may be submitted
     */
    public Preview(
            AppWindow window, Form form, Supplier<Background.Job<T>> prepare, Predicate<T> show, Node... details) {
        this.window = window;
        this.form = form;
        this.prepare = prepare;
        this.show = show;
        this.details = new VBox(8, details);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText(ScreenTexts.of("files").get("reading"));
        form.add(new VBox(8, bar, summary, this.details));
        Ui.show(this.details, false);
        form.submitButton().setDisable(true);
        typing.setOnFinished(event -> refresh());
    }

    /** Adds to what happens when no preview can be made. */
    public void onFailure(Consumer<Throwable> listener) {
        onFailure = onFailure.andThen(listener);
    }

    /** Makes the preview anew once the user pauses. */
    public void changed() {
        outdate();
        typing.playFromStart();
    }

    public void refresh() {
        outdate();
        form.clearErrors();
        int mine = turn;
        try {
            running = window.background()
                    .start(
                            prepare.get(),
                            result -> ended(mine, () -> {
                                current = result;
                                Ui.show(details, true);
                                form.submitButton().setDisable(!show.test(result));
                            }),
                            failure -> ended(mine, () -> fail(failure)));
            bar.progressProperty().bind(running.progressProperty());
        } catch (InvalidInputException e) {
            ended(mine, () -> fail(e));
        }
    }

    public T current() {
        return requireNonNull(current);
    }

    public void say(String text, String style) {
        Ui.say(summary, style, text);
    }

    private void fail(Throwable failure) {
        say(window.explain(failure), Styles.DANGER);
        onFailure.accept(failure);
        Ui.show(details, false);
    }

    private void outdate() {
        turn++;
        current = null;
        form.submitButton().setDisable(true);
        Ui.show(bar, true);
        if (running != null) {
            running.stop();
        }
    }

    private void ended(int mine, Runnable action) {
        if (mine == turn) {
            Ui.show(bar, false);
            action.run();
        }
    }
}
