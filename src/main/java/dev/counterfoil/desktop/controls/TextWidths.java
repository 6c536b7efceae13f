package dev.counterfoil.desktop.controls;

import java.util.Comparator;
import java.util.stream.Stream;
import javafx.scene.control.TableColumn;
import javafx.scene.text.Font;
import javafx.scene.text.Text;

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
                + texts.sorted(Comparator.comparingInt(String::length).reversed())
                        .limit(MEASURED)
                        .mapToDouble(text -> {
                            probe.setText(text);
                            return Math.ceil(probe.getLayoutBounds().getWidth());
                        })
                        .max()
                        .orElse(0);
    }

    /** Gives a column just the width of its heading and these texts, but no more than {@code most}. */
    public static void fit(TableColumn<?, ?> column, Stream<String> texts, double most) {
        double width = Math.min(
                most, Math.max(ofCell(texts), ofCell(Stream.of(column.getText())) + (column.isSortable() ? 8 : 0)));
        column.setMinWidth(width);
        column.setPrefWidth(width);
        column.setMaxWidth(width);
    }
}
