package dev.counterfoil.desktop.common;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.FittedScroll;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.workstation.Outbox;
import dev.counterfoil.workstation.PendingRequests.Pending;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A task on a modal sheet inside the window. Enter submits it and Escape cancels it; a failure leaves it as typed. */
public final class Form {
    private final AppWindow window;
    private final String title;
    private final @Nullable BookSession session;
    private final VBox body = Ui.styled(new VBox(), "sheet-body");

    private final Label error = Ui.message("form-error", "banner", Styles.DANGER);
    private final ProgressBar bar = Ui.named("progress", Ui.grow(new ProgressBar(0)));
    private final Button cancel = Ui.button("cancel", ScreenTexts.COMMON.get("close"), this::cancel);
    private final Button submit = Ui.styled(Ui.button("submit", "", () -> {}), Styles.ACCENT);
    private final HBox extras = Ui.row();
    private final VBox sheet;
    private final List<Field<?>> fields = new ArrayList<>();
    private final Label submitKey = Ui.named("submit-key", Ui.label(ScreenTexts.COMMON.get("key.enter"), "key-hint"));

    /** The key that the attempt being prepared has asked for. */
    private @Nullable String key;

    /** Sends the very same request again, for as long as its answer is lost. */
    private @Nullable Runnable resend;

    private boolean unreachable;

    private Background.@Nullable Running<?> running;
    private Consumer<Throwable> onFailure = failure -> {};
    private boolean dangerous;
    private final ChangeListener<Number> onReconnected = (count, before, now) -> reconnected();

    /** Makes a form that writes to no book; {@link BookSession#form} makes one that can. */
    public Form(AppWindow window, String title) {
        this(window, null, title);
    }

    Form(BookSession session, String title) {
        this(session.window(), session, title);
    }

    private Form(AppWindow window, @Nullable BookSession session, String title) {
        this.window = window;
        this.session = session;
        this.title = title;
        window.reconnectionsProperty().addListener(new WeakChangeListener<>(onReconnected));
        submit.setGraphic(submitKey);
        submit.setContentDisplay(ContentDisplay.RIGHT);

        bar.setMaxWidth(Double.MAX_VALUE);
        bar.setVisible(false);
        bar.setAccessibleText(title);
        Ui.show(submit, false);
        VBox foot = Ui.styled(new VBox(error, Ui.row(extras, bar, cancel, submit)), "sheet-foot");
        foot.setMinHeight(Region.USE_PREF_SIZE);
        sheet = Ui.styled(
                new VBox(Ui.named("form-title", Ui.wrapped(title, "sheet-title")), new FittedScroll(body), foot),
                "form-sheet");
        sheet.setMaxHeight(Region.USE_PREF_SIZE);
        sheet.setAccessibleRole(AccessibleRole.DIALOG);
        sheet.setAccessibleText(title);
        sheet.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        // These would keep Enter and Escape for editing a cell.
        sheet.addEventFilter(KeyEvent.KEY_PRESSED, pressed -> {
            if (pressed.getTarget() instanceof ListView || pressed.getTarget() instanceof TableView) {
                pressed(pressed);
            }
        });
    }

    public Form wide() {
        sheet.getStyleClass().add("wide");
        return this;
    }

    /** Makes room for a table of many columns. */
    public Form widest() {
        sheet.getStyleClass().add("widest");
        return this;
    }

    /** Makes Cancel the default: Enter in a field goes to it, and only the button or Ctrl+Enter submits. */
    public Form dangerous() {
        dangerous = true;
        submit.getStyleClass().remove(Styles.ACCENT);
        submit.getStyleClass().add(Styles.DANGER);
        submitKey.setText(ScreenTexts.COMMON.get(
                "key.with-enter", Shortcut.of("Shortcut+A").getDisplayText().replaceFirst("A$", "")));
        return this;
    }

    public <N extends Node> N add(N node) {
        body.getChildren().add(node);
        return node;
    }

    public Label note(String text) {
        return add(Ui.wrapped(text));
    }

    public <C extends Node> Field<C> field(String id, String label, C control) {
        Field<C> field = add(new Field<>(id, label, control));
        fields.add(field);
        return field;
    }

