package dev.counterfoil.exchange.formats;

import dev.counterfoil.exchange.table.Row;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Predicate;

/**
 * One sheet of a workbook.
 *
 * @param name its name
 * @param isHidden whether its tab is hidden
 * @param rows hands its rows to a reader
 */
record WorkbookSheet(@Override String name, @Override boolean isHidden, Consumer<Predicate<Row>> rows)
        implements Sheet {
    @Override
    public void read(Predicate<Row> reader) {
        rows.accept(reader);
    }

    /** Returns a sheet of rows that are all in memory. */
    static Sheet of(String name, List<Row> rows) {
        return new WorkbookSheet(
                name, false, reader -> rows.stream().takeWhile(reader).forEach(row -> {}));
    }
}
