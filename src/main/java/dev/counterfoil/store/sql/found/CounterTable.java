package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.math.BigDecimal;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Types;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jdbi.v3.core.statement.StatementContext;
import org.jspecify.annotations.Nullable;

/** A layout laid over a real table: the one place that knows how its rows are read, and which cannot be linked. */
public final class CounterTable {
    private final ForeignTable table;
    private final CounterLayout layout;
    private final CatalogueQueries queries;
    private final ForeignColumn key;
    private final ForeignColumn value;
    private final ForeignColumn shownBy;
    private final Optional<ForeignColumn> step;
    private final Map<ForeignColumn, CounterLayout.Condition> conditions = new LinkedHashMap<>();
    private final Optional<Message> noTransactions;

    /** One row; {@code stored} is its value as text, and {@code max} is the most that its column holds at present. */
    public record Row(
            @Nullable String key,
            String shown,
            @Nullable String stored,
            long max,
            long step,
            CounterLayout.@Nullable Condition failed) {
        @Nullable
        Long value() {
            return ColumnValues.small(ColumnValues.whole(stored));
        }
    }

    CounterTable(
            SqlSession sql,
            CatalogueQueries queries,
            ForeignTable table,
            List<ForeignColumn> columns,
            CounterLayout layout) {
        this.table = table;
        this.layout = layout;
        this.queries = queries;
        key = TableFinder.column(table, columns, layout.keyColumn());
        value = TableFinder.column(table, columns, layout.valueColumn());
        shownBy = TableFinder.pick(columns, ForeignColumn::name, Objects.toString(layout.shownBy(), key.name()))
                .orElse(key);
        step = layout.findStepColumn().flatMap(name -> TableFinder.pick(columns, ForeignColumn::name, name));
        for (CounterLayout.Condition condition : layout.conditions()) {
            TableFinder.pick(columns, ForeignColumn::name, condition.column())
                    .ifPresent(column -> conditions.put(column, condition));
        }
        noTransactions = queries.findNoTransactions(sql, table);
    }

    public static CounterTable open(
            SqlSession sql,
            CatalogueQueries queries,
            String name,
            String keyColumn,
            String valueColumn,
            Link.Holds holds)
            throws SQLException {
        TableFinder tables = new TableFinder(sql, queries);
        ForeignTable table = tables.named(name);
        return new CounterTable(
                sql, queries, table, tables.columns(table), CounterLayout.picked(table, keyColumn, valueColumn, holds));
    }

    public static CounterTable open(SqlSession sql, CatalogueQueries queries, Link link) throws SQLException {
        String name = link.table();
        String keyColumn = link.keyColumn();
        if (name == null || keyColumn == null) {
            throw TableFinder.broken(Message.of("link.document-in-sql", link));
        }
        return open(sql, queries, name, keyColumn, link.valueColumn(), link.holds());
    }

    public ForeignTable table() {
        return table;
    }

    CounterLayout layout() {
        return layout;
    }

    Link link(String rowKey) {
        return new Link(table.label(), key.name(), rowKey, value.name(), layout.holds());
    }

    /** Returns up to {@code limit} rows, or all if that is 0. */
    public List<Row> rows(SqlSession sql, int limit) {
        return sql.first(limit, select(sql), this::row);
    }

    public List<Row> rows(SqlSession sql, String rowKey) {
        return rows(sql, rowKey, "");
    }

    /** Locks the row by updating it, and then reads it as last committed, whatever the transaction's snapshot. */
    public LinkedValue lockThenRead(SqlSession sql, String rowKey) {
        sql.dialect().queueFor(sql, table.quoted(sql), condition(sql), bound(rowKey));
        int updated = sql.lock(update(sql) + sql.quote(value.name()) + where(sql), bound(rowKey));
        LinkedValue found = only(rowKey, rows(sql, rowKey, queries.lockedRead()));
        if (updated == 0 && queries.lockedRead().isEmpty()) {
            throw TableFinder.broken(Message.of("link.not-updated", link(rowKey)));
        }
        return found;
    }

    private List<Row> rows(SqlSession sql, String rowKey, String ending) {
        return key.isNumber() && ColumnValues.whole(rowKey) == null
                ? List.of()
                : sql.list(select(sql) + where(sql) + ending, this::row, bound(rowKey));
    }

    public void save(SqlSession sql, String rowKey, long newValue) {
        sql.lock(update(sql) + "?" + where(sql), newValue, bound(rowKey));
    }

