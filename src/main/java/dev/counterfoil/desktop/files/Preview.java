package dev.counterfoil.desktop.files;

import static java.util.Objects.requireNonNull;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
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
final class Preview<T> {
    private final BookSession session;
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
    Preview(BookSession session, Form form, Supplier<Background.Job<T>> prepare, Predicate<T> show, Node... details) {
        this.session = session;
        this.form = form;
        this.prepare = prepare;
        this.show = show;
        this.details = new VBox(8, details);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setAccessibleText(FileView.TEXT.get("reading"));
        form.add(new VBox(8, bar, summary, this.details));
        Ui.show(this.details, false);
        form.submitButton().setDisable(true);
        typing.setOnFinished(event -> refresh());
    }

    /** Adds to what happens when no preview can be made. */
    void onFailure(Consumer<Throwable> listener) {
        onFailure = onFailure.andThen(listener);
    }

    /** Makes the preview anew once the user pauses. */
    void changed() {
        outdate();
        typing.playFromStart();
    }

    void refresh() {
        outdate();
        form.clearErrors();
        int mine = turn;
        try {
            running = session.background()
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

    T current() {
        return requireNonNull(current);
    }

    void say(String text, String style) {
        Ui.say(summary, style, text);
    }

    private void fail(Throwable failure) {
        say(session.window().explain(failure), Styles.DANGER);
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
