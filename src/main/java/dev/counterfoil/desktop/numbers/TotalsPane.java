package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Tweaks;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.report.NumberListFile;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberList;
import java.math.BigDecimal;
import java.time.YearMonth;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.chart.BarChart;
import javafx.scene.chart.CategoryAxis;
import javafx.scene.chart.NumberAxis;
import javafx.scene.chart.XYChart;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableView;
import javafx.scene.control.ToggleButton;
import javafx.scene.layout.HBox;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** What the list adds up to by customer or by month, as a table and a chart. It takes the place of the rows. */
final class TotalsPane extends HBox {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;
    private static final int MOST_BARS = 12;
    private static final double THICKEST_BAR = 48;
    private static final double AXIS_HEIGHT = 64;

    /** What is added up by, or null while the rows are shown. */
    final ObjectProperty<Filter.@Nullable Grouping> grouping = new SimpleObjectProperty<>();

    private final TableView<NumberList.Group> table = Ui.table("groups", TEXT.get("totals"));
    private final Map<Filter.Grouping, ToggleButton> choices = new EnumMap<>(Filter.Grouping.class);
    private final VBox chart = Ui.grow(Ui.named("totals-chart", new VBox()));

    TotalsPane() {
        super(12);
        HBox row = Ui.styled(Ui.row(), "list-tools");
        for (Filter.Grouping by : Filter.Grouping.values()) {
            ToggleButton choice = Ui.named("group-" + by.name().toLowerCase(Locale.ROOT), new ToggleButton());
            choice.setOnAction(event -> {
                grouping.set(by);
                choice.setSelected(true);
            });
            grouping.addListener((chosen, before, now) -> choice.setSelected(now == by));
            choices.put(by, choice);
            row.getChildren().add(choice);
        }
        table.setFixedCellSize(24);
        table.setMinHeight(0);
        table.setPlaceholder(Ui.label(TEXT.get("no-match"), "muted"));
        table.setPrefWidth(560);
        chart.setPrefWidth(440);
        chart.setMinSize(0, 0);
        getStyleClass().add("totals-pane");
        setMinHeight(0);
        getChildren().addAll(Ui.grow(new VBox(4, row, table)), chart);
        Ui.grow(Ui.showWhen(this, grouping.isNotNull()));
    }

    void show(NumberList list) {
        List<Column> amounts = list.settings().shownAmounts();
        choices.forEach((by, choice) -> choice.setText(ScreenTexts.say(
                by == Filter.Grouping.MONTH
                        ? Message.of("list.month")
                        : list.settings().referenceTitle())));
        boolean byMonth = list.query().grouping() == Filter.Grouping.MONTH;
        Function<NumberList.Group, String> name =
                group -> byMonth && !group.name().isEmpty()
                        ? DateTimeFormatter.ofPattern("LLL uuuu").format(YearMonth.parse(group.name()))
                        : NumberListFile.groupName(group);
        TableColumn<NumberList.Group, ?> count =
                Ui.numberColumn(TEXT.get("table"), group -> group.totals().numbers());
        table.getColumns().setAll(List.of(Ui.column(ScreenTexts.say(NumberListFile.groupTitle(list)), name), count));
        TextWidths.fit(count, Stream.of(Formats.count(list.totals().numbers())), 220);
        for (Column column : amounts) {
            TableColumn<NumberList.Group, String> sums = Ui.column(
                    column.title(), group -> ValueTexts.amount(group.totals().sumOf(column)));
            sums.getStyleClass().add(Tweaks.ALIGN_RIGHT);
            table.getColumns().add(sums);
            Stream<String> stored = list.groups().stream()
                    .map(group -> group.totals().sumOf(column).toPlainString());
            TextWidths.fit(sums, TextWidths.longest(stored).map(sum -> ValueTexts.shown(column, sum)), 220);
        }
        table.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        table.getColumns().get(0).setMinWidth(140);
        // The sum, or else the last amount, is what an office means by its total.
        Optional<Column> charted = amounts.stream()
                .filter(column -> column.rule() instanceof ColumnRule.Sum)
                .reduce((one, later) -> later)
                .or(() -> amounts.stream().reduce((one, later) -> later));
        Function<NumberList.Group, BigDecimal> size = group -> charted.map(group.totals()::sumOf)
                .orElse(BigDecimal.valueOf(group.totals().numbers()));
        List<NumberList.Group> ranked = list.groups().stream()
                .sorted(
                        byMonth
                                ? Comparator.comparing(NumberList.Group::name).reversed()
                                : Comparator.comparing(size).reversed())
                .toList();
        table.getItems().setAll(ranked);
        chart.getChildren().setAll(bars(charted.map(Column::title).orElse(TEXT.get("table")), ranked, name, size));
    }

    /** Charts the first rows of the table, in its order. */
    private static BarChart<Number, String> bars(
            String title,
            List<NumberList.Group> groups,
            Function<NumberList.Group, String> name,
            Function<NumberList.Group, BigDecimal> size) {
        NumberAxis sizes = new NumberAxis();
        sizes.setMinorTickVisible(false);
        sizes.setLabel(title);
        // There is no half a number.
        sizes.setTickLabelFormatter(
                Ui.titles(tick -> tick.doubleValue() % 1 == 0 ? Formats.count(tick.longValue()) : ""));
        BarChart<Number, String> chart = Ui.grow(new BarChart<>(sizes, new CategoryAxis()));
        chart.setAnimated(false);
        chart.setLegendVisible(false);
        chart.setHorizontalGridLinesVisible(false);
        chart.setBarGap(0);
        chart.setCategoryGap(4);
        chart.setMinSize(0, 0);
        chart.setAccessibleText(title);
        XYChart.Series<Number, String> series = new XYChart.Series<>();
        for (NumberList.Group group : groups.subList(0, Math.min(MOST_BARS, groups.size()))) {
            // Two long names that are cut alike must stay two bars.
            String label = name.apply(group).replaceFirst("(.{24}).{2,}", "$1…")
                    + "\u200B".repeat(series.getData().size());
            series.getData().add(0, new XYChart.Data<>(size.apply(group), label));
        }
        chart.getData().add(series);
        chart.setMaxHeight(AXIS_HEIGHT + THICKEST_BAR * series.getData().size());
        return chart;
    }
}
