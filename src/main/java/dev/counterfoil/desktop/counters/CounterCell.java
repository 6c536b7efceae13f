package dev.counterfoil.desktop.counters;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import javafx.geometry.Pos;
import javafx.scene.control.Label;
import javafx.scene.control.ListCell;
import javafx.scene.control.OverrunStyle;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** One counter in the list: its name and last activity, then its last and next number or what is wrong. */
final class CounterCell extends ListCell<Counter> {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private final Label name = Ui.label("", "counter-cell-name");
    private final Label when = Ui.whole(Ui.label("", "counter-cell-note"));
    private final Label last = Ui.label("", "counter-cell-note");
    private final Label next = Ui.label("", "counter-cell-note");
    private final VBox lines = new VBox(1, new HBox(6, name, Ui.spacer(), when), last, next);

    CounterCell() {
        setPrefWidth(0);
        Ui.showWhen(when, widthProperty().greaterThan(225));
        lines.setAlignment(Pos.CENTER_LEFT);
        last.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        next.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        Ui.tooltip(this, () -> isEmpty() ? "" : getAccessibleText());
    }

    @Override
    protected void updateItem(@Nullable Counter counter, boolean empty) {
        super.updateItem(counter, empty);
        setGraphic(counter == null ? null : lines);
        if (counter == null) {
            return;
        }
        boolean warned = !counter.warnings().isEmpty();
        String upcoming = counter.next() == null
                ? TEXT.get(counter.settings().codes() == null ? "list.no-next" : "list.by-code")
                : TEXT.get("list.next", counter.next());
        name.setText(counter.name());
        when.setText(Formats.recent(counter.lastActivity()));
        last.setText(
                counter.last() == null
                        ? TEXT.get("list.unused")
                        : TEXT.get(counter.lastIsReserved() ? "list.reserved" : "list.last", counter.last()));
        next.setText(
                counter.settings().archived()
                        ? TEXT.get("list.archived")
                        : warned
                                ? warning(counter) + (counter.next() == null ? "" : " · " + counter.next())
                                : upcoming);
        next.setGraphic(warned ? Ui.icon(Feather.ALERT_TRIANGLE) : null);
        Ui.mark(next, Styles.WARNING, warned);
        setAccessibleText(String.join("\n", counter.name(), last.getText(), next.getText()));
    }

    private static String warning(Counter counter) {
        return TEXT.word("warning", counter.warnings().get(0).kind());
    }
}
