package dev.counterfoil.desktop.numbers;

import atlantafx.base.theme.Tweaks;
import dev.counterfoil.desktop.columns.ValueTexts;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.TextWidths;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.report.NumberListFile;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.View;
import java.time.LocalDate;
import java.util.Collection;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.BiPredicate;
import java.util.function.Function;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import javafx.beans.InvalidationListener;
import javafx.beans.property.ReadOnlyObjectWrapper;
import javafx.scene.Node;
import javafx.scene.control.Label;
import javafx.scene.control.SelectionMode;
import javafx.scene.control.TableCell;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableRow;
import javafx.scene.control.TableView;
import javafx.scene.input.MouseEvent;
import javafx.scene.layout.StackPane;
import org.jspecify.annotations.Nullable;

/** The rows of the list under headings that sort. */
final class NumbersTable {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;
    private static final int ROW_HEIGHT = 24;
    private static final double LEAST_REFERENCE = 140;
    private static final double USUAL_REFERENCE = 260;

    final TableView<Allocation> view = Ui.table("numbers", TEXT.get("table"));

    /** The table, and over it any field in which a value is being typed. */
    final StackPane layer = Ui.grow(new StackPane(view));

    final SidewaysScroll sideways = new SidewaysScroll(view);

    private final BookSession session;
    private final CellEditing editing;
    private final TableColumn<Allocation, Allocation> number =
            column(TEXT.get("column.number"), NumberOrder.By.NUMBER, null);
    private final TableColumn<Allocation, Allocation> date = column(TEXT.get("column.date"), NumberOrder.By.DATE, null);
    private final TableColumn<Allocation, Allocation> reference =
            column(TEXT.get("column.reference"), NumberOrder.By.REFERENCE, null);
    private final TableColumn<Allocation, Allocation> person =
            column(TEXT.get("column.person"), NumberOrder.By.PERSON, null);
    private final Map<Column, TableColumn<Allocation, Allocation>> own = new LinkedHashMap<>();
    private NumberReads.@Nullable Shown heldBack;
    private boolean replacing;
    private double referenceNeeds = LEAST_REFERENCE;

    /** Tells which of a row's dates has passed, by the counter's views of what is overdue. */
    private BiPredicate<Allocation, Column> overdue = (row, column) -> false;

    NumbersTable(BookSession session, Runnable onSort) {
        this.session = session;
        editing = new CellEditing(session, layer, view, own, this::release);
        layer.setMinHeight(0);
        view.setColumnResizePolicy(TableView.CONSTRAINED_RESIZE_POLICY_ALL_COLUMNS);
        editing.cursor.addListener((cursor, before, now) -> {
            if (now != null || !view.isPressed()) {
                sideways.scrollTo(own.get(now));
            }
        });
        view.setFixedCellSize(ROW_HEIGHT);
        view.setMinHeight(0);
        view.getSelectionModel().setSelectionMode(SelectionMode.MULTIPLE);
        view.getSelectionModel().getSelectedIndices().addListener((InvalidationListener) changed -> tellSelection());
        number.setCellFactory(column -> new TextCell(NumberListFile::numbers));
        number.getStyleClass().add("number-column");
        date.setCellFactory(column -> new TextCell(row -> Formats.date(row.date())));
        reference.setCellFactory(column -> new ReferenceCell());
        reference.setMinWidth(LEAST_REFERENCE);
        reference.setPrefWidth(USUAL_REFERENCE);
        person.setCellFactory(column -> new TextCell(Allocation::person));
        view.setRowFactory(table -> row());
        view.setSortPolicy(table -> {
            onSort.run();
            return true;
        });
        view.widthProperty().addListener((width, before, now) -> shareWidth());
        session.offerOn(view, StoryBar.ACTIONS);
    }

    /** Returns the strips that keep typed values in sight which are not saved. */
    Node unsaved() {
        return editing.writes.unsaved;
    }

    @Nullable
    Column cursor() {
        return editing.cursor.get();
    }

