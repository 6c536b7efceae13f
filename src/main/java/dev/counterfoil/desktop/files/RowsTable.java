package dev.counterfoil.desktop.files;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.FilePreview;
import dev.counterfoil.exchange.table.Cell;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Column;
import java.text.DecimalFormatSymbols;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiConsumer;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.layout.Region;
import javafx.scene.layout.VBox;
import org.jspecify.annotations.Nullable;

/** A file's first rows, with each column's role in a list above it, and with problems marked in their rows. */
final class RowsTable {
    /**
     * What is to be said about a row.
     *
     * @param text a few words
     * @param stops whether it stands in the way, or only tells what becomes of the row
     */
    record Mark(String text, boolean stops) {}

    private static final double CHARACTER_WIDTH = 8.3;
    private static final int ARROW_WIDTH = 32;
    private static final int ROW_HEIGHT = 26;
    /** That of the headings, and of a scroll bar. */
    private static final int FRAME_HEIGHT = 86;

    private static final int ROWS_SHOWN = 6;
    /** With more columns than these, the ones that have a role come first, so that they are in sight. */
    private static final int COLUMNS_SHOWN = 6;

    /** A dot in any other figure comes from the cell's format, as in RE.001. */
    private static final Pattern FRACTION = Pattern.compile("-?\\d+\\.\\d+");

    private final TableView<Row> table = Ui.named("file-rows", Ui.styled(new TableView<>(), Styles.DENSE, "file-rows"));
    private final TableColumn<Row, String> remarks;
    private final List<Optional<ColumnRole>> offered;
    private final BiConsumer<Integer, Optional<ColumnRole>> onChoice;
    private final Map<Integer, ComboBox<Optional<ColumnRole>>> choices = new HashMap<>();
    private Map<Row.Place, Mark> marks = Map.of();
    private List<String> headings = List.of();
    private Set<Integer> kept = Set.of();
    private boolean filling;

    /** Makes the table. {@code onChoice} hears of each column to which the user gives a role, or none. */
    RowsTable(List<ColumnRole> roles, BiConsumer<Integer, Optional<ColumnRole>> onChoice) {
        this.offered = Ui.noneOr(roles);
        this.onChoice = onChoice;
        TableColumn<Row, String> number =
                Ui.numberColumn(FileView.TEXT.get("row"), row -> row.place().row());
        number.setPrefWidth(60);
        remarks = Ui.column(
                FileView.TEXT.get("remark"),
                row -> findMark(row).map(Mark::text).orElse(""));
        table.getColumns().addAll(List.of(number, remarks));
        table.setAccessibleText(FileView.TEXT.get("rows"));
        table.setFixedCellSize(ROW_HEIGHT);
        table.setMinHeight(Region.USE_PREF_SIZE);
        table.setPlaceholder(new Label());
        table.setRowFactory(unused -> new TableRow<>() {
            @Override
            protected void updateItem(@Nullable Row row, boolean empty) {
                super.updateItem(row, empty);
                Optional<Mark> mark = row == null ? Optional.empty() : findMark(row);
                Ui.mark(this, "stops", mark.filter(Mark::stops).isPresent());
                Ui.mark(this, "fallen", mark.filter(each -> !each.stops).isPresent());
            }
        });
    }

    Node node() {
        return table;
    }

    private Optional<Mark> findMark(Row row) {
        return Optional.ofNullable(marks.get(row.place()));
    }

    /** Says which columns are brought along though they have no role, from the next time that a file is shown. */
    void keep(Set<Integer> columns) {
        kept = columns;
    }

    void show(FilePreview file, Map<Row.Place, Mark> marks) {
        this.marks = marks;
        filling = true;
        if (!file.headings().equals(headings)) {
            headings = file.headings();
            choices.clear();
            table.getColumns().remove(2, table.getColumns().size());
            table.getColumns()
                    .addAll(IntStream.range(0, headings.size())
                            .boxed()
                            .sorted(Comparator.comparing(index -> headings.size() > COLUMNS_SHOWN
                                    && !file.roles().containsValue(index)))
                            .map(index -> column(file, index))
                            .toList());
        }
        choices.forEach((index, choice) -> {
            Optional<ColumnRole> role = offered.stream()
                    .flatMap(Optional::stream)
                    .filter(each -> index.equals(file.roles().get(each)))
                    .findFirst();
            choice.setConverter(Ui.titles(each -> title(each, kept.contains(index))));
            // The list asks for a title only when its value changes.
            choice.setValue(null);
            choice.setValue(role);
            Ui.mark(choice, "has-role", role.isPresent() || kept.contains(index));
        });
        filling = false;
        table.getItems().setAll(file.rows());
        table.setPrefHeight(FRAME_HEIGHT + Math.min(ROWS_SHOWN, file.rows().size()) * ROW_HEIGHT);
        table.refresh();
        int longest = file.rows().stream()
                .flatMap(row -> findMark(row).stream())
                .mapToInt(mark -> mark.text.length())
                .max()
                .orElse(0);
        remarks.setVisible(longest > 0);
        remarks.setPrefWidth(width(longest, 80));
        IntStream.range(0, file.rows().size())
                .filter(index ->
                        findMark(file.rows().get(index)).filter(Mark::stops).isPresent())
                .findFirst()
                .ifPresent(this::scrollTo);
    }

    private void scrollTo(int index) {
        // A table that has not been laid out does not know yet how many rows it shows.
        if (table.getScene() != null) {
            table.getScene().getRoot().applyCss();
            table.getScene().getRoot().layout();
        }
        table.scrollTo(Math.max(0, index - 2));
    }

    private TableColumn<Row, String> column(FilePreview file, int index) {
        String heading = file.headings().get(index);
        ComboBox<Optional<ColumnRole>> choice =
                Ui.named("role-" + (index + 1), Ui.choice(offered, role -> title(role, false)));
        choice.getStyleClass().add(Styles.SMALL);
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setAccessibleText(FileView.TEXT.get("role.of", heading));
        choice.valueProperty().addListener((property, before, now) -> {
            if (!filling) {
                onChoice.accept(index, now);
            }
        });
        choices.put(index, choice);
        TableColumn<Row, String> column = Ui.column("", row -> shown(row.cell(index)));
        column.setGraphic(Ui.styled(new VBox(choice, Ui.label(heading)), "file-heading"));
        column.setPrefWidth(width(
                file.rows().stream()
                        .mapToInt(row -> row.cell(index).text().length())
                        .reduce(heading.length() + 2, Math::max),
                ARROW_WIDTH
                        + TextWidths.ofCell(
                                offered.stream().flatMap(role -> Stream.of(title(role, false), title(role, true))))));
        return column;
    }

    /** A workbook stores dates and figures in one form everywhere; its user knows them in their own. */
    private static String shown(Cell cell) {
        if (cell.number() == null) {
            return cell.text().replaceAll("\\s+", " ");
        }
        return Column.findDate(cell.text())
                .map(Formats::date)
                .orElseGet(() -> FRACTION.matcher(cell.text()).matches()
                        ? cell.text()
                                .replace('.', DecimalFormatSymbols.getInstance().getDecimalSeparator())
                        : cell.text());
    }

    private static String title(Optional<ColumnRole> role, boolean kept) {
        return role.map(each -> FileView.TEXT.word("role", each))
                .orElse(FileView.TEXT.get(kept ? "role.kept" : "role.none"));
    }

    private static double width(int characters, double least) {
        return Math.max(least, Math.min(220, characters * CHARACTER_WIDTH + 24));
    }
}
