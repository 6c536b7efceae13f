package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.FoundCounter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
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
import java.util.function.Function;
import java.util.stream.Collectors;
import org.jdbi.v3.core.JdbiException;

/** What other programs keep in an SQL database. It only reads. */
public final class SqlCatalogue implements Catalogue {
    /** A picked table with more rows than this holds data, not counters. */
    private static final int MOST_MAPPED = 10_000;

    private static final int FETCH_SIZE = 5_000;

    private final SqlSessions sessions;
    private final Function<SqlSession, CatalogueQueries> engines;
    private final CatalogueCache<String, TableFinder.Place> places = new CatalogueCache<>();

    public SqlCatalogue(SqlSessions sessions, Function<SqlSession, CatalogueQueries> engines) {
        this.sessions = sessions;
        this.engines = engines;
    }

    private interface Work<T> {
        T on(SqlSession sql, CatalogueQueries queries) throws SQLException;
    }

    private <T> T read(Work<T> work) {
        return sessions.read(sql -> work.on(sql, engines.apply(sql)));
    }

    @Override
    public List<FoundCounter> counters() {
        return read((sql, queries) -> {
            TableFinder tables = new TableFinder(sql, queries);
            List<FoundCounter> found = new ArrayList<>();
            for (ForeignTable table : tables.all()) {
                Optional<CounterLayout> layout = CounterLayout.find(table);
                if (layout.isPresent()) {
                    found.addAll(known(sql, queries, table, tables.columns(table), layout.get()));
                }
            }
            queries.sequences(sql).stream()
                    .map(NativeSequence::describe)
                    .sorted(Comparator.comparing(FoundCounter::name, String.CASE_INSENSITIVE_ORDER))
                    .forEach(found::add);
            return found;
        });
    }

    private static List<FoundCounter> known(
            SqlSession sql,
            CatalogueQueries queries,
            ForeignTable table,
            List<ForeignColumn> columns,
            CounterLayout layout) {
        if (!layout.fits(columns)) {
            return List.of();
        }
        CounterTable counters = new CounterTable(sql, queries, table, columns, layout);
        try {
            return FoundRows.describe(
                    counters,
                    sql.apart(() -> counters.rows(sql, 0)),
                    layout.keysAreTables() ? keys(sql, queries) : Map.of());
        } catch (JdbiException e) {
            if (sql.isDenied(e)) {
                return List.of(FoundRows.unreadable(table));
            }
            throw e;
        }
    }

    private static Map<String, String> keys(SqlSession sql, CatalogueQueries queries) {
        return sql
                .list(
                        queries.primaryKeys(),
                        (row, context) -> Map.entry(ColumnValues.text(row, 1), ColumnValues.text(row, 2)))
                .stream()
                .collect(Collectors.toMap(
                        key -> Texts.fold(key.getKey()),
                        key -> key.getKey() + "." + key.getValue(),
                        (first, other) -> first));
    }

    @Override
    public List<String> tables() {
        return read((sql, queries) -> new TableFinder(sql, queries)
                .all().stream()
                        .map(ForeignTable::label)
                        .sorted(String.CASE_INSENSITIVE_ORDER)
                        .toList());
    }

    @Override
    public List<String> columns(String table) {
        return read((sql, queries) -> {
            TableFinder tables = new TableFinder(sql, queries);
            return tables.columns(tables.named(table)).stream()
                    .map(ForeignColumn::name)
                    .toList();
        });
    }

    @Override
    public List<FoundCounter> map(String table, String keyColumn, String valueColumn, Link.Holds holds) {
        return read((sql, queries) -> {
            CounterTable counters = CounterTable.open(sql, queries, table, keyColumn, valueColumn, holds);
            List<CounterTable.Row> rows =
                    TableRefusals.reading(sql, counters.table(), () -> counters.rows(sql, MOST_MAPPED + 1));
            if (rows.size() > MOST_MAPPED) {
                throw TableFinder.broken(
                        Message.of("link.too-many-rows", counters.table().label(), MOST_MAPPED));
            }
            return FoundRows.describe(counters, rows, Map.of());
        });
    }

    @Override
    public Link resolve(Link link) {
        return read((sql, queries) -> {
            CounterTable table = CounterTable.open(sql, queries, link);
            table.requireSound();
            return TableRefusals.reading(sql, table.table(), () -> {
                String key = spelling(sql, table, link.key());
                table.only(key, table.rows(sql, key));
                return table.link(key);
            });
        });
    }

    /** Returns the stored key of the row that a user means, by its key or by what it is shown as, in any letter case. */
    private static String spelling(SqlSession sql, CounterTable table, String typed) {
        List<CounterTable.Row> rows = table.rows(sql, typed);
        if (rows.isEmpty()) {
            List<CounterTable.Row> all = table.rows(sql, MOST_MAPPED);
            String shown = TableFinder.pick(all, CounterTable.Row::shown, typed)
                    .map(CounterTable.Row::shown)
                    .orElse(null);
            rows = all.stream().filter(row -> row.shown().equals(shown)).toList();
            if (rows.stream().map(CounterTable.Row::key).distinct().count() > 1) {
                throw TableFinder.broken(Message.of(
                        "link.several-named",
                        table.table().label(),
                        shown,
                        rows.stream().map(CounterTable.Row::key).toList()));
            }
        }
        return rows.isEmpty() ? typed : Objects.requireNonNullElse(rows.get(0).key(), typed);
    }

    @Override
    public Optional<Long> findHighest(String column) {
        return read((sql, queries) -> findHighest(sql, column));
    }

    /** As above, in a transaction at hand, which a failure does not spoil. */
    public Optional<Long> findHighest(SqlSession sql, String column) {
        CatalogueQueries queries = engines.apply(sql);
        return sql.apart(() -> places.using(sql, column, () -> new TableFinder(sql, queries).place(column), place -> {
            if (!queries.holdsNumbers(place.column())) {
                throw TableFinder.broken(Message.of(
                        "link.column-not-a-number", column, place.column().typeName()));
            }
            String query = "SELECT "
                    + queries.selected("MAX(" + sql.quote(place.column().name()) + ")") + " FROM "
                    + place.table().quoted(sql);
            String highest = TableRefusals.reading(sql, place.table(), () -> sql.text(query));
            Long value = ColumnValues.small(ColumnValues.whole(highest));
            if (value == null && !highest.isEmpty()) {
                throw TableFinder.broken(Message.of("link.column-not-whole", column, highest));
            }
            return Optional.ofNullable(value);
        }));
    }

    @Override
    public void readColumn(String column, Consumer<String> values) {
        read((sql, queries) -> {
            TableFinder.Place place = new TableFinder(sql, queries).place(column);
            String name = sql.quote(place.column().name());
            String query = "SELECT " + name + " FROM " + place.table().quoted(sql) + " WHERE " + name + " IS NOT NULL";
            return TableRefusals.reading(sql, place.table(), () -> {
                try (Statement statement = sql.connection().createStatement()) {
                    statement.setFetchSize(FETCH_SIZE);
                    try (ResultSet rows = statement.executeQuery(query)) {
                        while (rows.next()) {
                            String text = ColumnValues.text(rows, 1);
                            BigInteger whole = place.column().isNumber() ? ColumnValues.whole(text) : null;
                            values.accept(whole == null ? text : whole.toString());
                        }
                    }
                }
                return true;
            });
        });
    }
}