    /** Returns the statement that lets a login issue from this table. */
    public String grant(SqlSession sql) {
        return "GRANT SELECT, UPDATE (" + sql.quote(value.name()) + ") ON " + table.quoted(sql);
    }

    public void requireSound() {
        findFault().ifPresent(fault -> {
            throw TableFinder.broken(fault);
        });
    }

    /** Returns why no row of the table can be linked. */
    Optional<Message> findFault() {
        if (table.view()) {
            return Optional.of(Message.of("link.view", table.label()));
        }
        if (noTransactions.isPresent()) {
            return noTransactions;
        }
        if (key.equals(value)) {
            return Optional.of(Message.of("link.key-is-value", key.name()));
        }
        return queries.holdsNumbers(value)
                ? Optional.empty()
                : Optional.of(Message.of("link.not-a-number", table.label(), value.name(), value.typeName()));
    }

    /** Returns why a row, one of {@code copies} with its key, cannot be linked. */
    Optional<Message> findFault(Row row, int copies) {
        String name = table.label() + "/" + row.shown();
        CounterLayout.Condition failed = row.failed();
        if (row.key() == null) {
            return Optional.of(Message.of("link.null-key", table.label(), key.name()));
        }
        if (copies > 1) {
            return Optional.of(Message.of("link.several-rows", table.label(), copies, key.name(), row.key()));
        }
        if (failed != null) {
            return Optional.of(Message.of("link.row-unfit", name, failed.otherwise()));
        }
        if (row.value() == null) {
            return Optional.of(
                    Message.of("link.row-not-whole", name, Objects.toString(row.stored(), "NULL"), value.name()));
        }
        return Optional.empty();
    }

    /** Returns the value of the only row, or refuses. */
    public LinkedValue only(String rowKey, List<Row> rows) {
        if (rows.isEmpty()) {
            throw TableFinder.broken(Message.of("link.no-row", table.label(), key.name(), rowKey));
        }
        Row row = rows.get(0);
        findFault(row, rows.size()).ifPresent(fault -> {
            throw TableFinder.broken(fault);
        });
        return new LinkedValue(Objects.requireNonNull(row.value()), row.max(), row.step());
    }

    private String select(SqlSession sql) {
        Stream<String> values = Stream.of(Stream.of(key, shownBy, value), conditions.keySet().stream(), step.stream())
                .flatMap(columns -> columns)
                .map(column -> queries.selected(sql.quote(column.name())));
        return "SELECT " + values.collect(Collectors.joining(", ")) + ", " + queries.typeOf(sql.quote(value.name()))
                + " FROM " + table.quoted(sql);
    }

    private String update(SqlSession sql) {
        return "UPDATE " + table.quoted(sql) + " SET " + sql.quote(value.name()) + " = ";
    }

    private String where(SqlSession sql) {
        return " WHERE " + condition(sql);
    }

    private String condition(SqlSession sql) {
        String column = sql.quote(key.name());
        return (key.isNumber() ? column : queries.asText(column, key)) + " = ?";
    }

    private Object bound(String rowKey) {
        BigInteger number = key.isNumber() ? ColumnValues.whole(rowKey) : null;
        return number == null
                ? rowKey
                : Objects.<Object>requireNonNullElse(ColumnValues.small(number), new BigDecimal(number));
    }

    private Row row(ResultSet row, StatementContext context) throws SQLException {
        String rowKey = row.getString(1);
        if (rowKey != null && (key.type() == Types.CHAR || key.type() == Types.NCHAR)) {
            rowKey = rowKey.stripTrailing();
        }
        String shown = ColumnValues.text(row, 2);
        String stored = row.getString(3);
        CounterLayout.Condition failed = null;
        int index = 4;
        for (CounterLayout.Condition condition : conditions.values()) {
            if (!condition.allowed().contains(ColumnValues.text(row, index++).toLowerCase(Locale.ROOT))
                    && failed == null) {
                failed = condition;
            }
        }
        Long by = step.isEmpty() ? null : ColumnValues.small(ColumnValues.whole(row.getString(index++)));
        // The result tells the column's type, so that widening a full column takes effect at once.
        Long max = ColumnValues.small(queries.max(queries.readType(row, index, value)));
        return new Row(
                rowKey,
                shown.isEmpty() ? Objects.toString(rowKey, "") : shown,
                stored,
                max == null ? Long.MAX_VALUE : max,
                by == null ? 1 : by,
                failed);
    }
}
