package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.Link;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.sql.Session;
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
import org.jspecify.annotations.Nullable;

/** A layout laid over a real table: the one place that knows how its rows are read, and which cannot be linked. */
final class CounterTable {
    private final Table table;
    private final Layout layout;
    private final Vendor vendor;
    private final Column key;
    private final Column value;
    private final Column shownBy;
    private final Map<Column, Layout.Condition> conditions = new LinkedHashMap<>();
    private final boolean transactional;

    /** One row; {@code stored} is its value as text, and {@code max} is the most that its column holds at present. */
    record Row(
            @Nullable String key, String shown, @Nullable String stored, long max, Layout.@Nullable Condition failed) {
        @Nullable
        Long value() {
            return Sql.small(Sql.whole(stored));
        }
    }

    CounterTable(Sql sql, Vendor vendor, Table table, List<Column> columns, Layout layout) throws SQLException {
        this.table = table;
        this.layout = layout;
        this.vendor = vendor;
        key = Tables.column(table, columns, layout.keyColumn());
        value = Tables.column(table, columns, layout.valueColumn());
        shownBy = Tables.pick(columns, Column::name, Objects.toString(layout.shownBy(), key.name()))
                .orElse(key);
        for (Layout.Condition condition : layout.conditions()) {
            Tables.pick(columns, Column::name, condition.column())
                    .ifPresent(column -> conditions.put(column, condition));
        }
        transactional = vendor.isTransactional(sql, table);
    }

    static CounterTable open(
            Sql sql, Vendor vendor, String name, String keyColumn, String valueColumn, Link.Holds holds)
            throws SQLException {
        Tables tables = new Tables(sql, vendor);
        Table table = tables.named(name);
        return new CounterTable(
                sql, vendor, table, tables.columns(table), Layout.picked(table, keyColumn, valueColumn, holds));
    }

    static CounterTable open(Sql sql, Vendor vendor, Link link) throws SQLException {
        String name = link.table();
        String keyColumn = link.keyColumn();
        if (name == null || keyColumn == null) {
            throw Tables.broken(link + " is a RavenDB document, which an SQL database does not have.");
        }
        return open(sql, vendor, name, keyColumn, link.valueColumn(), link.holds());
    }

    Table table() {
        return table;
    }

    Layout layout() {
        return layout;
    }

    Link link(String rowKey) {
        return new Link(table.label(), key.name(), rowKey, value.name(), layout.holds());
    }

    /** Returns up to {@code limit} rows, or all if that is 0. */
    List<Row> rows(Sql sql, int limit) throws SQLException {
        return sql.first(limit, select(sql), this::row);
    }

    List<Row> rows(Sql sql, String rowKey) throws SQLException {
        return rows(sql, rowKey, "");
    }

    /** Locks the row by updating it, and then reads it as last committed, whatever the transaction's snapshot. */
    LinkedValue lockThenRead(Sql sql, String rowKey) throws SQLException {
        Session session = sql.session();
        session.dialect().queueFor(session, table.quoted(sql), condition(sql), bound(rowKey));
        int updated = sql.update(update(sql) + sql.quote(value.name()) + where(sql), bound(rowKey));
        LinkedValue found = only(rowKey, rows(sql, rowKey, vendor.lockedRead()));
        if (updated == 0 && vendor.lockedRead().isEmpty()) {
            throw Tables.broken(
                    "The row " + link(rowKey) + " could be read but not updated, and so not locked. A trigger"
                            + " or a row security policy may be in the way.");
        }
        return found;
    }

    private List<Row> rows(Sql sql, String rowKey, String ending) throws SQLException {
        return key.isNumber() && Sql.whole(rowKey) == null
                ? List.of()
                : sql.list(select(sql) + where(sql) + ending, this::row, bound(rowKey));
    }

    void save(Sql sql, String rowKey, long newValue) throws SQLException {
        sql.update(update(sql) + "?" + where(sql), newValue, bound(rowKey));
    }

    /** Returns the statement that lets a login issue from this table. */
    String grant(Sql sql) {
        return "GRANT SELECT, UPDATE (" + sql.quote(value.name()) + ") ON " + table.quoted(sql);
    }