    public Field<TextField> text(String id, String label) {
        return field(id, label, new TextField());
    }

    public Field<TextField> reason() {
        return text("reason", ScreenTexts.COMMON.get("reason")).hint(ScreenTexts.COMMON.get("reason.hint"));
    }

    public Field<DateField> date(String id, String label) {
        return field(id, label, new DateField());
    }

    public <T> Field<ComboBox<T>> choice(String id, String label, List<T> items, Function<T, String> title) {
        return field(id, label, Ui.choice(items, title));
    }

    public CheckBox check(String id, String label) {
        CheckBox box = Ui.named(id, new CheckBox(label));
        box.setMnemonicParsing(false);
        box.setWrapText(true);
        box.setMinHeight(Region.USE_PREF_SIZE);
        return add(box);
    }

    /** Puts fields side by side, equally wide, at the end of the form. */
    public HBox row(Region... parts) {
        for (Region part : parts) {
            Ui.grow(part).setPrefWidth(100);
        }
        return add(Ui.styled(new HBox(parts), "form-row"));
    }

    /** Adds a button to the left of the foot. */
    public Button button(String id, String text, Runnable action) {
        Button button = Ui.button(id, text, () -> attempt(action));
        extras.getChildren().add(button);
        return button;
    }

    public Button submitButton() {
        return submit;
    }

    /**
     * Returns the request key for the write that is being prepared. Asking for it sends the work through the outbox, so
     * that a lost answer is settled, also after the form or the window has closed.
     */
    public String key() {
        if (key == null) {
            key = UUID.randomUUID().toString();
        }
        return key;
    }

    /** As {@link #key()}, for a write that brings its own. */
    public void useKey(String own) {
        key = own;
    }

    /**
     * Sets what the form does.
     *
     * @param prepare reads the fields, on the JavaFX thread, and returns the work for the background
     */
    public <T extends @Nullable Object> Form submit(String verb, Supplier<Callable<T>> prepare, Consumer<T> onSuccess) {
        return onSubmit(verb, () -> {
            Callable<T> work = prepare.get();
            start(progress -> work.call(), onSuccess, false);
        });
    }

    /** Like {@link #submit}, for work that reports progress and can be cancelled. */
    public <T extends @Nullable Object> Form submitLong(
            String verb, Supplier<Background.Job<T>> prepare, Consumer<T> onSuccess) {
        return onSubmit(verb, () -> start(prepare.get(), onSuccess, true));
    }

    /** Sets what the form does where that needs no background work. The form stays open until it is closed. */
    public Form onSubmit(String verb, Runnable action) {
        submit.setText(verb);
        submit.setOnAction(event -> attempt(
                resend != null
                        ? resend
                        : () -> {
                            fields.forEach(this::questionOldDate);
                            action.run();
                        }));
        Ui.show(submit, true);
        cancel.setText(ScreenTexts.COMMON.get("cancel"));
        return this;
    }

    /** Shows a failure at the foot of the form. */
    public void error(Throwable failure) {
        inform(Styles.DANGER, window.explain(failure));
        unreachable = AppWindow.isUnreachable(failure);
    }

    /** Shows a message at the foot of the form, in one of the styles success, accent, warning and danger. */
    public void inform(String style, String text) {
        error.getStyleClass().setAll("label", "banner", style);
        error.setText(text);
        unreachable = false;
    }

    /** Sets what else happens when the submitted work fails. */
    public Form onFailure(Consumer<Throwable> listener) {
        onFailure = listener;
        return this;
    }

    public void clearErrors() {
        unreachable = false;
        error.setText("");
        fields.forEach(Field::clearError);
    }

    public void show() {
        window.sheets().open(sheet);
        fields.stream()
                .filter(field -> field.isVisible()
                        && field.control().isFocusTraversable()
                        && !field.control().isDisabled())
                .<Node>map(Field::control)
                .findFirst()
                .orElse(submit.isVisible() && !submit.isDisabled() && !dangerous ? submit : cancel)
                .requestFocus();
    }

