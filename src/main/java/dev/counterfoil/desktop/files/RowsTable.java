package dev.counterfoil.desktop.files;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.reading.FilePreview;
import dev.counterfoil.exchange.table.Row;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.scene.Node;
import javafx.scene.control.ComboBox;
import javafx.scene.control.Label;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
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

    private static final double CHARACTER_WIDTH = 7.5;

    private final TableView<Row> table = Ui.named("file-rows", Ui.styled(new TableView<>(), Styles.DENSE, "file-rows"));
    private final TableColumn<Row, String> remarks;
    private final List<Optional<ColumnRole>> offered;
    private final BiConsumer<Integer, Optional<ColumnRole>> onChoice;
    private final List<ComboBox<Optional<ColumnRole>>> choices = new ArrayList<>();
    private Map<Row.Place, Mark> marks = Map.of();
    private List<String> headings = List.of();
    private boolean filling;

    /** Makes the table. {@code onChoice} hears of each column to which the user gives a role, or none. */
    RowsTable(List<ColumnRole> roles, BiConsumer<Integer, Optional<ColumnRole>> onChoice) {
        this.offered = Stream.concat(
                        Stream.of(Optional.<ColumnRole>empty()), roles.stream().map(Optional::of))
                .toList();
        this.onChoice = onChoice;
        TableColumn<Row, String> number =
                Ui.numberColumn(FileView.TEXT.get("row"), row -> row.place().row());
        number.setPrefWidth(60);
        remarks = Ui.column(
                FileView.TEXT.get("remark"),
                row -> findMark(row).map(Mark::text).orElse(""));
        table.getColumns().addAll(List.of(number, remarks));
        table.setAccessibleText(FileView.TEXT.get("rows"));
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

    void show(FilePreview file, Map<Row.Place, Mark> marks) {
        this.marks = marks;
        filling = true;
        if (!file.headings().equals(headings)) {
            headings = file.headings();
            choices.clear();
            table.getColumns().remove(2, table.getColumns().size());
            table.getColumns()
                    .addAll(IntStream.range(0, headings.size())
                            .mapToObj(index -> column(file, index))
                            .toList());
        }
        for (int index = 0; index < choices.size(); index++) {
            Integer own = index;
            Optional<ColumnRole> role = offered.stream()
                    .flatMap(Optional::stream)
                    .filter(each -> own.equals(file.roles().get(each)))
                    .findFirst();
            choices.get(index).setValue(role);
            Ui.mark(choices.get(index), "has-role", role.isPresent());
        }
        filling = false;
        table.getItems().setAll(file.rows());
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
                .ifPresent(index -> table.scrollTo(Math.max(0, index - 2)));
    }

    private TableColumn<Row, String> column(FilePreview file, int index) {
        String heading = file.headings().get(index);
        ComboBox<Optional<ColumnRole>> choice = Ui.named(
                "role-" + (index + 1),
                Ui.choice(
                        offered,
                        role -> role.map(each -> FileView.TEXT.word("role", each))
                                .orElse(FileView.TEXT.get("role.none"))));
        choice.getStyleClass().add(Styles.SMALL);
        choice.setMaxWidth(Double.MAX_VALUE);
        choice.setAccessibleText(FileView.TEXT.get("role.of", heading));
        choice.valueProperty().addListener((property, before, now) -> {
            if (!filling) {
                onChoice.accept(index, now);
            }
        });
        choices.add(choice);
        TableColumn<Row, String> column =
                Ui.column("", row -> row.cell(index).text().replaceAll("\\s+", " "));
        column.setGraphic(Ui.styled(new VBox(choice, Ui.label(heading)), "file-heading"));
        column.setPrefWidth(width(
                file.rows().stream()
                        .mapToInt(row -> row.cell(index).text().length())
                        .reduce(heading.length(), Math::max),
                124));
        return column;
    }

    private static double width(int characters, int least) {
        return Math.max(least, Math.min(220, characters * CHARACTER_WIDTH + 24));
    }
}
