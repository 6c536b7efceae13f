package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Role;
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
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * Filling own columns as in a spreadsheet: the arrow keys choose a cell, typing replaces it, Enter or F2 edits it. Enter
 * then keeps what is typed and goes down, Tab goes right, and Escape drops it.
 */
final class CellEditing {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    /** The own column in which the cursor stands. */
    final ObjectProperty<@Nullable Column> cursor = new SimpleObjectProperty<>();

    final CellWrites writes;

    private final BookSession session;
    private final Pane layer;
    private final TableView<Allocation> table;
    private final Map<Column, TableColumn<Allocation, Allocation>> columns;
    private final EventHandler<KeyEvent> editKey = this::editKey;
    private final Runnable onRelease;
    private @Nullable CellInput input;

    /** Whether the clerk has changed something in the selected row, and may go on along it or to the one beneath. */
    private boolean inRow;

    /** Whose rows these are, and with what columns. An edit can end because another counter has just been selected. */
    private String counter = "";

    private List<Column> known = List.of();

    /** The layer holds the table, and has room for a field over it. {@code onRelease} is told when rows may no longer be {@linkplain #holdsBack held back}. */
    CellEditing(
            BookSession session,
            Pane layer,
            TableView<Allocation> table,
            Map<Column, TableColumn<Allocation, Allocation>> columns,
            Runnable onRelease) {
        this.onRelease = onRelease;
        this.session = session;
        this.layer = layer;
        this.table = table;
        this.columns = columns;
        writes = new CellWrites(session);
        table.addEventFilter(KeyEvent.KEY_PRESSED, this::pressed);
        table.addEventFilter(KeyEvent.KEY_TYPED, this::typed);
        table.getFocusModel().focusedIndexProperty().addListener((index, before, now) -> leaveRow());
        layer.focusWithinProperty().addListener((within, before, now) -> {
            if (!now) {
                leaveRow();
            }
        });
        // F2 is also the window's shortcut for a correction, so it is taken before it gets there.
        table.sceneProperty().addListener((scene, before, now) -> {
            if (before != null) {
                before.removeEventFilter(KeyEvent.KEY_PRESSED, editKey);
                leaveInput();
            }
            if (now != null) {
                now.addEventFilter(KeyEvent.KEY_PRESSED, editKey);
            }
        });
    }

    /** Another counter begins with the cursor on the row as a whole, so that stray typing changes nothing. */
    void begin(Settings now) {
        boolean same = now.name().equals(counter);
        if (!same) {
            leaveInput();
        }
        Column before = cursor.get();
        counter = now.name();
        known = now.columns();
        cursor.set(same && before != null && !columnOf(before.id()).hidden() ? columnOf(before.id()) : null);
        table.setAccessibleHelp(columns.isEmpty() ? null : TEXT.get("cell.keys"));
    }

    String valueOf(Allocation row, Column column) {
        return writes.valueOf(counter, row, column);
    }

    void caughtUp(List<Allocation> rows, long entries) {
        writes.caughtUp(counter, rows, entries);
    }

    /** Tells whether these rows must wait: a value is being typed, or the next Tab or Enter would lead elsewhere in them. */
    boolean holdsBack(List<Allocation> rows) {
        Allocation row = table.getFocusModel().getFocusedItem();
        return input != null || (inRow && row != null && !fromRow(rows, row).equals(fromRow(table.getItems(), row)));
    }

    private static List<Long> fromRow(List<Allocation> rows, Allocation row) {
        return rows.stream()
                .map(Allocation::entry)
                .dropWhile(entry -> entry != row.entry())
                .limit(2)
                .toList();
    }

    void editAtCursor() {
        atCursor((row, column) -> edit(row, column, null));
    }

    /** Moves the cursor by columns; left of the first own column it leaves them. */
    private void move(int by) {
        List<Column> all = new ArrayList<>(columns.keySet());
        int at = Math.min(all.size() - 1, all.indexOf(cursor.get()) + by);
        cursor.set(at < 0 ? null : all.get(at));
    }

    private boolean isForTable(KeyEvent key) {
        return table.equals(key.getTarget()) && !key.isAltDown() && !key.isShortcutDown();
    }

    private void editKey(KeyEvent key) {
        if (key.getCode() == KeyCode.F2 && isForTable(key) && cursor.get() != null) {
            key.consume();
            editAtCursor();
        }
    }

