package dev.counterfoil.values;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import java.util.List;
import java.util.Map;

/** What an entry did to one of a number's own columns. Both values are as they are stored, and empty for none. */
public record ValueChange(Column column, String before, String after) {
    /** Returns those of an entry, in the order of the columns. */
    public static List<ValueChange> in(Entry entry, List<Column> columns) {
        Map<Integer, String> values = Column.valuesIn(entry);
        Map<Integer, String> earlier = Column.valuesIn(entry, Detail.VALUE_BEFORE);
        return columns.stream()
                .filter(column -> values.containsKey(column.id()))
                .map(column -> new ValueChange(
                        column, earlier.getOrDefault(column.id(), ""), values.getOrDefault(column.id(), "")))
                .toList();
    }
}