    /** Follows a counter whose columns stay the same. */
    void follow(Counter counter) {
        reference.setText(ScreenTexts.say(counter.settings().referenceTitle()));
        overdue = (row, column) -> false;
        for (View each : counter.settings().views()) {
            Filter filter = each.filter(counter.settings());
            Predicate<Allocation> passes = filter.on(counter.today());
            filter.findOverdue()
                    .ifPresent(due -> overdue = overdue.or((row, column) -> column.equals(due) && passes.test(row)));
        }
    }

    NumberOrder order() {
        return view.getSortOrder().stream()
                .findFirst()
                .map(column -> {
                    NumberOrder rising = (NumberOrder) column.getUserData();
                    return new NumberOrder(
                            rising.by(), rising.column(), column.getSortType() == TableColumn.SortType.DESCENDING);
                })
                .orElse(NumberOrder.HIGHEST_FIRST);
    }

    /** Empties the table, and gives it a counter's columns. */
    void begin(Settings counter) {

        view.getSortOrder().clear();
        own.clear();
        for (Column column : counter.shownColumns()) {
            TableColumn<Allocation, Allocation> shown = column(column.title(), NumberOrder.By.COLUMN, column);
            shown.setCellFactory(unused -> new ValueCell(column, editing, row -> overdue.test(row, column)));

            if (column.type() == Column.Type.AMOUNT) {
                shown.getStyleClass().add(Tweaks.ALIGN_RIGHT);
            }
            own.put(column, shown);
        }
        view.getColumns()
                .setAll(Stream.of(List.of(number, reference, date), own.values(), List.of(person))
                        .flatMap(Collection::stream)
                        .toList());
        editing.begin(counter);
        show(NumberReads.Shown.NOTHING);
    }

    /** Shows other rows, and keeps the selection on its numbers. While the clerk is at work in a row, nothing moves. */
    void show(NumberReads.Shown shown) {
        heldBack = editing.holdsBack(shown.rows()) ? shown : null;
        if (heldBack != null) {
            return;
        }
        List<Allocation> rows = shown.rows();
        editing.caughtUp(rows, shown.list() == null ? 0 : shown.list().entries());
        Set<List<Long>> selected = view.getSelectionModel().getSelectedItems().stream()
                .map(NumbersTable::identity)
                .collect(Collectors.toSet());
        int[] again = selected.isEmpty()
                ? new int[0]
                : IntStream.range(0, rows.size())
                        .filter(i -> selected.contains(identity(rows.get(i))))
                        .toArray();
        replacing = true;
        view.getSelectionModel().clearSelection();
        view.getItems().setAll(rows);
        if (again.length > 0) {
            view.getSelectionModel().selectIndices(again[0], again);
        }
        replacing = false;
        tellSelection();
        fitColumns(rows);
    }

    /** Not at once, since the selection that ends the work in a row may still be changing. */
    private void release() {
        if (heldBack != null) {
            session.background().afterPaint(() -> Optional.ofNullable(heldBack).ifPresent(this::show));
        }
    }

    private static List<Long> identity(Allocation row) {
        return List.of(row.entry(), row.value());
    }

    private void tellSelection() {
        if (!replacing) {
            List<Allocation> rows = view.getItems();
            session.selectedNumbers()
                    .set(view.getSelectionModel().getSelectedIndices().stream()
                            .filter(i -> i >= 0 && i < rows.size())
                            .map(rows::get)
                            .toList());
        }
    }

    private void fitColumns(List<Allocation> rows) {
        List<Allocation> some = IntStream.range(0, rows.size())
                .filter(i -> i < 500 || i >= rows.size() - 100 || rows.get(i).count() > 1)
                .mapToObj(rows::get)
                .toList();
        String anyDate = Formats.date(LocalDate.of(2000, 10, 20));
        TextWidths.fit(number, some.stream().map(NumberListFile::numbers), 420);
        referenceNeeds = Math.max(
                LEAST_REFERENCE,
                Math.min(
                        USUAL_REFERENCE,
                        TextWidths.ofCell(some.stream().flatMap(row -> Stream.ofNullable(row.reference())))));
        TextWidths.fit(date, Stream.of(anyDate), 160);
        TextWidths.fit(person, some.stream().map(Allocation::person), 190);
        own.forEach((column, shown) -> TextWidths.fit(
                shown,
                Stream.concat(
                        TextWidths.longest(some.stream().flatMap(row -> Stream.ofNullable(row.valueOf(column))))
                                .map(value -> ValueTexts.shown(column, value)),
                        // Room to type in, also while the column is empty.
                        Stream.of(
                                column.type() == Column.Type.TICK
                                        ? ""
                                        : column.type() == Column.Type.DATE ? anyDate + "00" : anyDate)),
                200));
        shareWidth();
    }