    void requireSound() {
        findFault().ifPresent(fault -> {
            throw Tables.broken(fault);
        });
    }

    /** Returns why no row of the table can be linked. */
    Optional<String> findFault() {
        if (table.view()) {
            return Optional.of(table.label() + " is a view. Link the table behind it.");
        }
        if (!transactional) {
            return Optional.of("The table " + table.label() + " takes no part in transactions, so its rows can be"
                    + " neither locked nor rolled back. Convert it with ALTER TABLE … ENGINE = InnoDB.");
        }
        if (key.equals(value)) {
            return Optional.of("The key and the value cannot both be the column " + key.name() + ".");
        }
        return vendor.holdsNumbers(value)
                ? Optional.empty()
                : Optional.of("The column " + table.label() + "." + value.name() + " is of type " + value.typeName()
                        + ", not a number.");
    }

    /** Returns why a row, one of {@code copies} with its key, cannot be linked. */
    Optional<String> findFault(Row row, int copies) {
        String name = table.label() + "/" + row.shown();
        Layout.Condition failed = row.failed();
        if (row.key() == null) {
            return Optional.of("A row of " + table.label() + " has NULL for " + key.name() + ".");
        }
        if (copies > 1) {
            return Optional.of("The table " + table.label() + " has " + copies + " rows whose " + key.name() + " is "
                    + row.key() + ". Only one may be left.");
        }
        if (failed != null) {
            return Optional.of(name + " cannot be linked. " + failed.otherwise());
        }
        if (row.value() == null) {
            return Optional.of(name + " holds " + Objects.toString(row.stored(), "NULL") + " in " + value.name()
                    + ", where a whole number of up to 64 bits belongs.");
        }
        return Optional.empty();
    }

    /** Returns the value of the only row, or refuses. */
    LinkedValue only(String rowKey, List<Row> rows) {
        if (rows.isEmpty()) {
            throw Tables.broken(
                    "The table " + table.label() + " has no row whose " + key.name() + " is " + rowKey + ".");
        }
        Row row = rows.get(0);
        findFault(row, rows.size()).ifPresent(fault -> {
            throw Tables.broken(fault);
        });
        return new LinkedValue(Objects.requireNonNull(row.value()), row.max());
    }

    private String select(Sql sql) {
        Stream<String> values = Stream.concat(Stream.of(key, shownBy, value), conditions.keySet().stream())
                .map(column -> vendor.selected(sql.quote(column.name())));
        return "SELECT " + values.collect(Collectors.joining(", ")) + ", " + vendor.typeOf(sql.quote(value.name()))
                + " FROM " + table.quoted(sql);
    }

    private String update(Sql sql) {
        return "UPDATE " + table.quoted(sql) + " SET " + sql.quote(value.name()) + " = ";
    }

    private String where(Sql sql) {
        return " WHERE " + condition(sql);
    }

    private String condition(Sql sql) {
        String column = sql.quote(key.name());
        return (key.isNumber() ? column : vendor.asText(column, key)) + " = ?";
    }

    private Object bound(String rowKey) {
        BigInteger number = key.isNumber() ? Sql.whole(rowKey) : null;
        return number == null ? rowKey : Objects.<Object>requireNonNullElse(Sql.small(number), new BigDecimal(number));
    }

    private Row row(ResultSet row) throws SQLException {
        String rowKey = row.getString(1);
        if (rowKey != null && (key.type() == Types.CHAR || key.type() == Types.NCHAR)) {
            rowKey = rowKey.stripTrailing();
        }
        String shown = Sql.text(row, 2);
        String stored = row.getString(3);
        Layout.Condition failed = null;
        int index = 4;
        for (Layout.Condition condition : conditions.values()) {
            if (!condition.allowed().contains(Sql.text(row, index++).toLowerCase(Locale.ROOT)) && failed == null) {
                failed = condition;
            }
        }
        // The result tells the column's type, so that widening a full column takes effect at once.
        Long max = Sql.small(vendor.max(vendor.readType(row, index, value)));
        return new Row(
                rowKey,
                shown.isEmpty() ? Objects.toString(rowKey, "") : shown,
                stored,
                max == null ? Long.MAX_VALUE : max,
                failed);
    }
}
