package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.ColumnRole;
import dev.counterfoil.exchange.columns.FileColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Message;
import java.util.EnumSet;
import java.util.List;
import java.util.Set;
import java.util.stream.Stream;

/** Tells how a further column's 01/02/2025 is to be read, from all the dates of its table. */
final class DateOrders {
    private final TableOptions options;
    private final Set<DateOrder> seen = EnumSet.noneOf(DateOrder.class);
    private List<Integer> dated = List.of();

    DateOrders(FileTable table, TableOptions options) {
        this.options = options;
        turnTo(table);
    }

    /** Goes on with another table of the file. */
    void turnTo(FileTable table) {
        dated = Stream.concat(
                        Stream.of(table.column(ColumnRole.DATE)),
                        table.furtherColumns().stream()
                                .filter(FileColumn::holdsDates)
                                .map(FileColumn::index))
                .toList();
    }

    void add(Row row) {
        dated.forEach(index -> DateText.find(row.cell(index).text())
                .filter(date -> date.dayFirst() == null || date.monthFirst() == null)
                .ifPresent(date -> seen.add(date.dayFirst() == null ? DateOrder.MONTH_FIRST : DateOrder.DAY_FIRST)));
    }

    /** Returns the order, or asks for it with an example. */
    DateOrder decide(Message example) {
        if (options.dateOrder() == null && seen.size() != 1) {
            throw options.ask(TableOptions.Question.DATE_ORDER, Message.of("file.date-order-unknown", example));
        }
        return options.dateOrder() != null
                ? options.dateOrder()
                : seen.iterator().next();
    }
}
