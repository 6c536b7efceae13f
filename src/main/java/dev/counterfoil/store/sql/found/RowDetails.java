package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Link;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads what other columns say about a counter's row: its name, its step, and whether it may be linked. */
final class RowDetails {
    private final CounterLayout.Details wanted;

    /** What selects each of those columns that the table, or its parent, has; by its name in lower case. */
    private final Map<String, String> expressions = new LinkedHashMap<>();

    RowDetails(
            SqlSession sql,
            CatalogueQueries queries,
            ForeignTable table,
            List<ForeignColumn> columns,
            RowKey key,
            CounterLayout.Details wanted)
            throws SQLException {
        this.wanted = wanted;
        TableFinder tables = new TableFinder(sql, queries);
        for (RowCondition condition : wanted.conditions()) {
            for (RowCondition.Trace trace : condition.traces()) {
                add(trace, sql, tables, table, key);
            }
        }
        CounterLayout.Parent parent = wanted.parent();
        if (parent == null) {
            add(columns, column -> sql.quote(column.name()));
            return;
        }
        ForeignTable other = tables.findBeside(table, parent.table()).orElse(null);
        if (other != null) {
            List<ForeignColumn> its = tables.columns(other);
            String from = " FROM " + other.quoted(sql) + " parent WHERE parent."
                    + sql.quote(TableFinder.column(other, its, parent.key()).name()) + " = " + table.quoted(sql) + "."
                    + sql.quote(key.names().get(0));
            add(its, column -> "(SELECT parent." + sql.quote(column.name()) + from + ")");
        }
    }

    private void add(RowCondition.Trace trace, SqlSession sql, TableFinder tables, ForeignTable table, RowKey key)
            throws SQLException {
        ForeignTable other = tables.findBeside(table, trace.table()).orElse(null);
        if (other != null
                && !key.names().isEmpty()
                && TableFinder.pick(tables.columns(other), ForeignColumn::name, trace.column())
                        .isPresent()) {
            String counted = trace.counted();
            String ownKey = table.quoted(sql) + "." + sql.quote(key.names().get(0));
            expressions.put(
                    lower(trace.table() + "." + trace.column()),
                    counted == null
                            ? "1"
                            : "(SELECT COUNT(*) FROM " + other.quoted(sql) + " other WHERE "
                                    + counted.replace("%s", ownKey) + ")");
        }
    }

    private void add(List<ForeignColumn> columns, Function<ForeignColumn, String> expression) {
        Stream.of(
                        Stream.ofNullable(wanted.shownBy()),
                        Stream.ofNullable(wanted.step()),
                        wanted.conditions().stream().flatMap(condition -> condition.columns().stream()),
                        wanted.style().columns().stream())
                .flatMap(names -> names)
                .forEach(name -> TableFinder.pick(columns, ForeignColumn::name, name)
                        .ifPresent(column -> expressions.put(lower(name), expression.apply(column))));
    }

    Collection<String> selected() {
        return expressions.values();
    }

    /** Reads what was {@link #selected}, from an index on, and adds the row's key. */
    Map<String, String> read(ResultSet row, int first, List<Link.Key> key) throws SQLException {
        Map<String, String> read = new HashMap<>();
        int index = first;
        for (String name : expressions.keySet()) {
            read.put(name, Objects.toString(row.getString(index++), ""));
        }
        key.forEach(part -> read.putIfAbsent(lower(part.column()), part.value()));
        return read;
    }

    /** Returns a row's key as people know it. */
    String shown(@Nullable List<String> key, Map<String, String> read) {
        List<String> shown = new ArrayList<>(key == null ? List.of("") : key);
        String known = read.getOrDefault(lower(wanted.shownBy()), "").stripTrailing();
        if (!known.isEmpty() && !shown.isEmpty()) {
            shown.set(0, known);
        }
        return String.join("/", shown).stripTrailing();
    }

    long step(Map<String, String> read) {
        return Objects.requireNonNullElse(ColumnValues.small(ColumnValues.whole(read.get(lower(wanted.step())))), 1L);
    }

    Optional<RowCondition> findFailed(Map<String, String> read) {
        Map<String, String> row = new HashMap<>();
        read.forEach((name, value) -> row.put(name, lower(value).strip()));
        return wanted.conditions().stream()
                .filter(condition -> !condition.test().test(row))
                .findFirst();
    }

    private static String lower(@Nullable String text) {
        return Objects.toString(text, "").toLowerCase(Locale.ROOT);
    }
}
