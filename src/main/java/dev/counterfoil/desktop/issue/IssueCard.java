package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.LineField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Request;
import dev.counterfoil.tasks.IssueOutcome;
import dev.counterfoil.tasks.Issuing;
import dev.counterfoil.values.Original;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.beans.binding.Bindings;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.Button;
import javafx.scene.control.ButtonBase;
import javafx.scene.control.ContentDisplay;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/**
 * Reference, date, Enter. Enter empties the fields at once, so what the next keys do never depends on the answer. A
 * request that meets a question or a failure comes back only into fields that are still empty.
 */
public final class IssueCard extends VBox {
    private static final ScreenTexts TEXT = IssueDesk.TEXT;

    private final BookSession session;
    private final Issuing issuing;
    private final IssueFields fields;
    private final LineField reference;
    private final NextNumber next;
    private final NumberDisplay display;
    private final ObstacleBar obstacle;
    private final Button issue = Ui.styled(Ui.button("issue", TEXT.counted("issue", 1), this::issue), Styles.ACCENT);
    private @Nullable Counter counter;

    /** The request that has come back into the fields, until the clerk touches it or its question. */
    private @Nullable Request givenBack;

    /** Whether the fields are changing by themselves, as the date does at midnight, which answers no question. */
    private boolean following;

    /** Makes the card; the small one has no date, count or next number. */
    public IssueCard(BookSession session, IssueDesk desk, boolean small) {
        this.session = session;
        this.issuing = desk.issuing;
        fields = new IssueFields(session, issue, small, this::edited);
        reference = fields.reference.control();
        next = new NextNumber(session);
        display = Ui.grow(new NumberDisplay(session, issuing));
        obstacle = new ObstacleBar(session, issuing, !small);
        getStyleClass().addAll("card", "issue-card");
        setMinHeight(USE_PREF_SIZE);
        layOut(desk, small);

        // The second click of a double click must not take a second number.
        issue.addEventFilter(MouseEvent.MOUSE_PRESSED, click -> {
            if (click.getClickCount() > 1) {
                click.consume();
            }
        });
        addEventHandler(KeyEvent.KEY_PRESSED, this::pressed);
        addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        reference.setOnTypedOver(this::beginNextInvoice);
        fields.date.control().textProperty().addListener((text, before, after) -> showNext());
        Stream.of(fields.reference, fields.date, fields.count)
                .forEach(field -> field.control().textProperty().addListener((text, before, after) -> edited()));
        issue.textProperty()
                .bind(Bindings.createStringBinding(
                        this::verb, fields.count.control().textProperty(), desk.changes));
        fields.code.onChange(() -> {
            showNext();
            if (fields.code.field.control().isFocused()) {
                edited();
            }
        });
        session.follow(this, this::show);
        Ui.whileShown(
                this,
                this::showOutcome,
                desk.changes,
                Ui.copies(),
                session.window().stage().focusedProperty());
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

    /** Fills the fields from an earlier number. */
    public void startFrom(Original original) {
        fields.startFrom(original);
        reference.requestFocus();
        reference.end();
    }

    /** The height that own columns take. */
    ObservableValue<Number> valuesHeight() {
        return Bindings.when(fields.values.visibleProperty())
                .then(fields.values.heightProperty())
                .otherwise(0);
    }

    private void layOut(IssueDesk desk, boolean small) {
        issue.setGraphic(Ui.icon(Feather.CORNER_DOWN_LEFT));
        issue.setContentDisplay(ContentDisplay.RIGHT);
        HBox top =
                small ? Ui.showWhen(Ui.row(display), obstacle.visibleProperty().not()) : Ui.row(display, next);
        getChildren().addAll(top, fields, obstacle, new WaitingLabel(session, desk).label);
    }

    private void show(Counter now) {
        Counter before = counter;
        boolean same = before != null && before.name().equals(now.name());
        if (before != null && !same && givenBack != null) {
            issuing.setAside(before, givenBack);
            empty();
        }
        counter = now;
        quietly(() -> fields.show(now));
        Ui.mark(this, "with-columns", !now.settings().shownColumns().isEmpty());
        if (before != null && same && before.next() == null && now.next() != null) {
            issuing.dismiss(now.name());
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
        if (counter == null || getScene() == null) {
            return;
        }
        boolean hadFocus = obstacle.isFocusWithin();
        IssueOutcome.Issued issued = issuing.issued(counter.name());
        // Another program may have used the clipboard since.
        boolean copied = issued != null && issuing.isFresh(issued) && Ui.isCopied(issued.all());
        display.show(counter, issued, copied);
        IssueOutcome.Obstacle now = issuing.obstacle(counter.name());
        if (now == null) {
            givenBack = null;
        }
        boolean inFront = obstacle.show(counter.name(), now)
                && now != null
                && takeBack(now)
                && !(now instanceof IssueOutcome.Blank);
        if (inFront && now instanceof IssueOutcome.Failed failed && failed.cause() == IssueOutcome.Cause.CODE) {
            fields.code.field.control().requestFocus();
        } else if (inFront && now instanceof IssueOutcome.NoAmount missing) {
            fields.values.takeFocus(missing.column()::equals);
        } else if (!(inFront && obstacle.takeFocus()) && hadFocus && !obstacle.isFocusWithin()) {
            focusReference();
        }
    }

    /** Puts an obstacle's request into the fields, and tells whether the clerk has begun nothing else there. */
    private boolean takeBack(IssueOutcome.Obstacle now) {
        Request request = now.request();
        if (!fields.isEmpty() || fields.values.isFocusWithin()) {
            return false;
        }
        if (!(now instanceof IssueOutcome.Unknown)
                && fields.findOtherDate().equals(Optional.ofNullable(request.date()))) {
            quietly(() -> fields.fill(request));
            givenBack = request;
            issuing.giveBack(request, () -> {
                if (givenBack != null) {
                    empty();
                }
            });
        }
        return true;
    }

    /** Typing over the whole reference that came back begins the next invoice, of a clerk who has not looked up. */
    private void beginNextInvoice() {
        if (givenBack != null && counter != null) {
            issuing.setAside(counter, givenBack);
            quietly(fields::emptyAllButReference);
            edited();
        }
    }

    private void edited() {
        if (givenBack != null && counter != null && !following) {
            issuing.dismiss(counter.name());
        }
    }

    /** What is typed while a button has the focus is meant for the reference. */
    private void typed(KeyEvent key) {
        if (key.getTarget() instanceof ButtonBase
                && key.getCharacter().matches("[^\\s\\p{Cc}]+")
                && !key.isShortcutDown()
                && !key.isAltDown()) {
            key.consume();
            reference.requestFocus();
            reference.replaceSelection(key.getCharacter());
        }
    }

    private String verb() {
        if (issuing.isBusy()) {
            return TEXT.get("issuing");
        }
        String count = fields.count.text();
        return TEXT.counted("issue", count.matches("\\d{1,7}") ? Math.max(1, Long.parseLong(count)) : 1);
    }

    private void pressed(KeyEvent key) {
        if (key.getCode() == KeyCode.ESCAPE && counter != null) {
            String name = counter.name();
            if (!obstacle.isVisible()) {
                issuing.dropWaiting(name);
            }
            issuing.dismiss(name);
        } else if (key.getCode() == KeyCode.ENTER) {
            key.consume();
            (key.getTarget() instanceof ButtonBase focused ? focused : issue).fire();
        }
    }

    private void issue() {
        if (session.findCounter().isEmpty() || ((givenBack != null || fields.isEmpty()) && obstacle.takeFocus())) {
            return;
        }
        Optional<Issuing.Entered> waiting = issuing.waiting().stream()
                .filter(entered -> entered.isFor(session.counter().name()))
                .findFirst();
        if (fields.isEmpty() && waiting.isPresent()) {
            if (!issuing.isBusy()) {
                quietly(() -> fields.setDate(waiting.get().request().date()));
                issuing.goOn(session.counter().name());
            }
            return;
        }
        fields.read().ifPresent(request -> {
            empty();
            reference.requestFocus();
            issuing.ask(session.counter(), request);
        });
    }

    private void empty() {
        givenBack = null;
        quietly(() -> {
            reference.clear();
            fields.emptyAllButReference();
        });
    }

    private void quietly(Runnable change) {
        boolean before = following;
        following = true;
        change.run();
        following = before;
    }
}
