package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.values.Trouble;
import java.sql.Connection;
import java.sql.DatabaseMetaData;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Function;

/** Turns the names that users type into the catalogue's own. No other name ever reaches a statement. */
record TableFinder(SqlSession sql, CatalogueQueries queries) {
    private static final String[] KINDS = {"TABLE", "BASE TABLE", "PARTITIONED TABLE", "VIEW", "MATERIALIZED VIEW"};
    private static final Set<String> SYSTEM_SCHEMAS = Set.of("information_schema", "pg_catalog", "sys");

    /** A column with its table. */
    record Place(ForeignTable table, ForeignColumn column) {}

    /** Returns every table and view but our own, from one catalogue query. */
    List<ForeignTable> all() throws SQLException {
        return matching("%");
    }

    ForeignTable named(String label) throws SQLException {
        Optional<ForeignTable> table = find(label);
        if (table.isEmpty()) {
            throw missing(label);
        }
        return table.get();
    }

    private Optional<ForeignTable> find(String label) throws SQLException {
        // A stored link is spelled exactly, and so needs no list of every table.
        for (ForeignTable table : matching(pattern(label.substring(label.indexOf('.') + 1)))) {
            if (table.label().equals(label)) {
                return Optional.of(table);
            }
        }
        List<ForeignTable> all = all();
        return pick(all, ForeignTable::label, label)
                .or(() -> pick(all, table -> table.schema() + "." + table.name(), label));
    }

    /** Finds a table in the schema of another. */
    Optional<ForeignTable> findBeside(ForeignTable table, String name) throws SQLException {
        return find(
                table.label().substring(0, table.label().length() - table.name().length()) + name);
    }

    List<ForeignColumn> columns(ForeignTable table) throws SQLException {
        Connection connection = sql.connection();
        String schema = table.schema();
        List<ForeignColumn> columns = new ArrayList<>();
        try (ResultSet rows = connection
                .getMetaData()
                .getColumns(
                        connection.getCatalog(), schema == null ? null : pattern(schema), pattern(table.name()), "%")) {
            while (rows.next()) {
                if (table.name().equals(rows.getString("TABLE_NAME"))) {
                    columns.add(new ForeignColumn(
                            rows.getString("COLUMN_NAME"),
                            rows.getInt("DATA_TYPE"),
                            Objects.toString(rows.getString("TYPE_NAME"), ""),
                            rows.getInt("COLUMN_SIZE") - Math.max(0, rows.getInt("DECIMAL_DIGITS"))));
                }
            }
        }
        return columns;
    }

    /** An index, or a primary key, with its columns in order. */
    record Index(List<String> columns, boolean unique) {}

    /** Returns the primary key first, and leaves out indexes that cover only some rows. */
    List<Index> indexes(ForeignTable table) throws SQLException {
        DatabaseMetaData about = sql.connection().getMetaData();
        String catalog = sql.connection().getCatalog();
        SortedMap<Integer, String> key = new TreeMap<>();
        try (ResultSet rows = about.getPrimaryKeys(catalog, table.schema(), table.name())) {
            while (rows.next()) {
                key.put(rows.getInt("KEY_SEQ"), rows.getString("COLUMN_NAME"));
            }
        }
        Map<String, Index> indexes = new LinkedHashMap<>();
        if (!key.isEmpty()) {
            indexes.put("", new Index(List.copyOf(key.values()), true));
        }
        try (ResultSet rows = about.getIndexInfo(catalog, table.schema(), table.name(), false, true)) {
            while (rows.next()) {
                boolean unique = !rows.getBoolean("NON_UNIQUE");
                String name = rows.getString("INDEX_NAME");
                if (name != null && rows.getString("FILTER_CONDITION") == null) {
                    indexes.computeIfAbsent(name, unused -> new Index(new ArrayList<>(), unique))
                            .columns()
                            .add(Objects.toString(rows.getString("COLUMN_NAME"), ""));
                }
            }
        }
        return List.copyOf(indexes.values());
    }

    FilledColumn filled(ForeignTable table, String name) throws SQLException {
        return filled(new Place(table, column(table, columns(table), name)));
    }

    FilledColumn filled(Place place) {
        ForeignColumn column = place.column();
        return queries.holdsNumbers(column)
                ? new FilledColumn(place.table(), column.name(), column.typeName(), queries.max(column))
                : new FilledColumn(
                        place.table(),
                        column.name(),
                        column.typeName().toLowerCase(Locale.ROOT),
                        FilledColumn.UNBOUNDED,
                        FilledColumn.ANY_TEXT,
                        false,
                        false);
    }

