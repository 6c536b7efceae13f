package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.FoundCounter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a program keeps its counters in a table.
 *
 * @param shownBy the column by which people know a row, if that is not its key
 * @param ask what the table cannot tell; where that includes what it holds, {@code holds} is only a proposal
 * @param keysAreTables whether a row's key names the table that it numbers
 */
record CounterLayout(
        String table,
        String keyColumn,
        @Nullable String shownBy,
        String valueColumn,
        Link.Holds holds,
        Set<FoundCounter.Question> ask,
        boolean keysAreTables,
        List<Condition> conditions,
        @Nullable Message note) {
    /**
     * What a row must have in a column to be linked. It does not apply to a table without that column.
     *
     * @param allowed the values, in lower case; NULL is empty
     * @param listed whether a row that fails is still listed
     */
    record Condition(String column, Set<String> allowed, boolean listed, Message otherwise) {}

    private static final Set<FoundCounter.Question> BLOCKS = Set.of(FoundCounter.Question.BLOCK_SIZE);

    static final List<CounterLayout> KNOWN = List.of(
            new CounterLayout(
                    "NextIDs",
                    "TableName",
                    null,
                    "NextID",
                    Link.Holds.LAST,
                    Set.of(),
                    true,
                    List.of(),
                    Message.of("found.next-ids")),
            plain("sequences_sequence", "name", "last", Link.Holds.LAST, Set.of(), Message.of("found.django")),
            plain("tabSeries", "name", "current", Link.Holds.LAST, Set.of(), Message.of("found.erpnext")),
            new CounterLayout(
                    "ir_sequence",
                    "id",
                    "code",
                    "number_next",
                    Link.Holds.NEXT,
                    Set.of(),
                    false,
                    List.of(
                            new Condition("implementation", Set.of("no_gap"), false, Message.of("found.odoo-native")),
                            new Condition(
                                    "use_date_range",
                                    Set.of("", "f", "false", "0"),
                                    true,
                                    Message.of("found.odoo-date-range"))),
                    Message.of("found.odoo")),
            plain(
                    "hibernate_sequences",
                    "sequence_name",
                    "next_val",
                    Link.Holds.NEXT,
                    Set.of(FoundCounter.Question.HOLDS, FoundCounter.Question.BLOCK_SIZE),
                    Message.of("found.hibernate")),
            plain("SEQUENCE", "SEQ_NAME", "SEQ_COUNT", Link.Holds.LAST, BLOCKS, Message.of("found.eclipselink")),
            plain("SEQUENCE_VALUE_ITEM", "SEQ_NAME", "SEQ_ID", Link.Holds.NEXT, BLOCKS, Message.of("found.ofbiz")));

    private static CounterLayout plain(
            String table,
            String key,
            String value,
            Link.Holds holds,
            Set<FoundCounter.Question> ask,
            @Nullable Message note) {
        return new CounterLayout(table, key, null, value, holds, ask, false, List.of(), note);
    }

    static Optional<CounterLayout> find(ForeignTable table) {
        return KNOWN.stream()
                .filter(layout -> layout.table.equalsIgnoreCase(table.name()))
                .findFirst();
    }

    /** Returns the layout of columns that a user picked. A known program's rules hold however its table is reached. */
    static CounterLayout picked(ForeignTable table, String keyColumn, String valueColumn, Link.Holds holds) {
        return find(table)
                .filter(known -> known.valueColumn.equalsIgnoreCase(valueColumn))
                .map(known -> new CounterLayout(
                        table.name(),
                        keyColumn.equalsIgnoreCase(known.shownBy) ? known.keyColumn : keyColumn,
                        known.shownBy,
                        valueColumn,
                        holds,
                        known.ask.contains(FoundCounter.Question.BLOCK_SIZE) ? BLOCKS : Set.of(),
                        false,
                        known.conditions,
                        known.note))
                .orElseGet(() -> plain(table.name(), keyColumn, valueColumn, holds, Set.of(), null));
    }

    boolean fits(List<ForeignColumn> columns) {
        return Stream.of(keyColumn, valueColumn)
                .allMatch(name ->
                        columns.stream().anyMatch(column -> column.name().equalsIgnoreCase(name)));
    }

    /** Returns the column that says by how much the program counts. */
    Optional<String> findStepColumn() {
        return table.equalsIgnoreCase("ir_sequence") ? Optional.of("number_increment") : Optional.empty();
    }
}
