package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import java.util.List;
import javafx.beans.value.ObservableValue;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The small window that stays on top of a word processor: counter, reference, own columns and Issue. */
public final class MiniPane extends VBox {
    private static final ScreenTexts TEXT = IssueDesk.TEXT;

    private final BookSession session;
    private final IssueCard card;
    private final ObservableValue<Number> extraHeight;
    private final ComboBox<String> counters = Ui.named("mini-counter", Ui.grow(new ComboBox<>()));

    public MiniPane(BookSession session, IssueDesk desk, Runnable onLeave) {
        this.session = session;
        card = new IssueCard(session, desk, true);
        extraHeight = card.valuesHeight();
        card.disableProperty().bind(session.counterProperty().isNull());
        counters.setAccessibleText(TEXT.get("mini.counter"));
        counters.setMaxWidth(Double.MAX_VALUE);
        counters.setPrefWidth(120);
        counters.valueProperty().addListener((value, before, name) -> {
            if (name != null) {
                session.select(name);
            }
        });
        counters.setOnShowing(showing -> fill());
        session.follow(this, counter -> fill());
        Label book = Ui.label(ConnectionLabels.title(session.connection()), "badge");
        book.setGraphic(ConnectionLabels.dot(session.connection()));
        book.setMaxWidth(160);
        Ui.mark(book, Styles.WARNING, ConnectionLabels.isPractice(session.connection()));
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (session.action("mini").matches(key)) {
                key.consume();
                onLeave.run();
            }
        });
        ScrollPane scroll = Ui.grow(new ScrollPane(card));
        scroll.setFitToWidth(true);
        card.heightProperty().addListener((height, before, after) -> scroll.setVvalue(1));
        getStyleClass().add("mini");
        getChildren()
                .addAll(
                        Ui.row(
                                counters,
                                book,
                                Ui.iconButton("leave-mini", Feather.MAXIMIZE_2, TEXT.get("mini.leave"), onLeave)),
                        scroll);
    }

    /** The height that the counter's own columns need, beyond that of a small window without any. */
    public ObservableValue<Number> extraHeight() {
        return extraHeight;
    }

    public void focusReference() {
        applyCss();
        card.focusReference();
    }

    private void fill() {
        List<String> names = session.counters().stream()
                .filter(each -> !each.settings().archived())
                .map(Counter::name)
                .toList();
        if (!names.equals(counters.getItems())) {
            counters.getItems().setAll(names);
        }
        counters.setValue(session.findCounter().map(Counter::name).orElse(null));
    }
}
