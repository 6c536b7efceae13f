package dev.counterfoil.store.sql.found;

import static dev.counterfoil.model.RefusedException.Reason.BROKEN_LINK;

import dev.counterfoil.model.Link;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.FedColumn;
import dev.counterfoil.store.Survey;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.FoundCounter;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.Comparator;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiConsumer;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** What other programs keep in an SQL database.  */
public final class SqlCatalogue implements Catalogue {
    /** A picked table with more rows than this holds data, not counters. */
    private static final int MOST_MAPPED = 10_000;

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
        return read((sql, queries) -> queries.briefly(sql, () -> {
            KnownTables known = new KnownTables(sql, new TableFinder(sql, queries));
            List<Held> held = held(sql, queries, known);
            return Stream.concat(known.unreadTables().stream(), held.stream().map(Held::describe))
                    .toList();
        }));
    }

    /** Returns the rows of the known tables, and then the sequences. */
    static List<Held> held(SqlSession sql, CatalogueQueries queries, KnownTables known) throws SQLException {
        return Stream.<Held>concat(
                        known.rows().stream(),
                        queries.sequences(sql).stream()
                                .sorted(Comparator.comparing(NativeSequence::name, String.CASE_INSENSITIVE_ORDER)))
                .toList();
    }

    @Override
    public Survey survey(Survey.Wanted wanted) {
        return read((sql, queries) -> queries.briefly(sql, () -> new Surveyor(sql, queries, wanted).survey(sessions)));
    }

    @Override
    public List<String> databases() {
        return read((sql, queries) -> queries.databases(sql));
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
            List<String> key = keyColumn.isEmpty() ? List.of() : List.of(keyColumn);
            CounterTable counters = CounterTable.open(sql, queries, table, key, valueColumn, holds);
            List<CounterTable.Row> rows = mapped(sql, counters);
            if (rows.stream().map(CounterTable.Row::key).distinct().count() < rows.size()) {
                // The column is only part of the key, if a unique index has more.
                List<String> whole = new TableFinder(sql, queries)
                        .indexes(counters.table()).stream()
                                .filter(index -> index.unique()
                                        && index.columns().stream().anyMatch(keyColumn::equalsIgnoreCase))
                                .map(TableFinder.Index::columns)
                                .findFirst()
                                .orElse(key);
                counters = CounterTable.open(sql, queries, table, whole, valueColumn, holds);
                rows = mapped(sql, counters);
            }
            return FoundRow.of(counters, rows).stream().map(FoundRow::describe).toList();
        });
    }

    private static List<CounterTable.Row> mapped(SqlSession sql, CounterTable counters) {
        List<CounterTable.Row> rows =
                TableRefusals.reading(sql, counters.table(), () -> counters.rows(sql, MOST_MAPPED + 1));
        if (rows.size() > MOST_MAPPED) {
            throw BROKEN_LINK.because("link.too-many-rows", counters.table().label(), MOST_MAPPED);
        }
        return rows;
    }

    @Override
    public Link resolve(Link link) {
        return read((sql, queries) -> {
            CounterTable table = CounterTable.open(sql, queries, link);
            table.requireSound();
            return TableRefusals.reading(sql, table.table(), () -> {
                List<String> typed = CounterTable.keyOf(link);
                List<CounterTable.Row> rows = table.rows(sql, typed);
                if (rows.isEmpty() && !typed.isEmpty()) {
                    rows = shownAs(sql, table, String.join("/", typed));
                }
                table.only(typed, rows);
                return table.link(Objects.requireNonNull(rows.get(0).key()));
            });
        });
    }

    /** Returns the rows that a user means by what they are shown as, in any letter case. */
    private static List<CounterTable.Row> shownAs(SqlSession sql, CounterTable table, String typed) {
        List<CounterTable.Row> all = table.rows(sql, MOST_MAPPED);
        String shown = TableFinder.pick(all, CounterTable.Row::shown, typed)
                .map(CounterTable.Row::shown)
                .orElse(null);
        List<CounterTable.Row> rows =
                all.stream().filter(row -> row.shown().equals(shown)).toList();
        if (rows.stream().map(CounterTable.Row::key).distinct().count() > 1) {
            throw BROKEN_LINK.because(
                    "link.several-named",
                    table.table().label(),
                    shown,
                    rows.stream().map(CounterTable.Row::keyText).toList());
        }
        return rows;
    }

    @Override
    public Optional<Long> findHighest(FedColumn column) {
        return read((sql, queries) -> findHighest(sql, column));
    }

    /** As above, in a transaction at hand, which a failure does not spoil. */
    public Optional<Long> findHighest(SqlSession sql, FedColumn fed) {
        CatalogueQueries queries = engines.apply(sql);
        return sql.apart(() -> places.using(
                sql,
                fed.name(),
                () -> new TableFinder(sql, queries).place(fed.name()),
                place -> TableRefusals.reading(
                        sql, place.table(), () -> new HighestValue(sql, queries, place, fed).find())));
    }

    @Override
    public void readColumn(String column, @Nullable String beside, BiConsumer<String, String> values) {
        read((sql, queries) -> {
            TableFinder finder = new TableFinder(sql, queries);
            TableFinder.Place place = finder.place(column);
            String name = sql.quote(place.column().name());
            String other = beside == null
                    ? ""
                    : ", "
                            + sql.quote(TableFinder.column(place.table(), finder.columns(place.table()), beside)
                                    .name());
            String query =
                    "SELECT " + name + other + " FROM " + place.table().quoted(sql) + " WHERE " + name + " IS NOT NULL";
            return TableRefusals.reading(
                    sql,
                    place.table(),
                    () -> sql.stream(query, row -> {
                        String text = ColumnValues.text(row, 1);
                        BigInteger whole = place.column().isNumber() ? ColumnValues.whole(text) : null;
                        values.accept(
                                whole == null ? text : whole.toString(),
                                beside == null ? "" : ColumnValues.text(row, 2));
                    }));
        });
    }
}
