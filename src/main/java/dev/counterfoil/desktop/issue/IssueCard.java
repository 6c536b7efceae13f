package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Reference, date, Enter. */
public final class IssueCard extends VBox {
    private static final ScreenTexts TEXT = IssueController.TEXT;

    private final BookSession session;
    private final IssueController issuing;
    private final IssueFields fields;
    private final TextField reference;
    private final NextNumber next;
    private final NumberDisplay display;
    private final ObstacleBar obstacle;

    private final Button issue = Ui.styled(Ui.button("issue", TEXT.counted("issue", 1), this::issue), Styles.ACCENT);

    private final Label waiting = Ui.message("waiting", "muted");
    private @Nullable Counter counter;

    /** The request that was entered last, for as long as the field still holds its reference. */
    private @Nullable Request sent;

    /** Whether the clerk began the next reference before the answer came, and so has not seen what it says. */
    private boolean typingAhead;

    /** Whether the fields are changing by themselves, as the date does at midnight, which answers no question. */
    private boolean following;

    /** Makes the card; the small one has no date, count or next number. */
    public IssueCard(BookSession session, IssueController issuing, boolean small) {
        this.session = session;
        this.issuing = issuing;
        fields = new IssueFields(session, issue, small, this::dismiss);
        reference = fields.reference.control();
        next = new NextNumber(session);
        display = Ui.grow(new NumberDisplay(session, issuing));
        obstacle = new ObstacleBar(session, issuing, !small, this::clear);
        getStyleClass().addAll("card", "issue-card");
        setMinHeight(USE_PREF_SIZE);
        layOut(small);
        // The second click of a double click must not take a second number.
        issue.addEventFilter(MouseEvent.MOUSE_PRESSED, click -> {
            if (click.getClickCount() > 1) {
                click.consume();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        reference.textProperty().addListener((text, before, after) -> referenceEdited());
        fields.date.control().textProperty().addListener((text, before, after) -> showNext());
        Stream.of(fields.date, fields.count)
                .forEach(field -> field.control().textProperty().addListener((text, before, after) -> dismiss()));
        issue.textProperty()
                .bind(Bindings.createStringBinding(
                        this::verb, fields.count.control().textProperty(), issuing.busyProperty()));
        fields.code.onChange(() -> {
            showNext();
            if (fields.code.field.control().isFocused()) {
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
            reference.requestFocus();
        }
    }

    public Optional<Unsent> findUnsent() {
        return fields.findUnsent();
    }

    /** Takes over what was typed in the card that this one replaces. */
    public void fill(Unsent typed) {
        fields.fill(typed);
    }

    /** The height that own columns take. */
    ObservableValue<Number> valuesHeight() {
        return Bindings.when(fields.values.visibleProperty())
                .then(fields.values.heightProperty())
                .otherwise(0);
    }

    private void layOut(boolean small) {
        issue.setGraphic(Ui.icon(Feather.CORNER_DOWN_LEFT));
        issue.setContentDisplay(ContentDisplay.RIGHT);
        HBox top =
                small ? Ui.showWhen(Ui.row(display), obstacle.visibleProperty().not()) : Ui.row(display, next);
        getChildren().addAll(top, fields, obstacle, waiting);
    }

    private void show(Counter now) {
        Counter before = counter;
        counter = now;
        following = true;
        fields.show(now);
        following = false;
        if (before != null && before.name().equals(now.name()) && before.next() == null && now.next() != null) {
            dismiss();
        }
        showNext();
        showOutcome();
    }

    private void showNext() {
        if (counter != null) {
            next.show(counter, fields);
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
            if (asks
                    && now instanceof IssueOutcome.Failed failed
                    && failed.why().code().startsWith("code.")) {
                fields.code.field.control().requestFocus();
            } else if (!(asks && obstacle.takeFocus()) && hadFocus && !obstacle.isFocusWithin()) {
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
            fields.clearCountAndValues();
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
            reference.requestFocus();
            reference.replaceSelection(key.getCharacter());
        }
    }

    private String verb() {
        if (issuing.busyProperty().get()) {
            return TEXT.get("issuing");
        }
        String count = fields.count.text();
        return TEXT.counted("issue", count.matches("\\d{1,7}") ? Math.max(1, Long.parseLong(count)) : 1);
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
        if (fields.reference.text().isEmpty() && !issuing.waiting().isEmpty()) {
            issuing.sendNext();
            return;
        }
        fields.read().ifPresent(request -> {
            reference.requestFocus();
            reference.selectAll();
            sent = request;
            typingAhead = false;
            issuing.ask(session.counter(), request, () -> clear(request));
        });
    }

    /** Makes ready for the next number, but keeps a reference that the clerk has begun to type meanwhile. */
    private void clear(Request done) {
        if (sent != null && Objects.equals(sent.reference(), done.reference())) {
            reference.clear();
            if (fields.code.find().equals(Optional.ofNullable(done.code()))) {
                fields.code.backToDefault();
            }
            fields.clearCountAndValues();
        }
        if ((isFocusWithin() && !reference.isFocused() && !(typingAhead && fields.values.isFocusWithin()))
                || getScene() == null
                || getScene().getFocusOwner() == null) {
            focusReference();
        }
    }

    private void dismiss() {
        if (counter != null && !following) {
            issuing.dismiss(counter.name());
        }
    }
}
