package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.model.Problem;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.ProgressBar;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.layout.HBox;
import org.jspecify.annotations.Nullable;

/** The columns of the admin's table. */
final class StandingsTable {
    private static final int ROW_HEIGHT = 24;

    private StandingsTable() {}

    static TableView<Standing> create() {
        TableView<Standing> table = Ui.styled(Ui.table("standings", TEXT.get("title")), "standings");
        table.setFixedCellSize(ROW_HEIGHT);
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        table.getColumns()
                .addAll(List.of(
                        column("state", 135, by(Standing::urgency), StandingsTable::badge),
                        text("counter", 260, Standing::name),
                        text("fills", 240, row -> String.join(", ", row.columns())),
                        text("type", 90, Standing::type),
                        right(column("highest", 125, by(Standing::highest), row -> figure(row.highest()))),
                        right(column(
                                "next",
                                125,
                                by(StandingsTable::nextValue).thenComparing(by(Standing::next)),
                                row -> row.own() != null ? row.next() : figure(nextValue(row)))),
                        column("used", 120, by(Standing::used), StandingsTable::bar),
                        column(
                                "runs-out",
                                105,
                                Comparator.comparing(
                                        Standing::runsOut, Comparator.nullsLast(Comparator.naturalOrder())),
                                row -> Formats.date(row.runsOut()))));
        return table;
    }

    private static <T extends Comparable<? super T>> Comparator<Standing> by(Function<Standing, @Nullable T> value) {
        return Comparator.comparing(value, Comparator.nullsFirst(Comparator.naturalOrder()));
    }

    private static @Nullable BigInteger nextValue(Standing row) {
        String next = row.next();
        return row.own() != null || next == null ? null : new BigInteger(next);
    }

    static String figure(@Nullable BigInteger value) {
        return value == null ? "" : String.format("%,d", value);
    }

    private static TableColumn<Standing, Standing> text(
            String id, int width, Function<Standing, @Nullable String> text) {
        return column(
                id,
                width,
                Comparator.comparing(row -> Objects.toString(text.apply(row), ""), String.CASE_INSENSITIVE_ORDER),
                text::apply);
    }

    /** A column whose cells show a text or a node. */
    private static TableColumn<Standing, Standing> column(
            String id, int width, Comparator<Standing> order, Function<Standing, @Nullable Object> shown) {
        TableColumn<Standing, Standing> column = new TableColumn<>(TEXT.get("column." + id));
        column.setId("by-" + id);
        column.setPrefWidth(width);
        column.setReorderable(false);
        column.setComparator(order);
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setCellFactory(unused -> new TableCell<>() {
            @Override
            protected void updateItem(@Nullable Standing row, boolean empty) {
                super.updateItem(row, empty);
                Object content = row == null || empty ? null : shown.apply(row);
                setText(content instanceof String text ? text : null);
                setGraphic(content instanceof Node node ? node : null);
                setAccessibleText(content instanceof Node node ? node.getAccessibleText() : null);
            }
        });
        return column;
    }

    static Label badge(Standing row) {
        Label badge = Ui.label(
                ScreenTexts.say(row.state()),
                "badge",
                row.findWorst().map(StandingsTable::style).orElse(row.ignored() ? "neutral" : Styles.SUCCESS));
        badge.setAccessibleText(badge.getText());
        return badge;
    }

    static String style(Problem problem) {
        return switch (problem.severity()) {
            case CRITICAL -> Styles.DANGER;
            case WARNING -> Styles.WARNING;
            case NOTE -> "neutral";
        };
    }

    private static @Nullable Node bar(Standing row) {
        Double used = row.used();
        if (used == null) {
            return null;
        }
        ProgressBar bar = Ui.grow(Ui.styled(new ProgressBar(used), Styles.SMALL));
        bar.setMinWidth(0);
        bar.setMaxWidth(Double.MAX_VALUE);
        Label percent = Ui.styled(new Label(TEXT.get("percent", (int) (used * 100))), "percent");
        HBox both = Ui.row(bar, percent);
        both.setAccessibleText(percent.getText());
        return both;
    }

    private static TableColumn<Standing, Standing> right(TableColumn<Standing, Standing> column) {
        column.getStyleClass().add(Tweaks.ALIGN_RIGHT);
        return column;
    }
}
