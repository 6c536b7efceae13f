package dev.counterfoil.desktop.controls;

import java.util.Comparator;
import java.util.stream.Stream;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.text.Font;
import javafx.scene.text.Text;
import org.jspecify.annotations.Nullable;

/** Keeps table columns wide enough for texts that must never be cut off, in whatever language and font. */
public final class TextWidths {
    /** The size of the stylesheet's body text. */
    private static final double FONT_SIZE = 14;

    private static final int MEASURED = 8;

    private TextWidths() {}

    /** Returns the width of a table cell that shows any of these texts whole. */
    public static double ofCell(Stream<String> texts) {
        Text probe = new Text();
        probe.setFont(Font.font(FONT_SIZE));
        return 24
                + longest(texts)
                        .mapToDouble(text -> {
                            probe.setText(text);
                            return Math.ceil(probe.getLayoutBounds().getWidth());
                        })
                        .max()
                        .orElse(0);
    }

    /** Returns the few texts that are worth measuring. */
    public static Stream<String> longest(Stream<String> texts) {
        return texts.sorted(Comparator.comparingInt(String::length).reversed()).limit(MEASURED);
    }

    /** Gives a column just the width of its heading and these texts, but no more than {@code most}. */
    public static void fit(TableColumn<?, ?> column, Stream<String> texts, double most) {
        double width = Math.min(
                most, Math.max(ofCell(texts), ofCell(Stream.of(column.getText())) + (column.isSortable() ? 8 : 0)));
        if (column.getMinWidth() != width || column.getMaxWidth() != width) {
            column.setMinWidth(width);
            column.setPrefWidth(width);
            column.setMaxWidth(width);
            shareOut(column.getTableView());
        }
    }

    /** A table does so by itself when it is resized, but not when one of its columns is. */
    private static void shareOut(@Nullable TableView<?> table) {
        if (table != null && table.getWidth() > 0) {
            table.getColumnResizePolicy().call(new TableView.ResizeFeatures<>(table, null, 0.0));
        }
    }
}
