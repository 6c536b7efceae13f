package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.controls.Ui;
import java.util.List;
import javafx.scene.control.ScrollBar;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.input.ScrollEvent;
import org.jspecify.annotations.Nullable;

/** Scrolls a table sideways a column at a time, as a spreadsheet does, so that the columns before these stay in place. */
final class SidewaysScroll {
    final ScrollBar bar = Ui.named("sideways", new ScrollBar());

    private List<? extends TableColumn<?, ?>> columns = List.of();
    private double room;

    SidewaysScroll(TableView<?> table) {
        bar.setBlockIncrement(1);
        bar.valueProperty().addListener((value, before, now) -> showThoseThatFit());
        table.addEventFilter(ScrollEvent.SCROLL, scroll -> {
            if (Math.abs(scroll.getDeltaX()) > Math.abs(scroll.getDeltaY())) {
                scroll.consume();
                bar.setValue(Math.max(0, Math.min(bar.getMax(), bar.getValue() - scroll.getDeltaX() / 40)));
            }
        });
        Ui.show(bar, false);
    }

    /** Sets the columns that scroll, each as wide as its least width, and the room that they have. */
    void fit(List<? extends TableColumn<?, ?>> scrolling, double width) {
        columns = scrolling;
        room = width;
        int last = firstToShow(columns.size() - 1);
        bar.setMax(last);
        bar.setVisibleAmount(last * (columns.size() - last) / (double) columns.size());
        bar.setValue(Math.min(bar.getValue(), last));
        Ui.show(bar, last > 0);
        showThoseThatFit();
    }

    /** Brings a column into sight; for null, the first. */
    void scrollTo(@Nullable TableColumn<?, ?> column) {
        int index = column == null ? 0 : Math.max(0, columns.indexOf(column));
        bar.setValue(Math.min(index, Math.max(bar.getValue(), firstToShow(index))));
    }

    /** Returns the first of the columns that there is room for, counting back from one. */
    private int firstToShow(int last) {
        int first = last;
        while (first > 0 && widthOf(first - 1, last) <= room) {
            first--;
        }
        return first;
    }

    private void showThoseThatFit() {
        int first = (int) Math.round(bar.getValue());
        for (int i = 0; i < columns.size(); i++) {
            columns.get(i).setVisible(i == first || (i > first && widthOf(first, i) <= room));
        }
    }

    private double widthOf(int first, int last) {
        return columns.subList(first, last + 1).stream()
                .mapToDouble(TableColumn::getMinWidth)
                .sum();
    }
}
