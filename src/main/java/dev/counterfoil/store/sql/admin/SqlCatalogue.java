package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.FoundCounter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.sql.Sessions;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.sql.Statement;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;

/** What other programs keep in an SQL database. It only reads. */
public final class SqlCatalogue implements Catalogue {
    /** A picked table with more rows than this holds data, not counters. */
    private static final int MOST_MAPPED = 10_000;

    private static final int FETCH_SIZE = 5_000;

    private final Access access;
    private final Lookups<String, Tables.Place> places = new Lookups<>();

    public SqlCatalogue(Sessions sessions) {
        access = new Access(sessions);
    }

    @Override
    public List<FoundCounter> counters() {
        return access.read((sql, vendor) -> {
            Tables tables = new Tables(sql, vendor);
            List<FoundCounter> found = new ArrayList<>();
            for (Table table : tables.all()) {
                Optional<Layout> layout = Layout.find(table);
                if (layout.isPresent()) {
                    found.addAll(known(sql, vendor, table, tables.columns(table), layout.get()));
                }
            }
            vendor.sequences(sql).stream()
                    .map(Sequence::describe)
                    .sorted(Comparator.comparing(FoundCounter::name, String.CASE_INSENSITIVE_ORDER))
                    .forEach(found::add);
            return found;
        });
    }

    private static List<FoundCounter> known(Sql sql, Vendor vendor, Table table, List<Column> columns, Layout layout)
            throws SQLException {
        if (!layout.fits(columns)) {
            return List.of();
        }
        CounterTable counters = new CounterTable(sql, vendor, table, columns, layout);
        try {
            return FoundRows.describe(
                    counters,
                    sql.apart(() -> counters.rows(sql, 0)),
                    layout.keysAreTables() ? keys(sql, vendor) : Map.of());
        } catch (SQLException e) {
            if (sql.isDenied(e)) {
                return List.of(FoundRows.unreadable(table));
            }
            throw e;
        }
    }

    private static Map<String, String> keys(Sql sql, Vendor vendor) throws SQLException {
        return sql.list(vendor.primaryKeys(), row -> Map.entry(Sql.text(row, 1), Sql.text(row, 2))).stream()
                .collect(Collectors.toMap(
                        key -> Texts.fold(key.getKey()),
                        key -> key.getKey() + "." + key.getValue(),
                        (first, other) -> first));
    }

    @Override
    public List<String> tables() {
        return access.read((sql, vendor) -> new Tables(sql, vendor)
                .all().stream()
                        .map(Table::label)
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .toList());
    }

    @Override
    public List<String> columns(String table) {
        return access.read((sql, vendor) -> {
            Tables tables = new Tables(sql, vendor);
            return tables.columns(tables.named(table)).stream()
                    .map(Column::name)
                    .toList();
        });
    }

    @Override
    public List<FoundCounter> map(String table, String keyColumn, String valueColumn, Link.Holds holds) {
        return access.read((sql, vendor) -> {
            CounterTable counters = CounterTable.open(sql, vendor, table, keyColumn, valueColumn, holds);
            List<CounterTable.Row> rows =
                    Denied.reading(sql, counters.table(), () -> counters.rows(sql, MOST_MAPPED + 1));
            if (rows.size() > MOST_MAPPED) {
                throw Tables.broken("The table " + counters.table().label() + " has more than " + MOST_MAPPED
                        + " rows, too many to list as counters. The link command takes a single row.");
            }
            return FoundRows.describe(counters, rows, Map.of());
        });
    }

    @Override
    public Link resolve(Link link) {
        return access.read((sql, vendor) -> {
            CounterTable table = CounterTable.open(sql, vendor, link);
            table.requireSound();
            return Denied.reading(sql, table.table(), () -> {
                String key = spelling(sql, table, link.key());
                table.only(key, table.rows(sql, key));
                return table.link(key);
            });
        });
    }

    /** Returns the stored key of the row that a user means, by its key or by what it is shown as, in any letter case. */
    private static String spelling(Sql sql, CounterTable table, String typed) throws SQLException {
        List<CounterTable.Row> rows = table.rows(sql, typed);
        if (rows.isEmpty()) {
            List<CounterTable.Row> all = table.rows(sql, MOST_MAPPED);
            String shown = Tables.pick(all, CounterTable.Row::shown, typed)
                    .map(CounterTable.Row::shown)
                    .orElse(null);
            rows = all.stream().filter(row -> row.shown().equals(shown)).toList();
            if (rows.stream().map(CounterTable.Row::key).distinct().count() > 1) {
                throw Tables.broken(
                        "Several rows of " + table.table().label() + " are called " + shown + ". Give the key of one: "
                                + rows.stream().map(CounterTable.Row::key).collect(Collectors.joining(", ")) + ".");
            }
        }
        return rows.isEmpty() ? typed : Objects.requireNonNullElse(rows.get(0).key(), typed);
    }

    @Override
    public Optional<Long> findHighest(String column) {
        return access.read((sql, vendor) -> {
            Tables.Place place = places.get(column, () -> new Tables(sql, vendor).place(column));
            if (!vendor.holdsNumbers(place.column())) {
                throw Tables.broken(
                        "The column " + column + " is of type " + place.column().typeName() + ", not a number.");
            }
            String query = "SELECT "
                    + vendor.selected("MAX(" + sql.quote(place.column().name()) + ")") + " FROM "
                    + place.table().quoted(sql);
            String highest = places.using(column, () -> Denied.reading(sql, place.table(), () -> sql.text(query)));
            Long value = Sql.small(Sql.whole(highest));
            if (value == null && !highest.isEmpty()) {
                throw Tables.broken("The column " + column + " holds " + highest
                        + ", which is not a whole number of up to 64 bits.");
            }
            return Optional.ofNullable(value);
        });
    }

    @Override
    public void readColumn(String column, Consumer<String> values) {
        access.read((sql, vendor) -> {
            Tables.Place place = new Tables(sql, vendor).place(column);
            String name = sql.quote(place.column().name());
            String query = "SELECT " + name + " FROM " + place.table().quoted(sql) + " WHERE " + name + " IS NOT NULL";
            return Denied.reading(sql, place.table(), () -> {
                try (Statement statement = sql.connection().createStatement()) {
                    statement.setFetchSize(FETCH_SIZE);
                    try (ResultSet rows = statement.executeQuery(query)) {
                        while (rows.next()) {
                            String text = Sql.text(rows, 1);
                            BigInteger whole = place.column().isNumber() ? Sql.whole(text) : null;
                            values.accept(whole == null ? text : whole.toString());
                        }
                    }
                }
                return true;
            });
        });
    }
}
