package dev.counterfoil.desktop.issue;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.connect.Books;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.model.Counter;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.ScrollPane;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;
import org.kordamp.ikonli.feather.Feather;

/** The small window that stays on top of a word processor: counter, reference and Issue. */
public final class MiniPane extends VBox {
    private static final Messages TEXT = Issuing.TEXT;

    private final Desk desk;
    private final IssueCard card;
    private final ComboBox<String> counters = Ui.named("mini-counter", Ui.grow(new ComboBox<>()));

    public MiniPane(Desk desk, Issuing issuing, Runnable onLeave) {
        this.desk = desk;
        card = new IssueCard(desk, issuing, true);
        card.disableProperty().bind(desk.counterProperty().isNull());
        counters.setAccessibleText(TEXT.get("mini.counter"));
        counters.setMaxWidth(Double.MAX_VALUE);
        counters.setPrefWidth(120);
        counters.valueProperty().addListener((value, before, name) -> {
            if (name != null) {
                desk.select(name);
            }
        });
        counters.setOnShowing(showing -> fill());
        desk.follow(this, counter -> fill());
        Label book = Ui.label(Books.title(desk.connection()), "badge");
        book.setGraphic(Books.dot(desk.connection()));
        book.setMaxWidth(160);
        Ui.mark(book, Styles.WARNING, Books.isPractice(desk.connection()));
        addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (desk.action("mini").matches(key)) {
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

    public void focusReference() {
        applyCss();
        card.focusReference();
    }

    private void fill() {
        List<String> names = desk.counters().stream()
                .filter(each -> !each.settings().archived())
                .map(Counter::name)
                .toList();
        if (!names.equals(counters.getItems())) {
            counters.getItems().setAll(names);
        }
        counters.setValue(desk.findCounter().map(Counter::name).orElse(null));
    }
}
