package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Survey;
import dev.counterfoil.values.FoundCounter;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Describes the rows of a counter table. */
final class FoundRows {
    private FoundRows() {}

    /** @param keys each whole-number primary key, by folded table name */
    static List<FoundRow> describe(CounterTable table, List<CounterTable.Row> rows, Map<String, TableFinder.Key> keys) {
        Map<String, Integer> copies = new HashMap<>();
        Map<String, Set<String>> namesakes = new HashMap<>();
        List<CounterTable.Row> listed = rows.stream()
                .filter(row -> row.failed() == null || row.failed().listed())
                .toList();
        for (CounterTable.Row row : listed) {
            copies.merge(row.keyText(), 1, Integer::sum);
            namesakes.computeIfAbsent(row.shown(), shown -> new HashSet<>()).add(row.keyText());
        }
        return listed.stream()
                .map(row -> describe(
                        table,
                        row,
                        namesakes.getOrDefault(row.shown(), Set.of()).size() > 1
                                ? row.shown() + " (" + row.keyText() + ")"
                                : row.shown(),
                        copies.getOrDefault(row.keyText(), 1),
                        keys.get(Texts.fold(row.shown()))))
                .sorted(Comparator.comparing(row -> row.counter().name(), String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    /** Stands for a table that is there but that this login may not read. */
    static FoundCounter unreadable(ForeignTable table) {
        Message note = Message.of("found.table-unreadable", table.label());
        return new FoundCounter(
                table.label(), FoundCounter.Source.TABLE, null, null, false, null, note, null, Set.of(), null, null);
    }

    private static FoundRow describe(
            CounterTable table, CounterTable.Row row, String shown, int copies, TableFinder.@Nullable Key feeds) {
        CounterLayout layout = table.layout();
        Message fault = table.findFault().or(() -> table.findFault(row, copies)).orElse(null);
        List<String> key = row.key();
        Link link = null;
        try {
            link = fault == null && key != null ? table.link(key) : null;
        } catch (InvalidInputException e) {
            fault = e.description();
        }
        Long value = row.failed() == null ? row.value() : null;
        Message note = fault == null ? layout.note() : fault;
        Long last = null;
        Long next = null;
        if (value != null && layout.ask().contains(FoundCounter.Question.HOLDS)) {
            note = Message.of("found.row-holds", value, note);
        } else if (value != null) {
            long latest = layout.holds() == Link.Holds.LAST || value < 1 ? value : value - 1;
            last = latest > 0 ? latest : null;
            if (value < row.max()) {
                next = layout.holds() == Link.Holds.LAST ? value + 1 : value;
            }
        }
        FoundCounter counter = new FoundCounter(
                table.name(shown),
                FoundCounter.Source.TABLE,
                last,
                next,
                layout.ask().contains(FoundCounter.Question.BLOCK_SIZE),
                value == null ? null : Math.max(0, (double) value / row.max()),
                note,
                link,
                layout.ask(),
                feeds == null ? null : feeds.label(),
                layout.details().style().propose(row.details()).orElse(null));
        return new FoundRow(counter, value == null ? null : supply(counter, row, layout.holds(), value), feeds);
    }

    private static Survey.Supply supply(FoundCounter counter, CounterTable.Row row, Link.Holds holds, long value) {
        BigInteger step = BigInteger.valueOf(Math.max(1, row.step()));
        BigInteger stored = BigInteger.valueOf(value);
        BigInteger max = BigInteger.valueOf(row.max());
        return holds == Link.Holds.LAST
                ? new Survey.Supply(
                        counter.name(), counter.link(), stored.add(step), step, BigInteger.ZERO, max, false, List.of())
                : new Survey.Supply(
                        counter.name(),
                        counter.link(),
                        stored,
                        step,
                        BigInteger.ZERO,
                        max.subtract(step),
                        false,
                        List.of());
    }
}
