package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.numbers.NumberRow;
import java.util.Optional;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.control.TableCell;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyEvent;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;

/** One value of an own column. Enter keeps what is typed and goes down, Tab goes right, and Escape drops it. */
final class ValueCell extends TableCell<NumberRow, NumberRow> {
    private final Column column;
    private final CellEditing editing;
    private final ChangeListener<@Nullable Column> onCursor = (cursor, before, now) -> markCursor();
    private @Nullable TextField input;
    private @Nullable NumberRow edited;

    ValueCell(Column column, CellEditing editing) {
        this.column = column;
        this.editing = editing;
        getStyleClass().add("value-cell");
        editing.cursor.addListener(new WeakChangeListener<>(onCursor));
        addEventFilter(MouseEvent.MOUSE_PRESSED, click -> editing.cursor.set(column));
        setEditable(column.type() != Column.Type.TICK);
        setOnMouseClicked(click -> {
            if (column.type() == Column.Type.TICK && click.getClickCount() == 2 && editing.mayEdit(getItem())) {
                editing.toggle(getItem(), column);
            }
        });
    }

    private void markCursor() {
        Ui.mark(this, "cursor", column.equals(editing.cursor.get()));
    }

    @Override
    protected void updateItem(@Nullable NumberRow row, boolean empty) {
        super.updateItem(row, empty);
        markCursor();
        if (input == null) {
            showValue(row == null || empty ? null : row.valueOf(column));
        }
    }

    private void showValue(@Nullable String stored) {
        setGraphic(null);
        setText(ValueTexts.shown(column, stored));
    }

    @Override
    public void startEdit() {
        NumberRow row = getItem();
        if (input != null || !editing.mayEdit(row)) {
            return;
        }
        super.startEdit();
        if (!isEditing()) {
            return;
        }
        TextField field = Ui.named(
                "cell-input", ValueTexts.input(column, editing.session.counter().today()));
        input = field;
        edited = row;
        field.setAccessibleText(NumbersTab.TEXT.get("cell.title", column.title(), row.number()));
        Optional<String> typed = editing.takeFirstTyped();
        field.setText(typed.orElse(ValueTexts.shown(column, row.valueOf(column))));
        field.textProperty().addListener(changed -> field.pseudoClassStateChanged(Styles.STATE_DANGER, false));
        field.addEventFilter(KeyEvent.KEY_PRESSED, key -> pressed(key, row, field));
        // Going to another window to look something up keeps the cell open; going to another control keeps its value.
        field.focusedProperty().addListener((focused, before, now) -> {
            if (!now
                    && field.equals(input)
                    && getScene() != null
                    && !field.equals(getScene().getFocusOwner())
                    && !keep(row, field)) {
                close(row.valueOf(column));
            }
        });
        setText(null);
        setGraphic(field);
        applyCss();
        field.requestFocus();
        field.selectRange(typed.isPresent() ? field.getLength() : 0, field.getLength());
    }

    /** The table ends an edit when another cell is clicked, which in a spreadsheet keeps the value. */
    @Override
    public void cancelEdit() {
        TextField field = input;
        NumberRow row = edited;
        if (field != null && row != null && !keep(row, field)) {
            close(getItem() == null ? null : getItem().valueOf(column));
        }
        super.cancelEdit();
    }

    private void pressed(KeyEvent key, NumberRow row, TextField field) {
        switch (key.getCode()) {
            case ESCAPE -> close(row.valueOf(column));
            case ENTER -> {
                if (keep(row, field)) {
                    editing.moveDown();
                }
            }
            case TAB -> {
                if (keep(row, field)) {
                    editing.move(key.isShiftDown() ? -1 : 1);
                }
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    /** Writes what is typed and ends the edit, unless it is no value for this column. */
    private boolean keep(NumberRow row, TextField field) {
        try {
            String value = ValueTexts.typed(column, field);
            close(
                    row.equals(getItem())
                            ? value
                            : getItem() == null ? null : getItem().valueOf(column));
            editing.write(row, column, value);
            return true;
        } catch (InvalidInputException e) {
            field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
            editing.session.notice(NumbersTab.TEXT.get("cell.not-saved", ScreenTexts.say(e.description())));
            return false;
        }
    }

    private void close(@Nullable String stored) {
        boolean hadFocus = input != null && input.isFocused();
        input = null;
        if (hadFocus) {
            getTableView().requestFocus();
        }
        super.cancelEdit();
        showValue(stored);
    }
}
