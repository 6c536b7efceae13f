package dev.counterfoil.desktop.numbers;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Allocation;
import java.util.List;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableColumn;
import javafx.scene.control.TableColumn.SortType;
import javafx.scene.control.TableView;

/** Does from the keyboard what a click on a heading does. */
final class SortForm {
    private static final ScreenTexts TEXT = NumbersTab.TEXT;

    private SortForm() {}

    static void show(BookSession session, TableView<Allocation> table) {
        Form form = session.form(TEXT.get("sort.title"));
        List<TableColumn<Allocation, ?>> columns = List.copyOf(table.getColumns());
        Field<ComboBox<TableColumn<Allocation, ?>>> by =
                form.choice("sort-by", TEXT.get("sort.by"), columns, TableColumn::getText);
        Field<ComboBox<SortType>> order = form.choice(
                "sort-order",
                TEXT.get("sort.order"),
                List.of(SortType.values()),
                type -> TEXT.word("sort.order", type));
        form.row(by, order);
        table.getSortOrder().stream().findFirst().ifPresent(column -> {
            by.control().setValue(column);
            order.control().setValue(column.getSortType());
        });
        form.onSubmit(TEXT.get("sort.verb"), () -> {
                    TableColumn<Allocation, ?> column = by.control().getValue();
                    column.setSortType(order.control().getValue());
                    table.getSortOrder().setAll(List.of(column));
                    form.close();
                    table.requestFocus();
                })
                .show();
    }
}
