package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import java.sql.Connection;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Function;
import java.util.stream.Collectors;

/** Turns the names that users type into the catalogue's own. No other name ever reaches a statement. */
final class Tables {
    private static final String[] KINDS = {"TABLE", "BASE TABLE", "PARTITIONED TABLE", "VIEW", "MATERIALIZED VIEW"};
    private static final Set<String> SYSTEM_SCHEMAS = Set.of("information_schema", "pg_catalog", "sys");

    private final Sql sql;
    private final Vendor vendor;

    Tables(Sql sql, Vendor vendor) {
        this.sql = sql;
        this.vendor = vendor;
    }

    /** A column with its table. */
    record Place(Table table, Column column) {}

    /** Returns every table and view but our own, from one catalogue query. */
    List<Table> all() throws SQLException {
        return matching("%");
    }

    Table named(String label) throws SQLException {
        Optional<Table> table = find(label);
        if (table.isEmpty()) {
            throw missing(label);
        }
        return table.get();
    }

    private Optional<Table> find(String label) throws SQLException {
        // A stored link is spelled exactly, and so needs no list of every table.
        for (Table table : matching(pattern(label.substring(label.indexOf('.') + 1)))) {
            if (table.label().equals(label)) {
                return Optional.of(table);
            }
        }
        List<Table> all = all();
        return pick(all, Table::label, label).or(() -> pick(all, table -> table.schema() + "." + table.name(), label));
    }

    List<Column> columns(Table table) throws SQLException {
        Connection connection = sql.connection();
        String schema = table.schema();
        List<Column> columns = new ArrayList<>();
        try (ResultSet rows = connection
                .getMetaData()
                .getColumns(
                        connection.getCatalog(), schema == null ? null : pattern(schema), pattern(table.name()), "%")) {
            while (rows.next()) {
                if (table.name().equals(rows.getString("TABLE_NAME"))) {
                    columns.add(new Column(
                            rows.getString("COLUMN_NAME"),
                            rows.getInt("DATA_TYPE"),
                            Objects.toString(rows.getString("TYPE_NAME"), ""),
                            rows.getInt("COLUMN_SIZE") - Math.max(0, rows.getInt("DECIMAL_DIGITS"))));
                }
            }
        }
        return columns;
    }

    static Column column(Table table, List<Column> columns, String name) {
        return pick(columns, Column::name, name)
                .orElseThrow(() -> broken("The table " + table.label() + " has no column " + name + ". Its columns are "
                        + columns.stream().map(Column::name).collect(Collectors.joining(", ")) + "."));
    }

    /** Finds a {@code table.column}. Either name may hold dots, so each is tried, from the last. */
    Place place(String text) throws SQLException {
        int last = text.lastIndexOf('.');
        if (last <= 0 || last == text.length() - 1) {
            throw new InvalidInputException("Name the column as TABLE.COLUMN, not as " + text + ".");
        }
        for (int dot = last; dot > 0; dot = text.lastIndexOf('.', dot - 1)) {
            Optional<Table> table = find(text.substring(0, dot));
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
            throw broken(wanted + " could mean " + alike.stream().map(name).collect(Collectors.joining(" or "))
                    + ". Spell it exactly.");
        }
        return exact.or(() -> alike.stream().findFirst());
    }

    static RefusedException broken(String message) {
        return new RefusedException(RefusedException.Reason.BROKEN_LINK, message);
    }

    private RefusedException missing(String label) {
        return broken("Other programs have no table " + label + " in this database"
                + (vendor.hidesForbiddenTables()
                        ? ", or this login needs GRANT SELECT on it (and GRANT UPDATE, to issue from it)."
                        : "."));
    }

    private List<Table> matching(String pattern) throws SQLException {
        Connection connection = sql.connection();
        String ownSchema = connection.getSchema();
        List<Table> tables = new ArrayList<>();
        try (ResultSet rows = connection
                .getMetaData()
                .getTables(connection.getCatalog(), vendor.listsOwnSchemaOnly() ? ownSchema : null, pattern, KINDS)) {
            while (rows.next()) {
                String schema = rows.getString("TABLE_SCHEM");
                Table table = Table.in(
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
