package dev.counterfoil.desktop.common;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.control.Button;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;

/** The foot of a form: what it has to say, how far its work has come, and its buttons. */
final class FormFoot extends VBox {
    private static final ScreenTexts TEXT = ScreenTexts.COMMON;

    final Button cancel = Ui.button("cancel", TEXT.get("close"), () -> {});
    final Button submit = Ui.styled(Ui.button("submit", "", () -> {}), Styles.ACCENT);
    final HBox extras = Ui.row();

    private final AppWindow window;
    private final Label message = Ui.message("form-error", "banner", Styles.DANGER);
    private final ProgressBar bar = Ui.named("progress", Ui.grow(new ProgressBar(0)));
    private final Label submitKey = Ui.named("submit-key", Ui.label(TEXT.get("key.enter"), "key-hint"));
    private final ChangeListener<Number> onReconnected = (count, before, now) -> reconnected();
    private boolean unreachable;

    FormFoot(AppWindow window, String title) {
        this.window = window;
        window.reconnectionsProperty().addListener(new WeakChangeListener<>(onReconnected));
        submit.setGraphic(submitKey);
        submit.setContentDisplay(ContentDisplay.RIGHT);
        Ui.show(submit, false);
        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setVisible(false);
        bar.setAccessibleText(title);
        getStyleClass().add("sheet-foot");
        setMinHeight(USE_PREF_SIZE);
        getChildren().addAll(message, Ui.row(extras, bar, cancel, submit));
    }

    void offer(String verb, Runnable action) {
        submit.setText(verb);
        submit.setOnAction(event -> action.run());
        Ui.show(submit, true);
        cancel.setText(TEXT.get("cancel"));
    }

    void markDangerous() {
        submit.getStyleClass().remove(Styles.ACCENT);
        submit.getStyleClass().add(Styles.DANGER);
        submitKey.setText(TEXT.get(
                "key.with-enter", Shortcut.of("Shortcut+A").getDisplayText().replaceFirst("A$", "")));
    }

    void error(Throwable failure) {
        inform(Styles.DANGER, window.explain(failure));
        unreachable = AppWindow.isUnreachable(failure);
    }

    void inform(String style, String text) {
        Ui.say(message, style, text);
        unreachable = false;
    }

    void clear() {
        inform(Styles.DANGER, "");
    }

    void showWorking(Background.Running<?> work, boolean cancellable) {
        bar.progressProperty().bind(work.progressProperty());
        bar.setVisible(true);
        cancel.setText(TEXT.get("cancel"));
        cancel.setDisable(!cancellable);
    }

    void showCancelling() {
        cancel.setText(TEXT.get("cancelling"));
    }

    /** Once an answer is lost, leaving the form cancels nothing, and its button no longer says so. */
    void showIdle(boolean answerLost) {
        extras.setDisable(answerLost);
        bar.progressProperty().unbind();
        bar.setProgress(0);
        bar.setVisible(false);
        cancel.setDisable(false);
        cancel.setText(TEXT.get(submit.isVisible() && !answerLost ? "cancel" : "close"));
    }

    private void reconnected() {
        if (unreachable) {
            inform(Styles.ACCENT, TEXT.get("reconnected"));
        }
    }
}
