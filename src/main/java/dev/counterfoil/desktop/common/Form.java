package dev.counterfoil.desktop.common;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.FittedScroll;
import dev.counterfoil.desktop.controls.LineField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Texts;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.Callable;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;
import javafx.scene.AccessibleRole;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.CheckBox;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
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
    private final @Nullable BookSession session;
    private final String title;
    private final VBox body = Ui.styled(new VBox(), "sheet-body");
    private final FormFoot foot;
    private final FormWork work;
    private final VBox sheet;
    private final List<Field<?>> fields = new ArrayList<>();
    private boolean dangerous;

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
        foot = new FormFoot(window, title);
        work = new FormWork(window, session, foot, this::close);
        foot.cancel.setOnAction(event -> work.cancel());
        body.disableProperty().bind(work.answerLost);
        sheet = Ui.styled(
                new VBox(Ui.named("form-title", Ui.wrapped(title, "sheet-title")), new FittedScroll(body), foot),
                "form-sheet");

        sheet.setAccessibleRole(AccessibleRole.DIALOG);
        sheet.setAccessibleText(title);
        sheet.addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        // These would keep Enter and Escape for editing a cell, or take Enter for a click.
        sheet.addEventFilter(KeyEvent.KEY_PRESSED, pressed -> {
            if (pressed.getTarget() instanceof ListView
                    || pressed.getTarget() instanceof TableView
                    || pressed.getTarget() instanceof CheckBox) {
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
        foot.markDangerous();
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
        return field(id, label, new LineField());
    }

    /** Adds a field for a file or folder, with the button that chooses one beside it. */
    public Field<TextField> path(String id, String label, Supplier<Optional<Path>> chooser) {
        Field<TextField> field = text(id, label);
        TextField text = field.control();
        return field.beside(Ui.button(
                "choose-" + id,
                ScreenTexts.COMMON.get("browse"),
                () -> chooser.get().ifPresent(chosen -> {
                    text.setText(chosen.toString());
                    text.requestFocus();
                    text.end();
                })));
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
        foot.extras.getChildren().add(button);
        return button;
    }

    /** Writes a file in the background, then closes the form and says so. */
    public void save(Runnable write, String notice) {
        window.background()
                .run(
                        () -> {
                            write.run();
                            return notice;
                        },
                        said -> {
                            close();
                            window.notice(said);
                        },
                        this::error);
    }

    /** Returns a step that closes the form first. */
    public Runnable closing(Runnable next) {
        return () -> {
            close();
            next.run();
        };
    }

    public Button submitButton() {
        return foot.submit;
    }

    /**
     * Returns the book with the request key of the write that is being prepared. That sends the work through the outbox, so
     * that a lost answer is settled, also after the form or the window has closed.
     */
    public Book keyedBook() {
        work.key = UUID.randomUUID().toString();
        return requireNonNull(session).book().withKey(work.key);
    }

    /** As {@link #keyedBook}, for a write that brings its own. */
    public void useKey(String own) {
        work.key = own;
    }

    /**
     * Sets what the form does.
     *
     * @param prepare reads the fields, on the JavaFX thread, and returns the work for the background
     */
    public <T extends @Nullable Object> Form submit(String verb, Supplier<Callable<T>> prepare, Consumer<T> onSuccess) {
        return onSubmit(verb, () -> {
            Callable<T> prepared = prepare.get();
            work.start(title, progress -> prepared.call(), onSuccess, false);
        });
    }

    /** Like {@link #submit}, for a write. It gets the book with a request key, so that a lost answer is settled. */
    public <T extends @Nullable Object> Form write(
            String verb, Supplier<Function<Book, T>> prepare, Consumer<T> onSuccess) {
        return submit(
                verb,
                () -> {
                    Function<Book, T> write = prepare.get();
                    Book book = keyedBook();
                    return () -> write.apply(book);
                },
                onSuccess);
    }

    /** Adds the field for a reason, and sets a write that needs nothing else from the form. */
    public <T extends @Nullable Object> Form writeWithReason(
            String verb, BiFunction<Book, String, T> write, Consumer<T> onSuccess) {
        Field<TextField> reason = reason();
        return write(
                verb,
                () -> {
                    String why = reason.read(Texts::reason);
                    return book -> write.apply(book, why);
                },
                onSuccess);
    }

    /** Like {@link #submit}, for work that reports progress and can be cancelled. */
    public <T extends @Nullable Object> Form submitLong(
            String verb, Supplier<Background.Job<T>> prepare, Consumer<T> onSuccess) {
        return onSubmit(verb, () -> work.start(title, prepare.get(), onSuccess, true));
    }

    /** Sets what the form does where that needs no background work. The form stays open until it is closed. */
    public Form onSubmit(String verb, Runnable action) {
        foot.offer(
                verb,
                () -> attempt(work.findResend().orElse(() -> {
                    fields.forEach(this::questionOldDate);
                    action.run();
                })));
        return this;
    }

    /** Shows a failure at the foot of the form. */
    public void error(Throwable failure) {
        foot.error(failure);
    }

    /** Shows a message at the foot of the form, in one of the styles success, accent, warning and danger. */
    public void inform(String style, String text) {
        foot.inform(style, text);
    }

    /** Sets what else happens when the submitted work fails. */
    public Form onFailure(Consumer<Throwable> listener) {
        work.onFailure = listener;
        return this;
    }

    public void clearErrors() {
        foot.clear();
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
                .orElse(foot.submit.isVisible() && !foot.submit.isDisabled() && !dangerous ? foot.submit : foot.cancel)
                .requestFocus();
    }

    public void close() {
        window.sheets().close(sheet, foot.submit.isVisible());
        work.handOver();
    }

    <T extends @Nullable Object> void showWorking(Background.Job<T> job, Consumer<T> onSuccess) {
        show();
        work.start(title, job, onSuccess, true);
    }

    private void attempt(Runnable action) {
        if (work.isRunning()) {
            return;
        }
        clearErrors();
        work.key = null;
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
            throw field.invalid(ScreenTexts.COMMON.get("field.long-ago", foot.submit.getText()));
        }
    }

    private void pressed(KeyEvent pressed) {
        if (pressed.getCode() == KeyCode.ESCAPE) {
            foot.cancel.fire();
        } else if (pressed.getCode() != KeyCode.ENTER) {
            return;
        } else if (pressed.getTarget() instanceof Button focused && !pressed.isShortcutDown()) {
            focused.fire();
        } else if (dangerous && !pressed.isShortcutDown()) {
            foot.cancel.requestFocus();
        } else if (foot.submit.isVisible()) {
            foot.submit.fire();
        }
        pressed.consume();
    }
}
