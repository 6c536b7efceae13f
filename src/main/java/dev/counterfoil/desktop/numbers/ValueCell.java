package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Message;
import java.util.function.Predicate;
import javafx.beans.value.ChangeListener;
import javafx.beans.value.WeakChangeListener;
import javafx.scene.control.TableCell;
import javafx.scene.input.MouseEvent;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One value of an own column, as the clerk has left it. */
final class ValueCell extends TableCell<Allocation, Allocation> {
    final Column column;

    private final CellEditing editing;
    private final Predicate<Allocation> overdue;
    private final ChangeListener<@Nullable Object> onChange = (changed, before, now) -> show();

    ValueCell(Column column, CellEditing editing, Predicate<Allocation> overdue) {
        this.overdue = overdue;
        this.column = column;
        this.editing = editing;
        getStyleClass().add("value-cell");
        editing.cursor.addListener(new WeakChangeListener<>(onChange));
        editing.writes.changes.addListener(new WeakChangeListener<>(onChange));
        addEventFilter(MouseEvent.MOUSE_PRESSED, click -> editing.cursor.set(column));
        setOnMouseClicked(click -> {
            if (click.getClickCount() == 2) {
                editing.editAtCursor();
            }
        });
    }

    @Override
    protected void updateItem(@Nullable Allocation row, boolean empty) {
        super.updateItem(row, empty);
        show();
    }

    private void show() {
        Allocation row = getItem();
        Ui.mark(this, "cursor", column.equals(editing.cursor.get()));
        boolean late = row != null && !isEmpty() && overdue.test(row);
        Ui.mark(this, "overdue", late);
        setGraphic(late ? Ui.icon(Feather.ALERT_CIRCLE) : null);
        setAccessibleHelp(late ? ScreenTexts.say(Message.of("amounts.overdue")) : null);
        setText(row == null || isEmpty() ? "" : ValueTexts.shown(column, editing.valueOf(row, column)));
    }
}
