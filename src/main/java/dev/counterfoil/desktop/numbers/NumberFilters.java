package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.controls.DateField;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Filter;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TextField;
import javafx.scene.layout.HBox;

/** Narrows the list by an empty column, status, person and dates. */
final class NumberFilters extends HBox {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private final Field<ComboBox<Optional<Column>>> empty = new Field<>(
            "numbers-empty",
            TEXT.get("filter.empty"),
            Ui.choice(
                    List.of(Optional.<Column>empty()),
                    column -> column.map(Column::title).orElse(TEXT.get("filter.no-column"))));
    private final Field<ComboBox<Optional<Allocation.Status>>> status = new Field<>(
            "numbers-status",
            TEXT.get("filter.status"),
            Ui.choice(
                    Ui.noneOr(Allocation.Status.LISTED),
                    one -> one.map(word -> TEXT.word("status", word)).orElse(TEXT.get("filter.any"))));
    private final Field<TextField> person = new Field<>("numbers-person", TEXT.get("filter.person"), new TextField());
    private final Field<DateField> from = new Field<>("numbers-from", TEXT.get("filter.from"), new DateField());
    private final Field<DateField> to = new Field<>("numbers-to", TEXT.get("filter.to"), new DateField());

    NumberFilters(Runnable onChange) {
        Field.fillFilterBar(this, onChange, empty, status, person.prompt(TEXT.get("filter.anyone")), from, to);
    }

    void clear(List<Column> columns) {
        empty.control().getItems().setAll(Ui.noneOr(columns));
        empty.control().setValue(Optional.empty());
        Ui.show(empty, !columns.isEmpty());
        status.control().setValue(Optional.empty());
        Stream.of(person, from, to).forEach(field -> field.control().clear());
    }

    void focus() {
        (empty.isVisible() ? empty : status).control().requestFocus();
    }

    /** Adds its conditions to a query, or throws {@link Field.Invalid}. */
    Filter narrow(Filter query) {
        return person.read(query::withPerson)
                .withEmpty(empty.control().getValue().orElse(null))
                .withStatus(status.control().getValue().orElse(null))
                .withDates(from.date(), to.date());
    }
}
