package dev.counterfoil.desktop.periods;

import static dev.counterfoil.desktop.periods.PeriodsTab.TEXT;

import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.Range;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.Button;
import javafx.scene.layout.Pane;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;

/**
 * Draws a period's values from left to right. A single void among thousands keeps a width that can be clicked; where
 * there are too many ranges for that, neighbours share a piece, which shows how much of each kind it holds.
 */
final class RangeStrip extends Pane {
    private static final int MOST_PIECES = 60;
    private static final double LEAST_WIDTH = 7;

    private final List<Double> counts = new ArrayList<>();

    RangeStrip(List<Range> ranges, Consumer<List<Range>> onClick) {
        getStyleClass().add("strip");
        int each = (ranges.size() + MOST_PIECES - 1) / MOST_PIECES;
        for (int from = 0; from < ranges.size(); from += each) {
            List<Range> part = ranges.subList(from, Math.min(ranges.size(), from + each));
            counts.add(part.stream().mapToDouble(Range::count).sum());
            getChildren().add(piece(part, onClick));
        }
    }

    /** Returns the style class of a kind. An explained gap is drawn as skipped, and a lost one as unexplained. */
    static String style(Range.Kind kind) {
        Range.Kind drawn = kind == Range.Kind.EXPLAINED
                ? Range.Kind.SKIPPED
                : kind == Range.Kind.LOST ? Range.Kind.UNEXPLAINED : kind;
        return drawn.name().toLowerCase(Locale.ROOT);
    }

    private static Button piece(List<Range> part, Consumer<List<Range>> onClick) {
        Map<Range.Kind, Long> kinds = new EnumMap<>(Range.Kind.class);
        part.forEach(range -> kinds.merge(range.kind(), range.count(), Long::sum));
        double all = part.stream().mapToDouble(Range::count).sum();
        Button piece = new Button();
        VBox layers = new VBox();
        kinds.forEach((kind, count) -> {
            Region layer = Ui.styled(new Region(), "fill", style(kind));
            layer.setMinHeight(3);
            layer.prefHeightProperty().bind(piece.heightProperty().multiply(count / all));
            layers.getChildren().add(0, layer);
        });
        layers.prefWidthProperty().bind(piece.widthProperty());
        layers.maxHeightProperty().bind(piece.heightProperty());
        piece.getStyleClass().setAll("piece");
        piece.setGraphic(layers);
        piece.setManaged(false);
        piece.setFocusTraversable(false);
        piece.setOnAction(event -> onClick.accept(part));
        String text =
                RangeSheet.span(part.get(0).first(), part.get(part.size() - 1).last()) + ": "
                        + kinds.entrySet().stream()
                                .map(kind -> TEXT.counted("count." + style(kind.getKey()), kind.getValue()))
                                .collect(Collectors.joining(", "));
        piece.setAccessibleText(text);
        Ui.tooltip(piece, () -> text);
        return piece;
    }

    @Override
    protected void layoutChildren() {
        double all = counts.stream().mapToDouble(Double::doubleValue).sum();
        double least = Math.min(LEAST_WIDTH, getWidth() / Math.max(1, counts.size()));
        double spare = getWidth() - least * counts.size();
        double x = 0;
        for (int i = 0; i < counts.size(); i++) {
            double end = x + least + spare * counts.get(i) / all;
            getChildren()
                    .get(i)
                    .resizeRelocate(Math.rint(x), 0, Math.max(1, Math.rint(end) - Math.rint(x) - 1), getHeight());
            x = end;
        }
    }
}
