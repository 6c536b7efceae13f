package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ColumnFields;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.CodeField;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Hyperlink;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.Pane;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Reference, date, Enter. */
public final class IssueCard extends VBox {
    private static final ScreenTexts TEXT = IssueController.TEXT;

    /** What the reference, the date, the count and the button need of a row. */
    private static final double WITHOUT_VALUES = 590;

    private final BookSession session;
    private final IssueController issuing;
    private final Background.Latest peeks;
    private final CodeField code;
    private final NumberDisplay display;
    private final ObstacleBar obstacle;
    private final Field<TextField> reference = new Field<>("reference", TEXT.get("reference"), new TextField());
    private final Field<DateField> date = new Field<>("date", TEXT.get("date"), new DateField());
    private final Field<TextField> count = new Field<>("count", TEXT.get("count"), new TextField("1"));
    private final ColumnFields values = new ColumnFields(this::dismiss, this::issue);
    private final boolean small;
    private final Button issue = Ui.styled(Ui.button("issue", TEXT.counted("issue", 1), this::issue), Styles.ACCENT);
    private final Label next = Ui.named("next-number", Ui.label("", "next-number"));
    private final Hyperlink backToToday = Ui.named("back-to-today", new Hyperlink(TEXT.get("date.back")));
    private final Label waiting = Ui.message("waiting", "muted");
    private @Nullable Counter counter;

    /** The request that was entered last, for as long as the field still holds its reference. */
    private @Nullable Request sent;

    /** Whether the clerk began the next reference before the answer came, and so has not seen what it says. */
    private boolean typingAhead;

