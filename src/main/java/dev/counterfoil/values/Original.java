package dev.counterfoil.values;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.InvalidInputException;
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
            } else if (rule != null
                    && column.type() == Column.Type.AMOUNT
                    && counter.findColumn(column.title()).isPresent()) {
                // An invoice without tax is followed by one without tax.
                values.putIfAbsent(column.id(), Objects.requireNonNull(column.stored("0")));
            }
        }
        return values;
    }

    /** Refuses a new number that would silently lack a sum which the earlier one has without its parts, as after an import. */
    public void requireSumsIn(Settings target, Map<Integer, String> values) {
        for (Column column : target.columns()) {
            if (column.rule() instanceof ColumnRule.Sum
                    && !values.containsKey(column.id())
                    && counter.findColumn(column.title()).map(row::valueOf).isPresent()) {
                throw InvalidInputException.because("like.sum-alone", row.number(), column.title());
            }
        }
    }
}