    /** Returns each table's whole-number primary key, by the table's folded name. */
    Map<String, Key> primaryKeys() throws SQLException {
        String schema = sql.connection().getSchema();
        Map<String, Key> keys = new HashMap<>();
        sql.list(
                        queries.primaryKeys(),
                        row -> new Key(
                                ForeignTable.in(schema, ColumnValues.text(row, 1), schema, false),
                                ColumnValues.text(row, 2),
                                ColumnValues.text(row, 3)))
                .forEach(key -> keys.putIfAbsent(Texts.fold(key.table().name()), key));
        return keys;
    }

    /** A primary key of one column; its type is empty where the catalogue did not tell it. */
    record Key(ForeignTable table, String column, String type) {
        String label() {
            return table.label() + "." + column;
        }
    }

    FilledColumn filled(Key key) throws SQLException {
        return key.type().isEmpty()
                ? filled(key.table(), key.column())
                : new FilledColumn(key.table(), key.column(), key.type());
    }

    static ForeignColumn column(ForeignTable table, List<ForeignColumn> columns, String name) {
        return pick(columns, ForeignColumn::name, name)
                .orElseThrow(() -> BROKEN_LINK.because(
                        "link.no-column",
                        table.label(),
                        name,
                        columns.stream().map(ForeignColumn::name).toList()));
    }

    /** Finds a {@code table.column}. Either name may hold dots, so each is tried, from the last. */
    Place place(String text) throws SQLException {
        int last = text.lastIndexOf('.');
        if (last <= 0 || last == text.length() - 1) {
            throw InvalidInputException.because("link.column-form", text);
        }
        for (int dot = last; dot > 0; dot = text.lastIndexOf('.', dot - 1)) {
            Optional<ForeignTable> table = find(text.substring(0, dot));
            if (table.isPresent()) {
                return new Place(table.get(), column(table.get(), columns(table.get()), text.substring(dot + 1)));
            }
        }
        throw missing(text.substring(0, last));
    }

    /** Returns the one with exactly this name, or else the only one that differs in letter case. */
    static <T> Optional<T> pick(List<T> all, Function<T, String> name, String wanted) {
        String folded = Texts.fold(wanted);
        List<T> alike = all.stream()
                .filter(each -> Texts.fold(name.apply(each)).equals(folded))
                .toList();
        Optional<T> exact =
                alike.stream().filter(each -> name.apply(each).equals(wanted)).findFirst();
        if (exact.isEmpty() && alike.stream().map(name).distinct().count() > 1) {
            throw BROKEN_LINK.because(
                    "link.ambiguous",
                    wanted,
                    alike.stream()
                            .map(name)
                            .map(Message::plain)
                            .reduce((one, other) -> Message.of("text.either", one, other))
                            .orElseThrow());
        }
        return exact.or(() -> alike.stream().findFirst());
    }

    private RefusedException missing(String label) {
        return BROKEN_LINK.because(
                sql.dialect().has(Dialect.Trait.HIDES_TABLES)
                        ? Message.of("link.no-table-or-grant", label).marked(Trouble.TABLE_UNSEEN)
                        : Message.of("link.no-table", label));
    }

    private List<ForeignTable> matching(String pattern) throws SQLException {
        Connection connection = sql.connection();
        String ownSchema = connection.getSchema();
        List<ForeignTable> tables = new ArrayList<>();
        try (ResultSet rows = connection
                .getMetaData()
                .getTables(
                        connection.getCatalog(),
                        sql.dialect().has(Dialect.Trait.OWN_SCHEMA_ONLY) ? ownSchema : null,
                        pattern,
                        KINDS)) {
            while (rows.next()) {
                String schema = rows.getString("TABLE_SCHEM");
                ForeignTable table = ForeignTable.in(
                        schema,
                        rows.getString("TABLE_NAME"),
                        ownSchema,
                        rows.getString("TABLE_TYPE").contains("VIEW"));
                if (!table.isOurs() && (schema == null || !SYSTEM_SCHEMAS.contains(schema.toLowerCase(Locale.ROOT)))) {
                    tables.add(table);
                }
            }
        }
        return tables;
    }

    /** Returns a search pattern that finds at least this name; drivers differ on how to escape one exactly. */
    private static String pattern(String name) {
        return name.replaceAll("[\\\\%'\\[]", "_");
    }
}
