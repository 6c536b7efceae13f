package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.DateSpan;
import dev.counterfoil.model.Filter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.geometry.VPos;
import javafx.scene.control.Button;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.FlowPane;
import javafx.scene.layout.VBox;

/** Narrows the list by an empty column, status, person and dates. */
final class NumberFilters extends FlowPane {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private final Field<ComboBox<Optional<Column>>> empty = columns("empty", TEXT.get("filter.no-column"));
    private final Field<DateField> asOf = new Field<>("numbers-as-of", TEXT.get("filter.as-of"), new DateField());
    private final Field<ComboBox<Optional<Allocation.Status>>> status = new Field<>(
            "numbers-status",
            TEXT.get("filter.status"),
            Ui.choice(
                    Ui.noneOr(Allocation.Status.LISTED),
                    one -> one.map(word -> TEXT.word("status", word)).orElse(TEXT.get("filter.any"))));
    private final Field<TextField> person = new Field<>("numbers-person", TEXT.get("filter.person"), new TextField());
    private final Field<ComboBox<Optional<Column>>> dated = columns("dated", TEXT.get("column.date"));
    private final Field<DateField> from = new Field<>("numbers-from", TEXT.get("filter.from"), new DateField());
    private final Field<DateField> to = new Field<>("numbers-to", TEXT.get("filter.to"), new DateField());

    NumberFilters(Runnable onChange, Button saveView) {
        super(8, 2);
        Field<?>[] fields = {empty, asOf, status, person.prompt(TEXT.get("filter.anyone")), dated, from, to};
        getStyleClass().add("list-filters");
        setMinHeight(USE_PREF_SIZE);
        setRowValignment(VPos.TOP);
        getChildren().addAll(fields);
        getChildren().add(new VBox(Ui.label(" ", "field-label"), saveView));
        Field.onChange(onChange, fields);
    }

    private static Field<ComboBox<Optional<Column>>> columns(String id, String none) {
        return new Field<>(
                "numbers-" + id,
                TEXT.get("filter." + id),
                Ui.choice(
                        Ui.noneOr(List.<Column>of()),
                        column -> column.map(Column::title).orElse(none)));
    }

    void clear(List<Column> columns) {
        offer(empty, columns);
        offer(
                dated,
                columns.stream()
                        .filter(column -> column.type() == Column.Type.DATE)
                        .toList());
        Ui.show(asOf, dated.isVisible());
        status.control().setValue(Optional.empty());
        Stream.of(person, asOf, from, to).forEach(field -> field.control().clear());
    }

    private static void offer(Field<ComboBox<Optional<Column>>> field, List<Column> columns) {
        field.control().getItems().setAll(Ui.noneOr(columns));
        field.control().setValue(Optional.empty());
        Ui.show(field, !columns.isEmpty());
    }

    void focus() {
        (empty.isVisible() ? empty : status).control().requestFocus();
    }

    /** Returns its conditions, with days by name for the chosen date; or throws {@link Field.Invalid}. */
    Filter read(Optional<DateSpan.Named> days) {
        Column column = dated.control().getValue().orElse(null);
        Filter query = person.read(Filter.ALL::withPerson)
                .withEmpty(empty.control().getValue().orElse(null))
                .withAsOf(asOf.date())
                .withStatus(status.control().getValue().orElse(null));
        Filter within = column == null || (from.date() == null && to.date() == null)
                ? query.withDates(from.date(), to.date())
                : query.within(new DateSpan(column, from.date(), to.date(), null));
        return days.map(named -> within.within(DateSpan.of(column, named))).orElse(within);
    }
}
