package dev.counterfoil.desktop.history;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.values.EntryWords;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.InvalidationListener;
import javafx.scene.control.Label;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.KeyCode;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** The table of entries. It asks for more when its last rows come into view. */
final class HistoryTable {
    private static final ScreenTexts TEXT = EntryTexts.TEXT;
    private static final int ROWS_AHEAD = 20;
    private static final int LEAST_SUBJECT = 100;
    private static final int SCROLL_BAR = 16;

    private HistoryTable() {}

    static TableView<HistoryRow> build(BookSession session, Runnable nearEnd) {
        TableView<HistoryRow> table = Ui.table("history", TEXT.get("table"));
        table.setFixedCellSize(32);
        table.setMinHeight(0);

        table.setRowFactory(view -> row(session, nearEnd));
        table.addEventFilter(KeyEvent.KEY_PRESSED, key -> {
            if (key.getCode() == KeyCode.ENTER) {
                key.consume();
                session.run("details");
            }
        });
        session.offerOn(table, List.of("details", "copy", "void", "correct", "reinstate"));
        addColumns(table, session);
        return table;
    }

    /** Each column is as wide as its texts, and the subject takes what is left. */
    private static void addColumns(TableView<HistoryRow> table, BookSession session) {
        TableColumn<HistoryRow, String> number = fitted(table, "column.number", EntryTexts::number, 360);
        number.getStyleClass().add("number-column");
        fitted(table, "column.date", row -> Formats.date(row.entry().date()), 130);
        TableColumn<HistoryRow, String> subject = Ui.column(
                TEXT.get("column.subject"),
                row -> ScreenTexts.say(EntryWords.subject(row, EntryTexts.columns(session), Formats::period)));
        subject.setResizable(false);
        table.getColumns().add(subject);
        fitted(
                table,
                "column.person",
                row -> Objects.requireNonNullElse(
                        row.entry().login(), row.entry().actor()),
                150);
        TableColumn<HistoryRow, String> when =
                fitted(table, "column.when", row -> Formats.recent(row.entry().at()), 130);
        when.visibleProperty().bind(table.widthProperty().greaterThan(760));
        fitted(table, "column.status", EntryTexts::status, 220).setCellFactory(column -> new StatusCell());

        table.setColumnResizePolicy(TableView.UNCONSTRAINED_RESIZE_POLICY);
        InvalidationListener share = changed -> subject.setPrefWidth(Math.max(
                LEAST_SUBJECT,
                table.getWidth()
                        - SCROLL_BAR
                        - table.getVisibleLeafColumns().stream()
                                .filter(column -> !column.equals(subject))
                                .mapToDouble(TableColumn::getPrefWidth)
                                .sum()));
        table.getItems().addListener(share);
        table.getVisibleLeafColumns().addListener(share);
        table.widthProperty().addListener((width, before, now) -> share.invalidated(width));
    }

    private static TableColumn<HistoryRow, String> fitted(
            TableView<HistoryRow> table, String heading, Function<HistoryRow, String> text, double most) {
        TableColumn<HistoryRow, String> column = Ui.column(TEXT.get(heading), text);
        table.getColumns().add(column);
        table.getItems().addListener((InvalidationListener)
                changed -> TextWidths.fit(column, table.getItems().stream().map(text), most));
        return column;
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
