package dev.counterfoil.desktop.history;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.InvalidInputException;
import java.util.Optional;
import javafx.animation.PauseTransition;
import javafx.scene.control.Label;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import javafx.scene.control.ToggleButton;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** The selected counter's history, newest first, with search and filters. */
public final class HistoryTab extends VBox {
    private static final ScreenTexts TEXT = EntryTexts.TEXT;

    /** How many later entries show above one that is jumped to. */
    private static final int CONTEXT = 3;

    private final BookSession session;
    private final HistoryPages pages;
    private final TableView<HistoryRow> table;
    private final TextField search = Ui.grow(Ui.search("history-search", TEXT.get("search")));
    private final ToggleButton filtering =
            Ui.named("filters", Ui.whole(new ToggleButton(TEXT.get("filter"), Ui.icon(Feather.FILTER))));
    private final PauseTransition typing = new PauseTransition(Duration.millis(200));
    private final Label jumped = Ui.grow(Ui.wrapped(""));

    private @Nullable FilterBar filters;
    private String counter = "";

    public HistoryTab(BookSession session) {
        this.session = session;
        pages = new HistoryPages(session);
        table = pages.table();

        table.getSelectionModel()
                .selectedItemProperty()
                .addListener(
                        (item, before, now) -> session.selectedRowProperty().set(getScene() == null ? null : now));
        typing.setOnFinished(paused -> applyFilter());
        search.textProperty().addListener((text, before, after) -> typing.playFromStart());
        search.setMinWidth(80);
        search.addEventFilter(KeyEvent.KEY_PRESSED, this::pressedInSearch);
        filtering.selectedProperty().addListener((selected, before, on) -> showFilters(on));
        HBox tools = Ui.row(search, filtering, session.button("void"), session.button("export"));
        HBox jump = Ui.styled(
                Ui.row(jumped, Ui.styled(Ui.button("newest", TEXT.get("newest"), this::showNewest), Styles.SMALL)),
                "banner",
                Styles.ACCENT);
        Label problem = Ui.message("history-problem", "banner", Styles.DANGER);
        problem.textProperty().bind(pages.problemProperty());
        getStyleClass().add("tab-page");
        getChildren()
                .addAll(tools, Ui.showWhen(jump, jumped.textProperty().isNotEmpty()), problem, pages.progress(), table);
        session.historyFilter().addListener((filter, before, now) -> showNewest());
        session.problemProperty().addListener((lost, before, now) -> {
            if (now == null && !problem.getText().isEmpty()) {
                pages.reload();
            }
        });
        // Also while hidden: no action may reach a row of the counter that was shown before.
        session.counterProperty().addListener((selected, before, now) -> {
            if (now == null || !now.name().equals(counter)) {
                table.getSelectionModel().clearSelection();
            }
        });
        sceneProperty()
                .addListener((scene, before, now) -> session.selectedRowProperty()
                        .set(now == null ? null : table.getSelectionModel().getSelectedItem()));
        session.follow(this, this::show);
    }

    public void focusSearch() {
        search.requestFocus();
        search.selectAll();
    }

    /** Shows and selects the entry at a position or, if it is missing, the one after the gap. */
    public void jumpTo(long position) {
        clearFilter();
        jumped.setText(TEXT.get("jumped", position));
        pages.begin(position + CONTEXT + 1);
        pages.whenRead(() -> {
            table.getItems().stream()
                    .filter(row -> row.entry().position() >= position)
                    .reduce((later, earlier) -> earlier)
                    .ifPresentOrElse(table.getSelectionModel()::select, table.getSelectionModel()::selectFirst);
            table.requestFocus();
        });
    }

    private void show(Counter now) {
        if (now.name().equals(counter)) {
            pages.reload();
            return;
        }
        counter = now.name();
        clearFilter();
        showNewest();
    }

    private void showNewest() {
        jumped.setText("");
        pages.begin(Long.MAX_VALUE);
    }

    private void clearFilter() {
        search.clear();
        filtering.setSelected(false);
        applyFilter();
    }

    private void showFilters(boolean on) {
        if (filters == null) {
            filters = Ui.showWhen(new FilterBar(typing::playFromStart), filtering.selectedProperty());
            getChildren().add(1, filters);
        }
        if (on) {
            filters.prepareFor(session.counter());
        } else {
            filters.clear();
            applyFilter();
        }
    }

    private void applyFilter() {
        typing.stop();
        findTypedFilter()
                .filter(typed -> !typed.equals(session.historyFilter().get()))
                .ifPresent(session.historyFilter()::set);
    }

    /** Returns the filter that the controls describe, unless one of them shows an error. */
    private Optional<Filter> findTypedFilter() {
        try {
            Filter searched = Filter.ALL.withSearch(search.getText());
            return session.findCounter()
                    .map(shown -> filters == null ? searched : filters.narrow(searched, shown.settings()));
        } catch (InvalidInputException e) {
            session.notice(session.window().explain(e));
            return Optional.empty();
        } catch (Field.Invalid e) {
            return Optional.empty();
        }
    }

    private void pressedInSearch(KeyEvent key) {
        if (key.getCode() == KeyCode.DOWN || key.getCode() == KeyCode.ENTER) {
            key.consume();
            applyFilter();
            table.requestFocus();
            pages.whenRead(table.getSelectionModel()::selectFirst);
        }
    }
}