    public void close() {
        window.sheets().close(sheet, submit.isVisible());
        if (resend != null && session != null) {
            session.lostAnswers().review();
        }
    }

    <T extends @Nullable Object> void showWorking(Background.Job<T> job, Consumer<T> onSuccess) {
        show();
        start(job, onSuccess, true);
    }

    private void attempt(Runnable action) {
        if (running != null) {
            return;
        }
        clearErrors();
        key = null;
        try {
            action.run();
        } catch (Field.Invalid e) {
            fields.stream()
                    .filter(Field::hasError)
                    .findFirst()
                    .ifPresent(field -> field.control().requestFocus());
        } catch (CounterfoilException e) {
            error(e);
        }
    }

    private void questionOldDate(Field<?> field) {
        if (field.isVisible() && field.control() instanceof DateField date && date.raisesDoubt()) {
            throw field.invalid(ScreenTexts.COMMON.get("field.long-ago", submit.getText()));
        }
    }

    private void reconnected() {
        if (unreachable) {
            inform(Styles.ACCENT, ScreenTexts.COMMON.get("reconnected"));
        }
    }

    private <T extends @Nullable Object> void start(Background.Job<T> job, Consumer<T> onSuccess, boolean cancellable) {
        if (key == null) {
            run(job, onSuccess, cancellable);
            return;
        }
        Outbox outbox = Objects.requireNonNull(session).lostAnswers().outbox();
        Pending pending = Pending.ofTask(title, key);
        run(progress -> outbox.send(pending, () -> job.run(progress)), onSuccess, cancellable);
    }

    private <T extends @Nullable Object> void run(Background.Job<T> job, Consumer<T> onSuccess, boolean cancellable) {
        running = window.background()
                .startTask(
                        job,
                        result -> {
                            ended(null);
                            close();
                            onSuccess.accept(result);
                        },
                        failure -> failed(failure, () -> run(job, onSuccess, cancellable)));
        bar.progressProperty().bind(running.progressProperty());
        bar.setVisible(true);
        cancel.setText(ScreenTexts.COMMON.get("cancel"));
        cancel.setDisable(!cancellable);
    }

    private void failed(Throwable failure, Runnable again) {
        ended(failure instanceof OutcomeUnknownException && submit.isVisible() ? again : null);
        if (failure instanceof CancellationException) {
            close();
            window.notice(ScreenTexts.COMMON.get("cancelled"));
        } else if (failure instanceof Outbox.DoneEarlier && session != null) {
            close();
            session.lostAnswers().review();
            session.refresh();
        } else if (failure instanceof OutcomeUnknownException lost && resend != null) {
            inform(
                    Styles.WARNING,
                    (ScreenTexts.COMMON.get("unknown.again", submit.getText()) + " " + LostAnswers.whyUnknown(lost))
                            .strip());
            submit.requestFocus();
        } else {
            error(failure);
        }
        onFailure.accept(failure);
    }

    /** While an answer is lost, nothing can be edited, since the same key must carry the same request. */
    private void ended(@Nullable Runnable again) {
        resend = again;
        body.setDisable(again != null);
        extras.setDisable(again != null);
        running = null;
        bar.progressProperty().unbind();
        bar.setProgress(0);
        bar.setVisible(false);
        cancel.setDisable(false);
        cancel.setText(ScreenTexts.COMMON.get(submit.isVisible() && again == null ? "cancel" : "close"));
    }

    private void cancel() {
        if (running == null) {
            close();
        } else {
            running.stop();
            cancel.setText(ScreenTexts.COMMON.get("cancelling"));
        }
    }

    private void pressed(KeyEvent pressed) {
        if (pressed.getCode() == KeyCode.ESCAPE) {
            cancel.fire();
        } else if (pressed.getCode() != KeyCode.ENTER) {
            return;
        } else if (pressed.getTarget() instanceof Button focused && !pressed.isShortcutDown()) {
            focused.fire();
        } else if (dangerous && !pressed.isShortcutDown()) {
            cancel.requestFocus();
        } else if (submit.isVisible()) {
            submit.fire();
        }
        pressed.consume();
    }
}
