package dev.counterfoil.desktop.inspect;

import static dev.counterfoil.desktop.inspect.Overview.TEXT;

import atlantafx.base.theme.Styles;
import atlantafx.base.theme.Tweaks;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.inspect.Standing;
import dev.counterfoil.model.Problem;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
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
                        column("state", Standing.BY_STATE, StandingsTable::badge),
                        text("counter", Standing::name),
                        text("fills", row -> String.join(", ", row.columns())),
                        text("type", Standing::type),
                        right(column("highest", by(Standing::highest), row -> figure(row.highest()))),
                        right(column(
                                "next",
                                by(StandingsTable::nextValue).thenComparing(by(Standing::next)),
                                StandingsTable::next)),
                        column("used", by(Standing::used), StandingsTable::bar),
                        column(
                                "runs-out",
                                Comparator.comparing(
                                        Standing::runsOut, Comparator.nullsLast(Comparator.naturalOrder())),
                                row -> Formats.date(row.runsOut()))));
        return table;
    }

    /** Gives each column but those of the names the width that its texts need. */
    static void fit(TableView<Standing> table, List<Standing> rows) {
        List<TableColumn<Standing, ?>> columns = table.getColumns();
        TextWidths.fit(
                columns.get(0), rows.stream().map(Standing::state).distinct().map(ScreenTexts::say), 200);
        TextWidths.fit(
                columns.get(3),
                rows.stream().flatMap(row -> Stream.ofNullable(row.type())).distinct(),
                130);
        TextWidths.fit(columns.get(4), rows.stream().map(row -> figure(row.highest())), 220);
        TextWidths.fit(columns.get(5), rows.stream().map(StandingsTable::next), 220);
        TextWidths.fit(columns.get(6), Stream.of("000 000 000"), 130);
        TextWidths.fit(columns.get(7), rows.stream().map(row -> Formats.date(row.runsOut())), 130);
    }

    private static String next(Standing row) {
        return row.own() != null ? Objects.toString(row.next(), "") : figure(nextValue(row));
    }

    private static <T extends Comparable<? super T>> Comparator<Standing> by(Function<Standing, @Nullable T> value) {
        return Comparator.comparing(value, Comparator.nullsFirst(Comparator.naturalOrder()));
    }

    private static @Nullable BigInteger nextValue(Standing row) {
        String next = row.next();
        return row.own() != null || next == null ? null : new BigInteger(next);
    }

    private static String figure(@Nullable BigInteger value) {
        return value == null ? "" : String.format("%,d", value);
    }

    private static TableColumn<Standing, Standing> text(String id, Function<Standing, @Nullable String> text) {
        return column(
                id,
                Comparator.comparing(row -> Objects.toString(text.apply(row), ""), String.CASE_INSENSITIVE_ORDER),
                text::apply);
    }

    /** A column whose cells show a text or a node. */
    private static TableColumn<Standing, Standing> column(
            String id, Comparator<Standing> order, Function<Standing, @Nullable Object> shown) {
        TableColumn<Standing, Standing> column = new TableColumn<>(TEXT.get("column." + id));
        column.setId("by-" + id);
        column.setMinWidth(id.equals("counter") ? 150 : 100);
        column.setPrefWidth(250);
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
