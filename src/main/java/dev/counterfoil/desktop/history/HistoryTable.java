package dev.counterfoil.desktop.history;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.HistoryRow;
import java.util.Objects;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.scene.control.ContextMenu;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The table of entries. It asks for more when its last rows come into view. */
final class HistoryTable {
    private static final ScreenTexts TEXT = EntryTexts.TEXT;
    private static final int ROWS_AHEAD = 20;

    private HistoryTable() {}

    static TableView<HistoryRow> build(BookSession session, Runnable nearEnd) {
        TableView<HistoryRow> table = Ui.table("history", TEXT.get("table"));
        table.setFixedCellSize(32);
        table.setMinHeight(0);
        TableColumn<HistoryRow, String> status = Ui.column(TEXT.get("column.status"), EntryTexts::status);
        status.setCellFactory(column -> new StatusCell());

        table.setRowFactory(view -> row(session, nearEnd));
        table.addEventHandler(KeyEvent.KEY_PRESSED, key -> {
            if (KeyCombination.valueOf("Shortcut+C").match(key)) {
                session.run("copy");
            }
        });
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                session.run("details");
            }
        });
        table.focusedProperty().addListener((focused, before, now) -> {
            if (now && table.isFocusVisible() && table.getSelectionModel().isEmpty()) {
                table.getSelectionModel().selectFirst();
            }
        });
        ContextMenu menu = new ContextMenu();
        table.setOnContextMenuRequested(request -> {
            menu.getItems()
                    .setAll(Stream.of("details", "copy", "void", "correct", "reinstate")
                            .map(session::action)
                            .filter(action -> action.isAllowed(session))
                            .map(action -> action.menuItem(session))
                            .toList());
            menu.show(table.getScene().getWindow(), request.getScreenX(), request.getScreenY());
        });
        TableColumn<HistoryRow, String> number = Ui.column(TEXT.get("column.number"), EntryTexts::number);
        number.getStyleClass().add("number-column");
        table.getColumns().add(number);
        table.getItems().addListener((InvalidationListener) changed -> {
            TextWidths.fit(number, table.getItems().stream().map(EntryTexts::number), 360);
            TextWidths.fit(status, table.getItems().stream().map(row -> EntryTexts.status(row) + "  "), 220);
        });
        add(
                table,
                Ui.column(
                        TEXT.get("column.date"), row -> Formats.date(row.entry().date())),
                108,
                130);
        add(
                table,
                Ui.column(TEXT.get("column.subject"), row -> EntryTexts.subject(row, EntryTexts.columns(session))),
                270,
                5000);
        add(
                table,
                Ui.column(
                        TEXT.get("column.person"),
                        row -> Objects.requireNonNullElse(
                                row.entry().login(), row.entry().actor())),
                session.database().login() == null ? 90 : 120,
                240);
        TableColumn<HistoryRow, String> when = Ui.column(
                TEXT.get("column.when"), row -> Formats.recent(row.entry().at()));
        table.widthProperty().addListener((width, before, now) -> when.setVisible(now.doubleValue() > 760));
        add(table, when, 108, 130);
        table.getColumns().add(status);
        return table;
    }

    private static void add(
            TableView<HistoryRow> table, TableColumn<HistoryRow, String> column, double width, double most) {
        column.setPrefWidth(width);
        column.setMinWidth(width > 200 ? 60 : width > 100 ? width * 0.92 : 50);
        column.setMaxWidth(most);
        table.getColumns().add(column);
    }

    private static TableRow<HistoryRow> row(BookSession session, Runnable nearEnd) {
        TableRow<HistoryRow> row = new TableRow<>();
        row.itemProperty().addListener((item, before, now) -> {
            Ui.mark(row, "fallen", now != null && EntryTexts.hasFallen(now));
            if (now != null && row.getIndex() >= row.getTableView().getItems().size() - ROWS_AHEAD) {
                nearEnd.run();
            }
        });
        row.setOnMouseClicked(click -> {
            if (click.getClickCount() == 2 && !row.isEmpty()) {
                session.run("details");
            }
        });
        return row;
    }

    private static final class StatusCell extends TableCell<HistoryRow, String> {
        private final Label badge = new Label();

        @Override
        protected void updateItem(@Nullable String status, boolean empty) {
            super.updateItem(status, empty);
            boolean shown = !empty
                    && getIndex() >= 0
                    && getIndex() < getTableView().getItems().size();
            setGraphic(shown ? badge : null);
            setAccessibleText(status);
            if (shown) {
                badge.setText(status);
                badge.getStyleClass()
                        .setAll(
                                "label",
                                "badge",
                                EntryTexts.style(getTableView().getItems().get(getIndex())));
            }
        }

        /** Two rows can have one word and differ in colour. */
        @Override
        protected boolean isItemChanged(String before, String after) {
            return true;
        }
    }
}
