package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** A layout laid over a real table: the one place that knows how its rows are read, and which cannot be linked. */
public final class CounterTable {
    private final ForeignTable table;
    private final CounterLayout layout;
    private final CatalogueQueries queries;

    /** What rows are looked up by, and what a link to one is made of. They differ only while a link is being made. */
    private final RowKey pickedBy;

    private final RowKey key;
    private final ForeignColumn value;

    private final RowDetails details;

    private final Optional<Message> noTransactions;

    /** One row; {@code stored} is its value as text, and {@code max} is the most that its column holds at present. */
    public record Row(
            @Nullable List<String> key,
            String shown,
            @Nullable String stored,
            long max,
            long step,
            @Nullable RowCondition failed,
            Map<String, String> details) {
        @Nullable
        Long value() {
            return ColumnValues.small(ColumnValues.whole(stored));
        }

        String keyText() {
            return key == null ? "" : String.join("/", key);
        }
    }

    CounterTable(
            SqlSession sql,
            CatalogueQueries queries,
            ForeignTable table,
            List<ForeignColumn> columns,
            CounterLayout layout,
            List<String> pickedBy)
            throws SQLException {
        this.table = table;
        this.layout = layout;
        this.queries = queries;
        this.pickedBy = new RowKey(
                pickedBy.stream()
                        .map(name -> TableFinder.column(table, columns, name))
                        .toList(),
                queries);
        Stream<ForeignColumn> keys = layout.keyColumns().stream()
                .map(name -> TableFinder.column(table, columns, name))
                .distinct();
        key = new RowKey(
                (layout.details().parent() == null ? keys.sorted(Comparator.comparingInt(columns::indexOf)) : keys)
                        .toList(),
                queries);
        value = TableFinder.column(table, columns, layout.valueColumn());
        noTransactions = queries.findNoTransactions(sql, table);
        details = new RowDetails(sql, queries, table, columns, key, layout.details());
    }

    static CounterTable open(
            SqlSession sql,
            CatalogueQueries queries,
            String name,
            List<String> keyColumns,
            String valueColumn,
            Link.Holds holds)
            throws SQLException {
        TableFinder tables = new TableFinder(sql, queries);
        ForeignTable table = tables.named(name);
        List<ForeignColumn> columns = tables.columns(table);
        CounterLayout layout = CounterLayout.picked(table, columns, keyColumns, valueColumn, holds);
        return new CounterTable(
                sql,
                queries,
                table,
                columns,
                layout,
                layout.details().parent() == null ? layout.keyColumns() : keyColumns);
    }

    public static CounterTable open(SqlSession sql, CatalogueQueries queries, Link link) throws SQLException {
        String name = link.table();
        if (name == null) {
            throw BROKEN_LINK.because("link.document-in-sql", link);
        }
        return open(
                sql,
                queries,
                name,
                link.keys().stream().map(Link.Key::column).toList(),
                link.valueColumn(),
                link.holds());
    }

    /** Returns the values by which a link picks its row. */
    public static List<String> keyOf(Link link) {
        return link.keys().stream().map(Link.Key::value).toList();
    }

    public ForeignTable table() {
        return table;
    }

    CounterLayout layout() {
        return layout;
    }

    Link link(List<String> rowKey) {
        return Link.row(table.label(), key.with(rowKey), value.name(), layout.holds());
    }

    /** Returns up to {@code limit} rows, or all if that is 0. */
    public List<Row> rows(SqlSession sql, int limit) {
        return sql.first(limit, select(sql), this::row);
    }

    public List<Row> rows(SqlSession sql, List<String> rowKey) {
        return rows(sql, rowKey, "");
    }

    /** Locks the row by updating it, and then reads it as last committed, whatever the transaction's snapshot. */
    public LinkedValue lockThenRead(SqlSession sql, List<String> rowKey) {
        Object[] bound = pickedBy.bound(rowKey).toArray();
        sql.dialect().queueFor(sql, table.quoted(sql), pickedBy.condition(sql), bound);
        int updated = sql.lock(update(sql) + sql.quote(value.name()) + where(sql), bound);
        LinkedValue found = only(rowKey, rows(sql, rowKey, queries.lockedRead()));
        if (updated == 0 && queries.lockedRead().isEmpty()) {
            throw BROKEN_LINK.because(
                    "link.not-updated", Link.row(table.label(), pickedBy.with(rowKey), value.name(), layout.holds()));
        }
        return found;
    }

    private List<Row> rows(SqlSession sql, List<String> rowKey, String ending) {
        return pickedBy.admits(rowKey)
                ? sql.list(
                        select(sql) + where(sql) + ending,
                        this::row,
                        pickedBy.bound(rowKey).toArray())
                : List.of();
    }

