package dev.counterfoil.desktop.issue;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.LineField;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.tasks.References;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import javafx.scene.control.Label;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/**
 * Shows, in grey after what is typed, an earlier reference that begins so. Tab or Right takes it, Down and Up go to
 * others, and Escape drops it. It is never part of the text until it is taken, so Enter issues just what was typed.
 */
final class Completion {
    private static final int MOST_OFFERED = 20;

    private final BookSession session;
    private final TextField field;
    private final Consumer<Allocation> onTaken;
    private final Label rest = Ui.named("completion", Ui.label("", "completion"));
    private @Nullable References references;
    private @Nullable Counter counter;
    private boolean reading;
    private boolean prepared;

    /** Whether the text was typed, and so can be completed; not one that was put there or taken. */
    private boolean typing;

    private List<Allocation> offered = List.of();
    private int chosen;

    Completion(BookSession session, Field<LineField> reference, Consumer<Allocation> onTaken) {
        this.session = session;
        this.field = reference.control();
        this.onTaken = onTaken;
        rest.setManaged(false);
        rest.setMouseTransparent(true);
        reference.getChildren().add(rest);
        field.textProperty().addListener((text, before, now) -> offer(false));
        field.focusedProperty().addListener((focused, before, now) -> offer(false));
        reference.control().setOnEdited(inserted -> offer(!inserted.isEmpty()));
        reference.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
    }

    void show(Counter now) {
        if (counter == null || !counter.name().equals(now.name()) || now.entries() < counter.entries()) {
            references = new References(session.book(), now.name());
            prepared = false;
        }
        counter = now;
        session.background().afterPaint(() -> read(false));
    }

    /** The latest page is read at once, and the older ones when somebody types. */
    private void read(boolean all) {
        References known = references;
        Counter shown = counter;
        if (!reading && known != null && shown != null && field.getScene() != null) {
            reading = true;
            session.background()
                    .run(
                            () -> known.readMore(shown.entries(), all),
                            more -> {
                                reading = false;
                                if (more || !shown.equals(counter)) {
                                    find();
                                    read(all || typing);
                                }
                            },
                            // A reference can still be typed, and the window says elsewhere what is wrong.
                            failure -> reading = false);
        }
    }

    private void offer(boolean typed) {
        typing = typed && field.getCaretPosition() == field.getLength();
        chosen = 0;
        find();
        if (typing) {
            read(true);
            prepareForEnter();
        }
    }

    /** Enter asks whether the reference is a repeat, and then finds the history read. */
    private void prepareForEnter() {
        Counter shown = counter;
        if (!prepared && shown != null) {
            prepared = true;
            session.background()
                    .run(() -> session.book().numbersFor(shown.name(), ""), none -> {}, failure -> prepared = false);
        }
    }

    private void find() {
        offered = typing && references != null ? references.startingWith(field.getText(), MOST_OFFERED) : List.of();
        String whole = findOffered().map(Allocation::reference).orElse("");
        rest.setText(whole.length() > field.getLength() ? whole.substring(field.getLength()) + "   ⇥" : "");
        field.setAccessibleHelp(whole);
        Text typed = new Text(field.getText());
        typed.setFont(field.getFont());
        double left = field.getInsets().getLeft() + typed.getLayoutBounds().getWidth();
        rest.resizeRelocate(
                field.getLayoutX() + left,
                field.getLayoutY(),
                Math.max(0, field.getWidth() - left - 4),
                field.getHeight());
    }

    private Optional<Allocation> findOffered() {
        return offered.isEmpty() ? Optional.empty() : Optional.of(offered.get(Math.floorMod(chosen, offered.size())));
    }

    private void pressed(KeyEvent key) {
        Allocation row = findOffered().orElse(null);
        if (row == null || key.isShiftDown() || key.isShortcutDown()) {
            return;
        }
        switch (key.getCode()) {
            case TAB, RIGHT, END -> {
                field.setText(row.reference());
                field.end();
                offer(false);
                onTaken.accept(row);
            }
            case DOWN, UP -> {
                chosen += key.getCode() == KeyCode.DOWN ? 1 : -1;
                find();
                key.consume();
            }
            case ESCAPE, DELETE, LEFT, HOME -> {
                if (key.getCode() == KeyCode.ESCAPE && !rest.getText().isEmpty()) {
                    key.consume();
                }
                offer(false);
            }
            default -> {}
        }
    }
}
