package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import java.time.LocalDate;
import java.util.Optional;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.layout.Pane;
import org.jspecify.annotations.Nullable;

/**
 * The field in which one value is typed. It lies over the table and belongs to a number, not to a cell, because the table
 * makes and reuses cells as it likes.
 */
final class CellInput {
    /** Room for a date and its calendar. */
    private static final double DATE_WIDTH = 136;

    final Allocation row;
    final int column;
    final TextField field;

    private final Pane layer;
    private final TableView<Allocation> table;
    private final Scene scene;
    private @Nullable String shown;
    private final Runnable follow = this::coverCell;

    CellInput(Pane layer, TableView<Allocation> table, Allocation row, Column column, LocalDate today) {
        this.layer = layer;
        this.table = table;
        this.row = row;
        this.column = column.id();
        scene = layer.getScene();
        field = Ui.named("cell-input", ValueTexts.input(column, today));
        field.setManaged(false);
        field.setAccessibleText(NumbersTab.TEXT.get("cell.title", column.title(), row.number()));
        field.textProperty().addListener(changed -> field.pseudoClassStateChanged(Styles.STATE_DANGER, false));
    }

    /** Shows it with a text, which is selected unless the clerk has just typed it. */
    void open(String text, boolean typed) {
        shown = typed ? null : text;
        field.setText(text);
        layer.getChildren().add(field);
        field.applyCss();
        coverCell();
        scene.addPostLayoutPulseListener(follow);
        field.requestFocus();
        field.selectRange(typed ? field.getLength() : 0, field.getLength());
    }

    /** A value that was only looked at is not written, since a colleague may have changed it meanwhile. */
    boolean isChanged() {
        return !field.getText().equals(shown);
    }

    /** Tells whether another control of the window has the focus; another window does not count. */
    boolean isLeft() {
        return !field.equals(scene.getFocusOwner());
    }

    void close() {
        scene.removePostLayoutPulseListener(follow);
        if (!isLeft()) {
            table.requestFocus();
        }
        layer.getChildren().remove(field);
    }

    Optional<Bounds> findCell() {
        Node heading = table.lookup(".column-header-background");
        double top = heading == null ? 0 : heading.getLayoutBounds().getHeight();
        return table.lookupAll(".value-cell").stream()
                .map(ValueCell.class::cast)
                .filter(cell -> cell.column.id() == column
                        && cell.getItem() != null
                        && cell.getItem().entry() == row.entry())
                .filter(cell -> cell.getTableRow().isVisible()
                        && cell.getTableRow().getParent() != null
                        && cell.getTableRow().getParent().isVisible())
                .map(cell -> layer.sceneToLocal(cell.localToScene(cell.getLayoutBounds())))
                .filter(place -> place.getCenterY() > top
                        && layer.getLayoutBounds().contains(place.getCenterX(), place.getCenterY()))
                .findFirst();
    }

    /** Out of sight it keeps the focus, which a field that is not visible would lose. */
    private void coverCell() {
        Optional<Bounds> cell = findCell();
        field.setOpacity(cell.isPresent() ? 1 : 0);
        field.setMouseTransparent(cell.isEmpty());
        cell.ifPresent(place -> field.resizeRelocate(
                place.getMinX(),
                place.getMinY(),
                Math.max(place.getWidth(), field instanceof DateField ? DATE_WIDTH : 0),
                place.getHeight()));
    }
}
