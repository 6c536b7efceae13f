package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Role;
import dev.counterfoil.model.numbers.NumberRow;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.event.EventHandler;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Filling own columns as in a spreadsheet: the arrow keys choose a cell, typing replaces it, Enter or F2 edits it. */
final class CellEditing {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    /** The own column in which the cursor stands. */
    final ObjectProperty<@Nullable Column> cursor = new SimpleObjectProperty<>();

    final BookSession session;

    private final TableView<NumberRow> table;
    private final Map<Column, TableColumn<NumberRow, NumberRow>> columns;
    private final EventHandler<KeyEvent> editKey = this::editKey;
    private @Nullable String firstTyped;

    /** Whose rows these are. An edit can end because another counter has just been selected. */
    private String counter = "";

    CellEditing(
            BookSession session, TableView<NumberRow> table, Map<Column, TableColumn<NumberRow, NumberRow>> columns) {
        this.session = session;
        this.table = table;
        this.columns = columns;
        table.setEditable(true);
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        table.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        // F2 is also the window's shortcut for a correction, so it is taken before it gets there.
        table.sceneProperty().addListener((scene, before, now) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.KEY_PRESSED, editKey);
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.KEY_PRESSED, editKey);
            }
        });
    }

    /** Begins with the cursor on the row as a whole, so that stray typing changes nothing. */
    void begin(String counter) {
        this.counter = counter;
        cursor.set(null);
        table.setAccessibleHelp(columns.isEmpty() ? null : TEXT.get("cell.keys"));
    }

    boolean mayEdit(@Nullable NumberRow row) {
        return row != null && row.status() != NumberRow.Status.RESERVED && session.may(Role.CLERK);
    }

    /** Returns the character with which typing began, once. */
    Optional<String> takeFirstTyped() {
        Optional<String> typed = Optional.ofNullable(firstTyped);
        firstTyped = null;
        return typed;
    }

    /** Moves the cursor by columns; left of the first own column it leaves them. */
    void move(int by) {
        List<Column> all = new ArrayList<>(columns.keySet());
        int at = Math.min(all.size() - 1, all.indexOf(cursor.get()) + by);
        cursor.set(at < 0 ? null : all.get(at));
        if (at < 0) {
            table.scrollToColumnIndex(0);
        } else {
            table.scrollToColumn(columns.get(all.get(at)));
        }
    }

    /** Moves the selection down as the arrow key does, which also scrolls. */
    void moveDown() {
        table.fireEvent(new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DOWN, false, false, false, false));
    }

    void write(NumberRow row, Column column, String value) {
        if (value.equals(Objects.toString(row.valueOf(column), ""))) {
            return;
        }
        String counter = this.counter;
        String title = TEXT.get("cell.title", column.title(), row.number());
        session.lostAnswers()
                .write(
                        title,
                        book -> book.numbers().note(counter, row.number(), Map.of(column.title(), value)),
                        entry -> {
                            session.refresh();
                            Column.findDate(value)
                                    .filter(date -> column.type() == Column.Type.DATE)
                                    .ifPresent(date ->
                                            session.notice(TEXT.get("cell.saved", title, Formats.dateInWords(date))));
                        },
                        failure -> {
                            table.refresh();
                            session.error(failure);
                        });
    }

    void toggle(NumberRow row, Column column) {
        write(row, column, row.valueOf(column) == null ? Column.TICKED : "");
    }

    private boolean isForTable(KeyEvent key) {
        return table.equals(key.getTarget()) && !key.isAltDown() && !key.isShortcutDown();
    }

    private void editKey(KeyEvent key) {
        if (key.getCode() == KeyCode.F2 && isForTable(key) && cursor.get() != null) {
            key.consume();
            atCursor(this::edit);
        }
    }

    private void pressed(KeyEvent key) {
        if (!isForTable(key)) {
            return;
        }
        switch (key.getCode()) {
            case LEFT -> move(-1);
            case RIGHT -> move(1);
            case DELETE, BACK_SPACE -> atCursor((row, column) -> write(row, column, ""));
            case ENTER, SPACE -> {
                if (cursor.get() != null) {
                    atCursor(this::edit);
                } else if (key.getCode() == KeyCode.ENTER) {
                    move(1);
                }
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    private void typed(KeyEvent key) {
        String character = key.getCharacter();
        if (isForTable(key) && !character.isBlank() && !Character.isISOControl(character.charAt(0))) {
            atCursor((row, column) -> {
                key.consume();
                firstTyped = column.type() == Column.Type.TICK ? null : character;
                edit(row, column);
            });
        }
    }

    private void edit(NumberRow row, Column column) {
        if (column.type() == Column.Type.TICK) {
            toggle(row, column);
            return;
        }
        int index = table.getFocusModel().getFocusedIndex();
        table.edit(index, columns.get(column));
        if (table.isFocused()) {
            // No cell took the focus, so the row is out of sight.
            table.edit(-1, null);
            table.scrollTo(index);
            table.layout();
            table.edit(index, columns.get(column));
        }
    }

    private void atCursor(BiConsumer<NumberRow, Column> action) {
        NumberRow row = table.getFocusModel().getFocusedItem();
        Column column = cursor.get();
        if (column != null
                && mayEdit(row)
                && table.getSelectionModel().isSelected(table.getFocusModel().getFocusedIndex())) {
            action.accept(row, column);
        }
    }
}