    private void pressed(KeyEvent key) {
        if (!isForTable(key)) {
            return;
        }
        switch (key.getCode()) {
            case LEFT -> move(-1);
            case RIGHT -> move(1);
            case DELETE, BACK_SPACE -> atCursor((row, column) -> writes.write(counter, row, column, ""));
            case ENTER, SPACE -> {
                if (cursor.get() != null) {
                    editAtCursor();
                } else if (key.getCode() == KeyCode.ENTER) {
                    move(1);
                }
            }
            case TAB -> {
                // Along a row, Tab also passes a cell in which nothing was typed. At its end it leaves the table.
                Column before = cursor.get();
                if (inRow) {
                    move(key.isShiftDown() ? -1 : 1);
                }
                if (Objects.equals(before, cursor.get())) {
                    return;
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
                edit(row, column, character);
            });
        }
    }

    private void edit(Allocation row, Column column, @Nullable String typed) {
        if (column.type() == Column.Type.TICK) {
            writes.write(counter, row, column, valueOf(row, column).isEmpty() ? Column.TICKED : "");
            return;
        }
        CellInput opened =
                new CellInput(layer, table, row, column, session.counter().today());
        input = opened;

        table.layout();
        if (opened.findCell().isEmpty()) {
            table.scrollTo(table.getFocusModel().getFocusedIndex());
        }
        opened.field.addEventFilter(KeyEvent.KEY_PRESSED, this::pressedInInput);
        // Going to another window to look something up keeps the cell open; going to another control keeps its value.
        opened.field.focusedProperty().addListener((focused, before, now) -> {
            if (!now && opened.equals(input) && opened.isLeft()) {
                leaveInput();
            }
        });
        opened.open(typed != null ? typed : ValueTexts.shown(column, valueOf(row, column)), typed != null);
    }

    private void pressedInInput(KeyEvent key) {
        if (key.isConsumed()) {
            return;
        }
        switch (key.getCode()) {
            case ESCAPE -> {
                closeInput();
                leaveRow();
            }
            case ENTER -> {
                if (keep()) {
                    // As the arrow key does, which also scrolls.
                    table.fireEvent(
                            new KeyEvent(KeyEvent.KEY_PRESSED, "", "", KeyCode.DOWN, false, false, false, false));
                    leaveRow();
                }
            }
            case TAB -> {
                if (keep()) {
                    move(key.isShiftDown() ? -1 : 1);
                }
            }
            default -> {
                return;
            }
        }
        key.consume();
    }

    /** Writes what is typed and ends the edit, unless it is no value for its column. */
    private boolean keep() {
        Optional<String> fault = findFault();
        if (input != null && fault.isPresent()) {
            input.field.pseudoClassStateChanged(Styles.STATE_DANGER, true);
            session.notice(TEXT.get("cell.not-saved", fault.get()));
            return false;
        }
        saveInput();
        return true;
    }

    /** Ends the edit because the clerk has gone elsewhere. */
    private void leaveInput() {
        saveInput();
        leaveRow();
    }

    private void saveInput() {
        CellInput open = input;
        if (open != null && open.isChanged()) {
            Column column = columnOf(open.column);
            findFault()
                    .ifPresentOrElse(
                            why -> writes.refuse(counter, open.row, column, open.field.getText(), why),
                            () -> writes.write(counter, open.row, column, ValueTexts.typed(column, open.field)));
        }
        closeInput();
    }

    private Optional<String> findFault() {
        try {
            if (input != null) {
                ValueTexts.typed(columnOf(input.column), input.field);
            }
            return Optional.empty();
        } catch (InvalidInputException e) {
            return Optional.of(ScreenTexts.say(e.description()));
        }
    }

    private void closeInput() {
        CellInput open = input;
        input = null;
        if (open != null) {
            open.close();
            onRelease.run();
        }
    }

    private void leaveRow() {
        inRow = input != null;
        onRelease.run();
    }

    private Column columnOf(int id) {
        return known.get(id - 1);
    }

    private void atCursor(BiConsumer<Allocation, Column> action) {
        Allocation row = table.getFocusModel().getFocusedItem();
        Column column = cursor.get();
        if (column != null
                && input == null
                && row != null
                && row.status() != Allocation.Status.RESERVED
                && session.may(Role.CLERK)
                && table.getSelectionModel().isSelected(table.getFocusModel().getFocusedIndex())) {
            inRow = true;
            action.accept(row, column);
        }
    }
}