    /** The reference takes what is left. Where too little is, the person goes first, and then the columns after the reference scroll. */
    private void shareWidth() {
        List<TableColumn<Allocation, Allocation>> scrolling =
                Stream.concat(Stream.of(date), own.values().stream()).toList();
        double room = view.getWidth() - 20 - number.getMinWidth();
        double spare =
                room - scrolling.stream().mapToDouble(TableColumn::getMinWidth).sum();
        person.setVisible(spare > LEAST_REFERENCE + person.getMinWidth() + 60);
        sideways.fit(scrolling, room - (spare >= LEAST_REFERENCE ? LEAST_REFERENCE : referenceNeeds));
    }

    private static TableColumn<Allocation, Allocation> column(String title, NumberOrder.By by, @Nullable Column own) {
        TableColumn<Allocation, Allocation> column = new TableColumn<>(title);
        column.setId("by-" + (own == null ? by.name().toLowerCase(Locale.ROOT) : own.id()));
        column.setCellValueFactory(cell -> new ReadOnlyObjectWrapper<>(cell.getValue()));
        column.setReorderable(false);

        column.setUserData(new NumberOrder(by, own, false));
        return column;
    }

    private TableRow<Allocation> row() {
        TableRow<Allocation> row = new TableRow<>();
        // The cell of an own column, which hears of the click next, takes the cursor again.
        row.addEventFilter(MouseEvent.MOUSE_PRESSED, click -> editing.cursor.set(null));
        row.itemProperty().addListener((item, before, now) -> {
            Ui.mark(row, "fallen", now != null && now.status() == Allocation.Status.VOID);
            Ui.mark(row, "block", now != null && now.status() == Allocation.Status.RESERVED);
        });
        return row;
    }

    private static final class TextCell extends TableCell<Allocation, Allocation> {
        private final Function<Allocation, String> text;

        TextCell(Function<Allocation, String> text) {
            this.text = text;
        }

        @Override
        protected void updateItem(@Nullable Allocation row, boolean empty) {
            super.updateItem(row, empty);
            setText(row == null || empty ? null : text.apply(row));
        }
    }

    /** Shows a void's reason after its struck reference, and the numbers that another was made for or from. */
    private static final class ReferenceCell extends TableCell<Allocation, Allocation> {
        private final Label struck = Ui.label("", "muted", "struck");

        ReferenceCell() {
            struck.maxWidthProperty().bind(widthProperty().multiply(0.45));
            Ui.tooltip(this, () -> Objects.toString(getText(), ""));
        }

        @Override
        protected void updateItem(@Nullable Allocation row, boolean empty) {
            super.updateItem(row, empty);
            setGraphic(null);
            if (row == null || empty) {
                setText(null);
                return;
            }
            setText(
                    switch (row.status()) {
                        case ISSUED, WITHDRAWN ->
                            NumberListFile.links(row)
                                    .map(links ->
                                            Objects.toString(row.reference(), "–") + " · " + ScreenTexts.say(links))
                                    .orElse(row.reference());
                        case VOID -> TEXT.get("row.void", row.why() == null ? "" : ScreenTexts.say(row.why()));
                        case RESERVED -> TEXT.get("row.reserved", row.reference());
                    });
            if (row.status() == Allocation.Status.VOID && row.reference() != null) {
                struck.setText(row.reference());
                setGraphic(struck);
            }
        }
    }
}