    /** Makes the card; the small one has only the reference and the button. */
    public IssueCard(BookSession session, IssueController issuing, boolean small) {
        this.session = session;
        this.issuing = issuing;
        this.small = small;
        peeks = session.background().latest();
        code = CodeField.forIssuing(session);
        code.onChange(this::showDate);
        display = Ui.grow(new NumberDisplay(session, issuing));
        obstacle = new ObstacleBar(session, issuing, !small, this::clear);
        getStyleClass().addAll("card", "issue-card");
        setMinHeight(USE_PREF_SIZE);
        layOut();
        // The second click of a double click must not take a second number.
        issue.addEventFilter(MouseEvent.MOUSE_PRESSED, click -> {
            if (click.getClickCount() > 1) {
                click.consume();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        backToToday.setOnAction(event -> {
            date.control().set(session.counter().today());
            focusReference();
        });
        date.control().textProperty().addListener((text, before, after) -> showDate());
        reference.control().textProperty().addListener((text, before, after) -> referenceEdited());
        Stream.of(date.control(), count.control())
                .forEach(input -> input.textProperty().addListener((text, before, after) -> dismiss()));
        issue.textProperty()
                .bind(Bindings.createStringBinding(this::verb, count.control().textProperty(), issuing.busyProperty()));
        code.onChange(() -> {
            if (code.field.control().isFocused()) {
                dismiss();
            }
        });
        session.follow(this, this::show);
        Ui.whileShown(
                this,
                this::showOutcome,
                issuing.issued(),
                issuing.obstacles(),
                issuing.freshProperty(),
                Ui.copies(),
                session.window().stage().focusedProperty());
        Ui.whileShown(this, this::showWaiting, issuing.waiting(), issuing.busyProperty());
    }

    public void focusReference() {
        if (!obstacle.takeFocus()) {
            reference.control().requestFocus();
        }
    }

    private void layOut() {
        reference.control().setPromptText(TEXT.get("reference.prompt"));
        date.getStyleClass().add("issue-date");
        count.getStyleClass().add("issue-count");
        issue.setGraphic(Ui.icon(Feather.CORNER_DOWN_LEFT));
        issue.setContentDisplay(ContentDisplay.RIGHT);
        VBox button = Ui.styled(new VBox(Ui.label(" ", "field-label"), issue), "form-field");
        HBox inputs = Ui.styled(new HBox(Ui.grow(reference), code.field, button), "issue-inputs");
        HBox top = Ui.row(display);
        if (small) {
            Ui.showWhen(top, obstacle.visibleProperty().not());
        } else {
            inputs.getChildren().addAll(2, List.of(date, count));
            date.getChildren().add(3, backToToday);
            Ui.tooltip(next, next::getText);
            // Wherever the own columns stand, they are what is typed next.
            reference.control().addEventFilter(KeyEvent.KEY_PRESSED, key -> {
                if (key.getCode() == KeyCode.TAB && !key.isShiftDown() && values.takeFocus()) {
                    key.consume();
                }
            });
            widthProperty().addListener((width, before, now) -> placeValues(inputs));
            values.prefWrapLengthProperty().addListener((length, before, now) -> placeValues(inputs));
            top.getChildren().add(Ui.styled(new VBox(Ui.label(TEXT.get("next"), "next-caption"), next), "next-box"));
        }
        getChildren().addAll(top, inputs, obstacle, waiting);
    }

    /** Own columns follow the reference in its row where they fit, and otherwise stand beneath it. */
    private void placeValues(HBox inputs) {
        boolean fit = getWidth() >= values.getPrefWrapLength() + WITHOUT_VALUES;
        Pane parent = fit ? inputs : this;
        values.setMinWidth(fit ? USE_PREF_SIZE : 0);
        if (!parent.equals(values.getParent())) {
            parent.getChildren().add(fit ? 1 : getChildren().indexOf(inputs) + 1, values);
        }
    }

    private void show(Counter now) {
        if (!small) {
            values.show(now);
        }
        Counter before = counter;
        boolean other = before == null || !before.name().equals(now.name());
        boolean followsToday =
                findOtherDate().isEmpty() && date.control().findDate().isPresent();
        counter = now;
        code.show(now.settings());
        date.control().setToday(now.today());
        if (other || (followsToday && before != null && !before.today().equals(now.today()))) {
            date.control().set(now.today());
        }
        if (other) {
            count.control().setText("1");
        } else if (before != null && before.next() == null && now.next() != null) {
            dismiss();
        }
        showDate();
        showOutcome();
    }

    private Optional<LocalDate> findOtherDate() {
        return date.control().findDate().filter(typed -> counter != null && !typed.equals(counter.today()));
    }

    private void showDate() {
        Counter shown = counter;
        if (shown == null) {
            return;
        }
        Optional<LocalDate> other = findOtherDate();
        Ui.mark(date, "other-date", other.isPresent());
        Ui.show(backToToday, other.isPresent());
        date.label().setText(TEXT.get(other.isPresent() ? "date.other" : "date"));
        peeks.drop();
        String typed = code.find().orElse(null);
        if (code.isAwaited()) {
            next.setText(TEXT.get("next.by-code"));
        } else if (other.isEmpty() && typed == null) {
            next.setText(Objects.requireNonNullElse(shown.next(), TEXT.get("next.none")));
        } else {
            next.setText("…");
            peeks.run(
                    () -> session.book().codes().peek(shown.name(), typed, other.orElse(null)),
                    next::setText,
                    refused -> next.setText(TEXT.get("next.none")));
        }
    }

    private void showOutcome() {
        if (counter != null && getScene() != null) {
            boolean hadFocus = obstacle.isFocusWithin();
            IssueOutcome.Issued issued = issuing.issued().get(counter.name());
            // Another program may have used the clipboard since.
            boolean copied =
                    issued != null && issued.equals(issuing.freshProperty().get()) && Ui.isCopied(issued.all());
            display.show(counter, issued, copied);
            IssueOutcome now = issuing.obstacles().get(counter.name());
            boolean asks = obstacle.show(counter.name(), now)
                    && now != null
                    && !typingAhead
                    && !(now instanceof IssueOutcome.Blank);
            if (!(asks && obstacle.takeFocus()) && hadFocus && !obstacle.isFocusWithin()) {
                focusReference();
            }
        }
    }

    private void showWaiting() {
        String references = issuing.waiting().stream()
                .map(entered -> TEXT.get("waiting.reference", entered.request().reference()))
                .collect(Collectors.joining(", "));
        waiting.setText(
                references.isEmpty()
                        ? ""
                        : TEXT.get(issuing.busyProperty().get() ? "waiting" : "waiting.stopped", references));
    }

    private void referenceEdited() {
        sent = null;
        if (issuing.busyProperty().get()) {
            typingAhead = true;
            count.control().setText("1");
            values.clear();
        } else if (!typingAhead) {
            dismiss();
        }
    }

    /** What is typed while a button has the focus is meant for the reference. */
    private void typed(KeyEvent key) {
        if (key.getTarget() instanceof ButtonBase
                && key.getCharacter().matches("[\\p{L}\\p{N}]+")
                && !key.isShortcutDown()
                && !key.isAltDown()) {
            key.consume();
            reference.control().requestFocus();
            reference.control().replaceSelection(key.getCharacter());
        }
    }

    private String verb() {
        if (issuing.busyProperty().get()) {
            return TEXT.get("issuing");
        }
        return TEXT.counted("issue", count.text().matches("\\d{1,7}") ? Math.max(1, Long.parseLong(count.text())) : 1);
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE) {
            if (!obstacle.isVisible()) {
                issuing.waiting().clear();
            }
            dismiss();
        } else if (key.getCode() == KeyCode.ENTER) {
            key.consume();
            (key.getTarget() instanceof ButtonBase focused ? focused : issue).fire();
        }
    }

    private void issue() {
        if (session.findCounter().isEmpty() || obstacle.takeFocus()) {
            return;
        }
        if (reference.text().isEmpty() && !issuing.waiting().isEmpty()) {
            issuing.sendNext();
            return;
        }
        try {
            Request request = reference
                    .read(Request.one()::withReference)
                    .withCode(code.read())
                    .withCount(count.number(1, Request.MAX_COUNT))
                    .withValues(values.read());
            // Today is left to the database, which knows best when midnight has passed.
            Request dated = date.date() == null
                    ? request
                    : date.read(text -> request.withDate(findOtherDate().orElse(null)));
            reference.control().requestFocus();
            reference.control().selectAll();
            sent = dated;
            typingAhead = false;
            issuing.ask(session.counter(), dated, () -> clear(dated));
        } catch (Field.Invalid e) {
            Stream.of(reference, code.field, date, count)
                    .filter(Field::hasError)
                    .findFirst()
                    .ifPresent(field -> field.control().requestFocus());
        }
    }

    /** Makes ready for the next number, but keeps a reference that the clerk has begun to type meanwhile. */
    private void clear(Request done) {
        if (sent != null && Objects.equals(sent.reference(), done.reference())) {
            reference.control().clear();
            if (code.find().equals(Optional.ofNullable(done.code()))) {
                code.backToDefault();
            }
            count.control().setText("1");
            values.clear();
        }
        if ((isFocusWithin() && !reference.control().isFocused() && !(typingAhead && values.isFocusWithin()))
                || getScene() == null
                || getScene().getFocusOwner() == null) {
            focusReference();
        }
    }

    private void dismiss() {
        if (counter != null) {
            issuing.dismiss(counter.name());
        }
    }
}
