package dev.counterfoil.values;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Settings;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;

/** An earlier number that a new one starts from, with its counter. */
public record Original(Settings counter, Allocation row) {
    /**
     * Returns what a new number of a counter takes from it, by column id: the texts and amounts that belong to issuing, and
     * have the same title and type. What a rule gives anyway is left to the rule.
     */
    public Map<Integer, String> valuesFor(Settings target) {
        Map<Integer, String> values = new TreeMap<>();
        for (Column column : target.columns()) {
            if (column.isAsked() && (column.type() == Column.Type.TEXT || column.type() == Column.Type.AMOUNT)) {
                counter.findColumn(column.title())
                        .filter(its -> its.type() == column.type())
                        .map(row::valueOf)
                        .ifPresent(value -> values.put(column.id(), value));
            }
        }
        Map<Integer, String> all = Map.copyOf(values);
        for (Column column : target.columns()) {
            ColumnRule rule = column.rule();
            if (rule instanceof ColumnRule.Sum
                    || (rule != null && Objects.equals(rule.result(all, null), all.get(column.id())))) {
                values.remove(column.id());
            }
        }
        return values;
    }
}
