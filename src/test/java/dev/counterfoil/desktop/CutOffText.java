package dev.counterfoil.desktop;

import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.function.Predicate;
import javafx.geometry.Bounds;
import javafx.scene.Node;
import javafx.scene.Parent;
import javafx.scene.control.Label;
import javafx.scene.control.Labeled;
import javafx.scene.control.ListView;
import javafx.scene.control.ScrollPane;
import javafx.scene.control.TabPane;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.TextInputControl;
import javafx.scene.text.Text;

/** Finds text that a user cannot read whole. */
final class CutOffText {
    private static final double SLACK = 2;

    private final Predicate<String> isUsers;
    private final List<String> cut = new ArrayList<>();

    private CutOffText(Predicate<String> isUsers) {
        this.isUsers = isUsers;
    }

    /** In the rows of lists and tables, the user's own text may be cut off, since it can be of any length. */
    static List<String> in(Node node, Predicate<String> isUsers) {
        CutOffText search = new CutOffText(isUsers);
        search.collect(node, false, false);
        return search.cut;
    }

    private void collect(Node node, boolean inRows, boolean scrolls) {
        if (!node.isVisible()) {
            return;
        }
        if (node instanceof Labeled labeled && isCut(labeled) && !(inRows && isUsers.test(labeled.getText()))) {
            cut.add(labeled.getText());
        } else if (node instanceof Label label && isOutOfLine(label)) {
            cut.add(label.getText());
        } else if (node instanceof TextField field && isPromptCut(field)) {
            cut.add(field.getPromptText());
        } else if (node instanceof Text text && !inRows && !text.getText().isBlank() && isOutOfSight(text, scrolls)) {
            cut.add(text.getText());
        } else if (node instanceof ScrollPane pane
                && isHigherThanItsPlace(pane)
                && pane.getContent() instanceof Label label) {
            cut.add(label.getText());
        } else if (node instanceof TableView<?> table
                && table.getColumnResizePolicy() != TableView.UNCONSTRAINED_RESIZE_POLICY
                && isWiderThanItsPlace(table)) {
            cut.add("The last column of " + table.getId());
        }
        // What is typed scrolls in its field.
        if (node instanceof Parent parent && !(node instanceof TextInputControl)) {
            boolean rows = inRows || node instanceof TableView || node instanceof ListView;
            parent.getChildrenUnmodifiable()
                    .forEach(child -> collect(child, rows, scrolls || node instanceof ScrollPane));
        }
    }

    private static boolean isCut(Labeled labeled) {
        String whole = Objects.toString(labeled.getText(), "").replace("_", "").strip();
        return labeled.getChildrenUnmodifiable().stream()
                .filter(child -> child.getStyleClass().contains("text") && child instanceof Text)
                .anyMatch(text ->
                        !((Text) text).getText().replace("_", "").strip().equals(whole));
    }

    /** A label of two lines pushes its field below the one beside it. */
    private static boolean isOutOfLine(Label label) {
        return label.getStyleClass().contains("field-label")
                && label.getParent().getParent().getStyleClass().contains("form-row")
                && label.getHeight() > 2 * label.getFont().getSize();
    }

    private static boolean isOutOfSight(Text text, boolean scrolls) {
        Bounds place = text.localToScene(text.getLayoutBounds());
        double bottom = text.getScene().getHeight();
        for (Node above = text; above != null; above = above.getParent()) {
            if (above instanceof TabPane) {
                bottom = above.localToScene(above.getLayoutBounds()).getMaxY();
            }
        }
        return place.getMinX() < -SLACK
                || place.getMaxX() > text.getScene().getWidth() + SLACK
                || (!scrolls && place.getMaxY() > bottom + SLACK);
    }

    private static boolean isHigherThanItsPlace(ScrollPane pane) {
        return pane.getHeight() > pane.getParent().getLayoutBounds().getHeight() + SLACK;
    }

    static boolean isWiderThanItsPlace(TableView<?> table) {
        return table.getVisibleLeafColumns().stream()
                        .mapToDouble(TableColumn::getWidth)
                        .sum()
                > table.getWidth() + SLACK;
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
