package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.Course;
import dev.counterfoil.values.FoundCounter;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A row of a counter table.
 *
 * @param shown its key, as people know it
 * @param copies how many rows have its key
 */
record FoundRow(CounterTable table, CounterTable.Row row, String shown, int copies, List<FilledColumn> fills)
        implements Held {
    /** Returns the rows that are listed, in the order of their names. */
    static List<FoundRow> of(CounterTable table, List<CounterTable.Row> rows) {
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
                .map(row -> new FoundRow(
                        table,
                        row,
                        namesakes.getOrDefault(row.shown(), Set.of()).size() > 1
                                ? row.shown() + " (" + row.keyText() + ")"
                                : row.shown(),
                        copies.getOrDefault(row.keyText(), 1),
                        List.of()))
                .sorted(Comparator.comparing(FoundRow::name, String.CASE_INSENSITIVE_ORDER))
                .toList();
    }

    @Override
    public String name() {
        return table.name(shown);
    }

    @Override
    public @Nullable BigInteger next() {
        Long value = value();
        return value == null ? null : nextAt(value);
    }

    private @Nullable Long value() {
        return row.failed() == null ? table.layout().valueOf(row) : null;
    }

    /** Returns what it gives next while it holds a value. */
    BigInteger nextAt(long stored) {
        return BigInteger.valueOf(stored).add(holdsLast() ? step() : BigInteger.ZERO);
    }

    /** Returns what it must hold to give a value next. */
    long storedFor(long next) {
        return holdsLast() ? next - step().longValue() : next;
    }

    private boolean holdsLast() {
        return table.layout().holds() == Link.Holds.LAST;
    }

    private BigInteger step() {
        return BigInteger.valueOf(Math.max(1, row.step()));
    }

    @Override
    public Course course() {
        return new Course(
                BigInteger.ONE,
                step(),
                BigInteger.valueOf(row.max()).subtract(holdsLast() ? BigInteger.ZERO : step()),
                false);
    }

    @Override
    public FoundRow filling(List<FilledColumn> columns) {
        return new FoundRow(table, row, shown, copies, columns);
    }

    /** Returns why Counterfoil cannot write to it. */
    Optional<Message> findFault() {
        return table.findFault().or(() -> table.findFault(row, copies));
    }

    @Override
    public FoundCounter describe() {
        CounterLayout layout = table.layout();
        Message fault = findFault().orElse(null);
        List<String> key = row.key();
        Link link = null;
        try {
            link = fault == null && key != null ? table.link(key) : null;
        } catch (InvalidInputException e) {
            fault = e.description();
        }
        Long value = value();
        Message note = fault == null || layout.isText() ? layout.note() : fault;
        Long last = null;
        Long next = null;
        if (value != null && layout.ask().contains(FoundCounter.Question.HOLDS)) {
            note = Message.of("found.row-holds", value, note);
        } else if (value != null) {
            long latest = holdsLast() || value < 1 ? value : value - 1;
            last = latest > 0 ? latest : null;
            if (value < row.max()) {
                next = holdsLast() ? value + 1 : value;
            }
        }
        return new FoundCounter(
                        name(),
                        FoundCounter.Source.TABLE,
                        last,
                        next,
                        layout.ask().contains(FoundCounter.Question.BLOCK_SIZE),
                        null,
                        note,
                        link,
                        layout.ask(),
                        feeds(),
                        layout.details().style().propose(row.details()).orElse(null),
                        null,
                        null)
                .compared(supply(), null);
    }
}
