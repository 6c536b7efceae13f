package dev.counterfoil.desktop;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.IndexedCell;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.text.Text;

/** Finds text that a user cannot read whole. */
final class CutOffText {
    private CutOffText() {}

    /** Leaves out the rows of lists and tables, which hold the user's own text and scroll. */
    static List<String> in(Node node) {
        List<String> cut = new ArrayList<>();
        collect(node, false, cut);
        return cut;
    }

    private static void collect(Node node, boolean scrollsSideways, List<String> cut) {
        boolean isRow = node instanceof IndexedCell && scrollsSideways;
        if (!node.isVisible() || isRow) {
            return;
        }
        if (node instanceof Labeled labeled && isCut(labeled, scrollsSideways)) {
            cut.add(labeled.getText());
        } else if (node instanceof TextField field && isPromptCut(field)) {
            cut.add(field.getPromptText());
        }
        if (node instanceof Parent parent) {
            boolean scrolls = scrollsSideways || node instanceof TableView || node instanceof ListView;
            parent.getChildrenUnmodifiable().forEach(child -> collect(child, scrolls, cut));
        }
    }

    private static boolean isCut(Labeled labeled, boolean scrollsSideways) {
        String whole = Objects.toString(labeled.getText(), "").replace("_", "").strip();
        return labeled.getChildrenUnmodifiable().stream()
                .filter(child -> child.getStyleClass().contains("text") && child instanceof Text)
                .anyMatch(text ->
                        !((Text) text).getText().replace("_", "").strip().equals(whole)
                                || (!whole.isEmpty() && !scrollsSideways && isBeyondTheSides(text)));
    }

    private static boolean isBeyondTheSides(Node text) {
        Bounds place = text.localToScene(text.getLayoutBounds());
        return place.getMinX() < -1 || place.getMaxX() > text.getScene().getWidth() + 1;
    }

    private static boolean isPromptCut(TextField field) {
        Text prompt = new Text(field.getPromptText());
        prompt.setFont(field.getFont());
        double room = field.getWidth()
                - field.getInsets().getLeft()
                - field.getInsets().getRight();
        return !prompt.getText().isEmpty() && prompt.getLayoutBounds().getWidth() > room;
    }
}