    public void save(SqlSession sql, List<String> rowKey, long newValue) {
        sql.lock(
                update(sql) + "?" + where(sql),
                Stream.concat(Stream.of(newValue), pickedBy.bound(rowKey).stream())
                        .toArray());
    }

    /** Returns what {@link #save} does, written out; if it is to go only forward, with that condition. */
    String statement(SqlSession sql, List<String> rowKey, long newValue, boolean onlyForward) {
        return update(sql) + newValue + " WHERE " + pickedBy.condition(sql, rowKey)
                + (onlyForward ? " AND " + sql.quote(value.name()) + " < " + newValue : "");
    }

    /** Returns the statement that lets a login issue from this table. */
    public String grant(SqlSession sql) {
        return "GRANT SELECT, UPDATE (" + sql.quote(value.name()) + ") ON " + table.quoted(sql);
    }

    public void requireSound() {
        findFault().ifPresent(fault -> {
            throw BROKEN_LINK.because(fault);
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
        if (key.columns().contains(value)) {
            return Optional.of(Message.of("link.key-is-value", value.name()));
        }
        return queries.holdsNumbers(value)
                ? Optional.empty()
                : Optional.of(Message.of("link.not-a-number", table.label(), value.name(), value.typeName()));
    }

    /** Returns why a row, one of {@code copies} with its key, cannot be linked. */
    Optional<Message> findFault(Row row, int copies) {
        RowCondition failed = row.failed();
        List<String> rowKey = row.key();
        if (rowKey == null) {
            return Optional.of(Message.of("link.null-key", table.label(), key.names()));
        }
        if (copies > 1) {
            return Optional.of(several(key, rowKey, copies));
        }
        if (failed != null) {
            return Optional.of(Message.of("link.row-unfit", name(row.shown()), failed.otherwise()));
        }
        if (row.value() == null) {
            return Optional.of(Message.of(
                    "link.row-not-whole", name(row.shown()), Objects.toString(row.stored(), "NULL"), value.name()));
        }
        return Optional.empty();
    }

    /** Returns what a row is listed as. */
    String name(String shown) {
        return key.columns().isEmpty() ? table.label() : table.label() + "/" + shown;
    }

    private Message several(RowKey by, List<String> values, int rows) {
        return values.isEmpty()
                ? Message.of("link.several-rows-no-key", table.label(), rows)
                : Message.of("link.several-rows", table.label(), rows, by.names(), values);
    }

    /** Returns the value of the only row, or refuses. */
    public LinkedValue only(List<String> rowKey, List<Row> rows) {
        if (rows.isEmpty()) {
            throw BROKEN_LINK.because(
                    rowKey.isEmpty()
                            ? Message.of("link.no-rows", table.label())
                            : Message.of("link.no-row", table.label(), pickedBy.names(), rowKey));
        }
        if (rows.size() > 1) {
            throw BROKEN_LINK.because(several(pickedBy, rowKey, rows.size()));
        }
        Row row = rows.get(0);
        findFault(row, 1).ifPresent(fault -> {
            throw BROKEN_LINK.because(fault);
        });
        return new LinkedValue(Objects.requireNonNull(row.value()), row.max(), row.step());
    }

    private String select(SqlSession sql) {
        Stream<String> own =
                Stream.concat(key.names().stream(), Stream.of(value.name())).map(sql::quote);
        return "SELECT "
                + Stream.concat(own, details.selected().stream())
                        .map(queries::selected)
                        .collect(Collectors.joining(", "))
                + ", " + queries.typeOf(sql.quote(value.name())) + " FROM "
                + table.quoted(sql);
    }

    private String update(SqlSession sql) {
        return "UPDATE " + table.quoted(sql) + " SET " + sql.quote(value.name()) + " = ";
    }

    private String where(SqlSession sql) {
        return " WHERE " + pickedBy.condition(sql);
    }

    private Row row(ResultSet row) throws SQLException {
        List<String> rowKey = key.read(row);
        int index = key.columns().size() + 1;
        String stored = row.getString(index);
        Map<String, String> read = details.read(row, index + 1, rowKey == null ? List.of() : key.with(rowKey));
        // The result tells the column's type, so that widening a full column takes effect at once.
        Long max = ColumnValues.small(
                queries.max(queries.readType(row, index + 1 + details.selected().size(), value)));
        return new Row(
                rowKey,
                details.shown(rowKey, read),
                stored,
                max == null ? Long.MAX_VALUE : max,
                details.step(read),
                details.findFailed(read).orElse(null),
                read);
    }
}
