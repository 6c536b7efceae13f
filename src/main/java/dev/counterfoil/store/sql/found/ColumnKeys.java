package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlSession;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/** The indexes and foreign keys of columns, each known by its {@code table.column}. */
public final class ColumnKeys {
    private final Map<String, Boolean> unique = new HashMap<>();
    private final Map<String, List<FilledColumn>> referrers = new HashMap<>();

    /** Notes an index that begins with a column, and whether it makes that column alone unique. */
    public boolean addIndex(String column, boolean isUnique) {
        return unique.merge(column, isUnique, Boolean::logicalOr);
    }

    public boolean addForeignKey(String column, FilledColumn referrer) {
        return referrers.computeIfAbsent(column, unused -> new ArrayList<>()).add(referrer);
    }

    boolean isIndexed(FilledColumn column) {
        return unique.containsKey(column.label());
    }

    boolean isUnique(FilledColumn column) {
        return unique.getOrDefault(column.label(), false);
    }

    boolean isReferredTo(FilledColumn column) {
        return referrers.containsKey(column.label());
    }

    /** Returns the foreign keys to a column that hold less than it does. */
    List<FilledColumn> narrowerReferrers(FilledColumn column) {
        return referrers.getOrDefault(column.label(), List.of()).stream()
                .filter(key -> column.holdsBareValues() && key.max().compareTo(column.max()) < 0)
                .distinct()
                .sorted(Comparator.comparing(FilledColumn::label))
                .toList();
    }

    /** Asks the driver, table by table. */
    public static ColumnKeys fromDriver(
            SqlSession sql, CatalogueQueries queries, Collection<FilledColumn> columns, boolean withForeignKeys)
            throws SQLException {
        ColumnKeys keys = new ColumnKeys();
        TableFinder tables = new TableFinder(sql, queries);
        for (ForeignTable table :
                columns.stream().map(FilledColumn::table).distinct().toList()) {
            for (TableFinder.Index index : tables.indexes(table)) {
                keys.addIndex(
                        table.label() + "." + index.columns().get(0),
                        index.unique() && index.columns().size() == 1);
            }
            if (withForeignKeys) {
                keys.addForeignKeys(sql.connection(), tables, table);
            }
        }
        return keys;
    }

    private void addForeignKeys(Connection connection, TableFinder tables, ForeignTable table) throws SQLException {
        String ownSchema = connection.getSchema();
        try (ResultSet rows =
                connection.getMetaData().getExportedKeys(connection.getCatalog(), table.schema(), table.name())) {
            while (rows.next()) {
                ForeignTable other = ForeignTable.in(
                        rows.getString("FKTABLE_SCHEM"), rows.getString("FKTABLE_NAME"), ownSchema, false);
                addForeignKey(
                        table.label() + "." + rows.getString("PKCOLUMN_NAME"),
                        tables.filled(other, rows.getString("FKCOLUMN_NAME")));
            }
        }
    }
}
