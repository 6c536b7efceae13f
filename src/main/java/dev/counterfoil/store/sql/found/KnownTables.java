package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.FoundCounter;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.function.Consumer;

/** The counter tables of known programs that a database has. */
final class KnownTables {
    private final SqlSession sql;
    private final List<CounterTable> tables = new ArrayList<>();
    private final Map<String, TableFinder.Key> keys;

    KnownTables(SqlSession sql, CatalogueQueries queries) throws SQLException {
        this.sql = sql;
        TableFinder finder = new TableFinder(sql, queries);
        for (ForeignTable table : finder.all()) {
            List<ForeignColumn> columns = CounterLayout.maybeKnown(table) ? finder.columns(table) : List.of();
            CounterLayout layout = columns.isEmpty()
                    ? null
                    : CounterLayout.find(table, columns).orElse(null);
            if (layout != null) {
                tables.add(new CounterTable(sql, queries, table, columns, layout, layout.keyColumns()));
            }
        }

        keys = tables.stream().anyMatch(table -> table.layout().keysAreTables()) ? finder.primaryKeys() : Map.of();
    }

    List<ForeignTable> tables() {
        return tables.stream().map(CounterTable::table).toList();
    }

    /** Reads their rows, and hands over each table that this login may not read. */
    List<FoundRow> rows(Consumer<FoundCounter> unreadable) {
        List<FoundRow> rows = new ArrayList<>();
        for (CounterTable table : tables) {
            boolean keyless = table.layout().keyColumns().isEmpty();
            List<CounterTable.Row> read =
                    sql.findAllowed(() -> table.rows(sql, keyless ? 2 : 0)).orElse(null);
            if (read == null) {
                unreadable.accept(FoundRows.unreadable(table.table()));
            } else if (!keyless || read.size() == 1) {
                // Without a key, a table of several rows only has the name of a counter table.
                rows.addAll(FoundRows.describe(table, read, table.layout().keysAreTables() ? keys : Map.of()));
            }
        }
        return rows;
    }
}
