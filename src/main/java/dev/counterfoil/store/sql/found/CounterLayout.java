package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.Link.Holds.LAST;
import static dev.counterfoil.model.Link.Holds.NEXT;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * How a program keeps its counters in a table.
 *
 * @param tables a regular expression for the names of such tables
 * @param keyColumns what picks a row. Of those after the first, a table may lack some
 * @param ask what the table cannot tell; where that includes what it holds, {@code holds} is only a proposal
 */
record CounterLayout(
        String tables,
        List<String> keyColumns,
        String valueColumn,
        Link.Holds holds,
        Set<FoundCounter.Question> ask,
        @Nullable Message note,
        Details details) {
    /**
     * What other columns say about a row. One that is not there is done without.
     *
     * @param parent the table that has those columns, or null for the row's own
     * @param shownBy the column by which people know a row, in place of its first key column
     * @param step the column that says by how much the program counts
     */
    record Details(
            @Nullable Parent parent,
            @Nullable String shownBy,
            @Nullable String step,
            List<RowCondition> conditions,
            NumberStyle style) {
        static final Details NONE = new Details(null, null, null, List.of(), NumberStyle.UNKNOWN);
    }

    /** A table whose column {@code key} holds the first key column of the counter table. */
    record Parent(String table, String key) {}

    static final String NAMING_RULE = "tabDocument Naming Rule";

    private static final String NEXT_IDS = "NextIDs";
    private static final String LEDGERSMB_DEFAULTS = "defaults";
    private static final String LEDGERSMB_SEQUENCES = "lsmb_sequence";
    private static final Pattern LAST_DIGITS = Pattern.compile("(?s)(?:.*\\D)?(\\d{1,18})\\D*");
    private static final Set<FoundCounter.Question> BLOCKS = Set.of(FoundCounter.Question.BLOCK_SIZE);

    private static final List<CounterLayout> KNOWN = List.of(
            plain(NEXT_IDS, List.of("TableName"), "NextID", LAST, Message.of("found.next-ids")),
            plain("sequences_sequence", List.of("name"), "last", LAST, Message.of("found.django")),
            plain("tabSeries", List.of("name"), "current", LAST, Message.of("found.erpnext"))
                    .with(new Details(null, null, null, RowCondition.ERPNEXT_SERIES, NumberStyle.ERPNEXT)),
            plain(NAMING_RULE, List.of("name"), "counter", LAST, Message.of("found.erpnext"))
                    .with(new Details(null, "prefix", null, RowCondition.ERPNEXT_RULE, NumberStyle.UNKNOWN)),
            plain("ir_sequence", List.of("id"), "number_next", NEXT, Message.of("found.odoo"))
                    .with(new Details(null, "code", "number_increment", RowCondition.ODOO, NumberStyle.ODOO)),
            plain(
                            "ir_sequence_date_range",
                            List.of("sequence_id", "date_from", "date_to"),
                            "number_next",
                            NEXT,
                            Message.of("found.odoo"))
                    .with(new Details(
                            new Parent("ir_sequence", "id"),
                            "code",
                            "number_increment",
                            RowCondition.ODOO_RANGES,
                            NumberStyle.ODOO)),
            plain("AD_Sequence", List.of("AD_Sequence_ID"), "CurrentNext", NEXT, Message.of("found.idempiere"))
                    .with(new Details(null, "Name", "IncrementNo", RowCondition.IDEMPIERE, NumberStyle.UNKNOWN)),
            plain(
                            "AD_Sequence_No",
                            List.of("AD_Sequence_ID", "CalendarYearMonth", "CalendarYear", "AD_Org_ID"),
                            "CurrentNext",
                            NEXT,
                            Message.of("found.idempiere"))
                    .with(new Details(
                            new Parent("AD_Sequence", "AD_Sequence_ID"),
                            "Name",
                            "IncrementNo",
                            RowCondition.IDEMPIERE_APART,
                            NumberStyle.UNKNOWN)),
            plain("hibernate_sequences", List.of("sequence_name"), "next_val", NEXT, Message.of("found.hibernate"))
                    .asking(Set.of(FoundCounter.Question.HOLDS, FoundCounter.Question.BLOCK_SIZE)),
            plain("hibernate_sequence|.+_seq", List.of(), "next_val", NEXT, Message.of("found.hibernate-single"))
                    .asking(BLOCKS),
            plain(
                    "(.*_)?(job|job_instance|job_execution|step_execution)_seq",
                    List.of(),
                    "ID",
                    LAST,
                    Message.of("found.spring-batch")),
            plain("SEQUENCE", List.of("SEQ_NAME"), "SEQ_COUNT", LAST, Message.of("found.eclipselink"))
                    .asking(BLOCKS),
            plain("SEQUENCE_VALUE_ITEM", List.of("SEQ_NAME"), "SEQ_ID", NEXT, Message.of("found.ofbiz"))
                    .asking(BLOCKS),
            plain(
                            "ip_invoice_groups",
                            List.of("invoice_group_id"),
                            "invoice_group_next_id",
                            NEXT,
                            Message.of("found.invoiceplane"))
                    .with(new Details(null, "invoice_group_name", null, List.of(), NumberStyle.INVOICEPLANE)),
            plain(LEDGERSMB_DEFAULTS, List.of("setting_key"), "value", NEXT, Message.of("found.ledgersmb"))
                    .with(new Details(null, null, null, RowCondition.LEDGERSMB, NumberStyle.UNKNOWN)),
            plain(LEDGERSMB_SEQUENCES, List.of("label"), "sequence", NEXT, Message.of("found.ledgersmb")));

    private static final Pattern ANY_KNOWN = Pattern.compile(
            KNOWN.stream().map(CounterLayout::tables).collect(Collectors.joining("|")), Pattern.CASE_INSENSITIVE);

    private static CounterLayout plain(
            String tables, List<String> keys, String value, Link.Holds holds, @Nullable Message note) {
        return new CounterLayout(tables, keys, value, holds, Set.of(), note, Details.NONE);
    }

    private CounterLayout asking(Set<FoundCounter.Question> questions) {
        return with(keyColumns, holds, questions);
    }

    private CounterLayout with(Details more) {
        return new CounterLayout(tables, keyColumns, valueColumn, holds, ask, note, more);
    }

    /** Tells whether a table's name makes it worth looking at its columns. */
    static boolean maybeKnown(ForeignTable table) {
        return ANY_KNOWN.matcher(table.name()).matches();
    }

    /** Returns a known program's layout, with the key columns that the table has. */
    static Optional<CounterLayout> find(ForeignTable table, List<ForeignColumn> columns) {
        Set<String> names =
                columns.stream().map(column -> Texts.fold(column.name())).collect(Collectors.toSet());
        return KNOWN.stream()
                .filter(layout -> layout.isFor(table) && names.contains(Texts.fold(layout.valueColumn)))
                // Spring Batch adds a constant column, to keep its table to one row.
                .filter(layout -> layout.keyColumns.isEmpty()
                        ? names.size() == (names.contains("UNIQUE_KEY") ? 2 : 1)
                        : names.contains(Texts.fold(layout.keyColumns.get(0))))
                .findFirst()
                .map(layout -> layout.with(
                        layout.keyColumns.stream()
                                .filter(key -> names.contains(Texts.fold(key)))
                                .toList(),
                        layout.holds,
                        layout.ask));
    }

    /** Returns the layout of columns that a user picked. A known program's rules hold however its table is reached. */
    static CounterLayout picked(
            ForeignTable table,
            List<ForeignColumn> columns,
            List<String> keyColumns,
            String valueColumn,
            Link.Holds holds) {
        return find(table, columns)
                .filter(known -> known.valueColumn.equalsIgnoreCase(valueColumn))
                .map(known -> known.with(
                        known.details.parent != null
                                        || (keyColumns.size() == 1
                                                && keyColumns.get(0).equalsIgnoreCase(known.details.shownBy))
                                ? known.keyColumns
                                : keyColumns,
                        holds,
                        known.ask.contains(FoundCounter.Question.BLOCK_SIZE) ? BLOCKS : Set.of()))
                .orElseGet(() -> plain("", keyColumns, valueColumn, holds, null));
    }

    private CounterLayout with(List<String> keys, Link.Holds meaning, Set<FoundCounter.Question> questions) {
        return new CounterLayout(tables, keys, valueColumn, meaning, questions, note, details);
    }

    private boolean isFor(ForeignTable table) {
        return table.name().matches("(?i)" + tables);
    }

    /** Tells whether a row's key names the table that it numbers. */
    boolean keysAreTables() {
        return tables.equals(NEXT_IDS);
    }

    /** Tells whether the rows hold whole numbers as text, such as {@code A-00001}, in which the last digits count. */
    boolean isText() {
        return tables.equals(LEDGERSMB_DEFAULTS) || tables.equals(LEDGERSMB_SEQUENCES);
    }

    /** Returns the value that a row holds, or null if it holds none. */
    @Nullable
    Long valueOf(CounterTable.Row row) {
        Matcher digits = LAST_DIGITS.matcher(Objects.toString(row.stored(), ""));
        return isText() && digits.matches() ? Long.valueOf(digits.group(1)) : row.value();
    }
}
