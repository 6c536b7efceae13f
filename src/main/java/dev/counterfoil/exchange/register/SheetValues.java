package dev.counterfoil.exchange.register;

import dev.counterfoil.exchange.columns.FileColumn;
import dev.counterfoil.exchange.columns.FileTable;
import dev.counterfoil.exchange.columns.ReadingNotes;
import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.table.Row;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** What a sheet that is being numbered has for the counter's own columns, which go by their titles. A cell that does not fit stops it. */
final class SheetValues {
    private final Settings counter;

    /** By title, and then by the number of the row. */
    private final Map<String, Map<String, String>> values = new LinkedHashMap<>();

    SheetValues(FileTable table, List<Row> rows, Settings counter, TableOptions options) {
        this.counter = counter;
        DateOrders orders = new DateOrders(table, options);
        rows.forEach(orders::add);
        for (FileColumn column : table.furtherColumns()) {
            counter.findColumn(KeptColumns.plainTitle(column))
                    .filter(own -> !values.containsKey(own.title()))
                    .ifPresent(own -> {
                        ExtraColumn cells = new ExtraColumn(column, table);
                        rows.forEach(row -> cells.add(key(row), row, column.index()));
                        cells.requireOneCurrency(own.title(), own.type());
                        cells.findMisfit(own.title(), own.type()).ifPresent(misfit -> {
                            throw misfit;
                        });
                        values.put(own.title(), cells.values(own.type(), orders::decide));
                    });
        }
    }

    private static String key(Row row) {
        return Long.toString(row.place().row());
    }

    /** Returns a row's values by title, and refuses one that contradicts a sum. */
    Map<String, String> of(Row row) {
        Map<String, String> own = new HashMap<>();
        values.forEach(
                (title, byRow) -> Optional.ofNullable(byRow.get(key(row))).ifPresent(value -> own.put(title, value)));
        Map<Integer, String> stored = new HashMap<>();
        try {
            own.forEach((title, value) -> Optional.ofNullable(
                            counter.column(title).stored(value))
                    .ifPresent(text -> stored.put(counter.column(title).id(), text)));
            counter.workOut(Map.of(), null, stored, null);
        } catch (InvalidInputException e) {
            throw row.place().locate(e);
        }
        return own;
    }

    /** A list's total would otherwise be short without a word. */
    ReadingNotes describe(ReadingNotes notes) {
        List<String> empty = counter.columns().stream()
                .filter(column -> column.isAsked() && column.rule() == null && !values.containsKey(column.title()))
                .map(Column::title)
                .toList();
        ReadingNotes filled = values.isEmpty()
                ? notes
                : notes.with(Message.of("sheet.own-columns-filled", List.copyOf(values.keySet())));
        return empty.isEmpty() ? filled : filled.with(Message.of("sheet.own-columns-empty", empty));
    }
}
