package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.collections.ListChangeListener;
import javafx.scene.control.Label;
import javafx.scene.control.ListView;
import javafx.scene.control.TextField;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.VBox;

/** The searchable list of counters. Archived ones come last. */
public final class CounterList extends VBox {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private final BookSession session;
    private final TextField search = Ui.search("counter-search", TEXT.get("list.search"));
    private final ListView<Counter> list = Ui.named("counters", Ui.grow(new ListView<>()));
    private final Label nothing = Ui.label("", "muted");
    private boolean updating;

    /** Makes the list; {@code onChosen} runs when the user has picked a counter to work with. */
    public CounterList(BookSession session, Runnable onChosen) {
        super(8);
        this.session = session;
        search.textProperty().bindBidirectional(session.counterSearch());
        list.setAccessibleText(TEXT.get("list"));
        list.getStyleClass().add("side-list");
        list.setCellFactory(view -> new CounterCell());
        list.setFixedCellSize(68);
        list.setPrefHeight(140);
        list.setMinHeight(68);
        list.setPlaceholder(nothing);
        list.getSelectionModel().selectedItemProperty().addListener((item, before, now) -> {
            if (now != null && !updating) {
                session.select(now.name());
            }
        });
        list.setOnMouseClicked(click -> session.findCounter().ifPresent(counter -> onChosen.run()));
        list.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                session.findCounter().ifPresent(counter -> onChosen.run());
            }
        });
        search.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (!list.getItems().isEmpty() && (key.getCode() == KeyCode.ENTER || key.getCode() == KeyCode.DOWN)) {
                key.consume();
                session.select(bestMatch().name());
                if (key.getCode() == KeyCode.ENTER) {
                    search.clear();
                    onChosen.run();
                } else {
                    list.requestFocus();
                }
            }
        });
        session.counterSearch().addListener((text, before, after) -> fill(true));
        session.counters().addListener((ListChangeListener<Counter>) change -> fill(false));
        session.counterProperty().addListener((selected, before, after) -> showSelection(false));
        getChildren().addAll(search, list);
        fill(true);
    }

    /** Tells whether the keyboard is in it, also while another window is in front. */
    public boolean hasFocus() {
        return getScene() != null && getChildren().contains(getScene().getFocusOwner());
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** A counter whose name begins with the search goes before one that merely contains it. */
    private Counter bestMatch() {
        String wanted = Texts.fold(search.getText());
        return list.getItems().stream()
                .filter(counter -> Texts.fold(counter.name()).startsWith(wanted))
                .findFirst()
                .orElse(list.getItems().get(0));
    }

    private void fill(boolean scroll) {
        String wanted = Texts.fold(search.getText());
        List<Counter> matches = session.counters().stream()
                .filter(counter -> wanted.isEmpty()
                        || Stream.of(counter.name(), counter.last(), counter.next())
                                .anyMatch(
                                        text -> text != null && Texts.fold(text).contains(wanted)))
                .sorted(Comparator.comparing(counter -> counter.settings().archived()))
                .toList();
        nothing.setText(TEXT.get(session.counters().isEmpty() ? "list.empty" : "list.no-match"));
        updating = true;
        list.getItems().setAll(matches);
        updating = false;
        showSelection(scroll);
    }

    private void showSelection(boolean scroll) {
        String name = session.findCounter().map(Counter::name).orElse(null);
        int index = list.getItems().stream().map(Counter::name).toList().indexOf(name == null ? "" : name);
        boolean moved = !Objects.equals(name, list.getUserData())
                && index != list.getSelectionModel().getSelectedIndex();
        list.setUserData(name);
        updating = true;
        list.getSelectionModel().clearAndSelect(index);
        updating = false;
        if (scroll || moved) {
            list.scrollTo(Math.max(0, index - 1));
        }
    }
}
