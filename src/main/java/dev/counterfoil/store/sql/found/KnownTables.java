package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Doubt;
import dev.counterfoil.values.FoundCounter;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;

/** The counter tables of known programs that a database has. */
final class KnownTables {
    private final SqlSession sql;
    private final TableFinder finder;
    private final List<CounterTable> tables = new ArrayList<>();

    /** Why a table could not be read, by its label. */
    final Map<String, Message> unread = new TreeMap<>();

    KnownTables(SqlSession sql, TableFinder finder) throws SQLException {
        this.sql = sql;
        this.finder = finder;
        for (ForeignTable table : finder.all()) {
            if (CounterLayout.maybeKnown(table)) {
                attempt(table, () -> open(table)).flatMap(opened -> opened).ifPresent(tables::add);
            }
        }
    }

    private Optional<CounterTable> open(ForeignTable table) throws SQLException {
        List<ForeignColumn> columns = finder.columns(table);
        CounterLayout layout = CounterLayout.find(table, columns).orElse(null);
        return layout == null
                ? Optional.empty()
                : Optional.of(new CounterTable(sql, finder.queries(), table, columns, layout, layout.keyColumns()));
    }

    List<ForeignTable> tables() {
        return tables.stream().map(CounterTable::table).toList();
    }

    /** Reads their rows, each with the key that it is known to fill. */
    List<FoundRow> rows() throws SQLException {
        Map<String, TableFinder.Key> keys =
                tables.stream().anyMatch(table -> table.layout().keysAreTables()) ? finder.primaryKeys() : Map.of();
        List<FoundRow> rows = new ArrayList<>();
        for (CounterTable table : tables) {
            boolean keyless = table.layout().keyColumns().isEmpty();
            List<CounterTable.Row> read = attempt(table.table(), () -> table.rows(sql, keyless ? 2 : 0))
                    .orElse(List.of());
            // Without a key, a table of several rows only has the name of a counter table.
            for (FoundRow row : FoundRow.of(table, !keyless || read.size() == 1 ? read : List.of())) {
                TableFinder.Key key = table.layout().keysAreTables()
                        ? keys.get(Texts.fold(row.row().shown()))
                        : null;
                rows.add(key == null ? row : row.filling(List.of(finder.filled(key))));
            }
        }
        return rows;
    }

    /** Returns what stands in the list for each table that could not be read. */
    List<FoundCounter> unreadTables() {
        return unread.entrySet().stream()
                .map(table -> FoundCounter.plain(
                                table.getKey(),
                                FoundCounter.Source.TABLE,
                                null,
                                false,
                                table.getValue(),
                                null,
                                Set.of())
                        .compared(null, Doubt.hindered(table.getValue(), null)))
                .toList();
    }

    private <T> Optional<T> attempt(ForeignTable table, SqlSession.Step<T> reads) {
        Optional<T> read =
                Probes.attempt(sql, reads, () -> unread.put(table.label(), Message.of("check.locked", table.label())));
        if (read.isEmpty()) {
            unread.putIfAbsent(table.label(), Message.of("found.table-unreadable", table.label()));
        }
        return read;
    }
}
