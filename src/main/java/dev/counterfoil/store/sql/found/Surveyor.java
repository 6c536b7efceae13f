package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Survey;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;

/** Compares sequences and counter rows with the columns that they fill, in a few statements for any number of tables. */
final class Surveyor {
    /** The most rows that are read of a column without an index. */
    private static final int SMALL = 10_000;

    private final SqlSession sql;
    private final CatalogueQueries queries;
    private final TableFinder finder;
    private final Map<String, FilledColumn> columns = new HashMap<>();
    private final Set<String> sequenceNames = new HashSet<>();
    private final Map<String, Message> unread = new TreeMap<>();

    Surveyor(SqlSession sql, CatalogueQueries queries) {
        this.sql = sql;
        this.queries = queries;
        this.finder = new TableFinder(sql, queries);
    }

    /** One counter with one of its columns. */
    private record Probe(Survey.Supply supply, FilledColumn column) {}

    Survey survey(Collection<String> fedColumns) throws SQLException {
        KnownTables known = new KnownTables(sql, queries);
        List<Survey.Supply> supplies =
                Stream.concat(rows(known).stream(), sequences().stream()).toList();
        Map<String, FilledColumn> fed = fed(fedColumns);
        ColumnKeys keys = queries.keys(sql, columns.values());
        Set<String> filtered = queries.filteredTables(sql);
        known.tables().stream()
                .map(ForeignTable::label)
                .filter(filtered::contains)
                .forEach(table -> unread.put(table, Message.of("check.rows-filtered", table)));
        if (queries.missesTables(sql)) {
            unread.put(sql.connection().getCatalog(), Message.of("check.tables-hidden"));
        }
        supplies = compare(supplies, keys, filtered);
        // A value that was inserted after its counter was read only seems to be ahead of it.
        List<Survey.Supply> behind = supplies.stream()
                .filter(supply -> supply.findAhead().isPresent())
                .toList();
        Map<String, Survey.Supply> now = new HashMap<>();
        if (behind.stream().anyMatch(supply -> !sequenceNames.contains(supply.name()))) {
            rows(known).forEach(row -> now.putIfAbsent(row.name(), row));
        }
        if (behind.stream().anyMatch(supply -> sequenceNames.contains(supply.name()))) {
            sequences().forEach(sequence -> now.put(sequence.name(), sequence));
        }
        supplies = supplies.stream()
                .map(supply -> now.getOrDefault(supply.name(), supply).with(supply.fills()))
                .toList();

        Map<String, Survey.Fill> described = new HashMap<>();
        fed.forEach((name, column) -> described.put(name, keys.describe(column, null)));
        return new Survey(supplies, described, unread);
    }

    private List<Survey.Supply> rows(KnownTables known) throws SQLException {
        List<Survey.Supply> supplies = new ArrayList<>();
        for (FoundRow row : known.rows(table -> unread.put(table.name(), Objects.requireNonNull(table.note())))) {
            Survey.Supply supply = row.supply();
            TableFinder.Key key = row.feeds();
            if (supply != null) {
                supplies.add(key == null ? supply : supply.with(fillsOf(finder.filled(key))));
            }
        }
        return supplies;
    }

    private List<Survey.Supply> sequences() throws SQLException {
        List<Survey.Supply> supplies = new ArrayList<>();
        for (NativeSequence sequence : queries.sequences(sql)) {
            sequenceNames.add(sequence.name());
            sequence.fills().stream()
                    .filter(column -> column.max() != null)
                    .forEach(column -> columns.put(column.label(), column));
            sequence.findSupply()
                    .ifPresentOrElse(
                            supplies::add, () -> unread.put(sequence.name(), Message.of("found.value-unreadable")));
        }
        return supplies;
    }

    private List<Survey.Fill> fillsOf(FilledColumn column) {
        if (column.max() == null) {
            return List.of();
        }
        columns.put(column.label(), column);
        return List.of(new ColumnKeys().describe(column, null));
    }

    private Map<String, FilledColumn> fed(Collection<String> names) throws SQLException {
        Map<String, FilledColumn> fed = new HashMap<>();
        for (String name : names) {
            try {
                FilledColumn column = finder.filled(finder.place(name));
                if (!fillsOf(column).isEmpty()) {
                    fed.put(name, column);
                }
            } catch (RefusedException | InvalidInputException gone) {
                // The counter that feeds it warns of this itself.
            }
        }
        return fed;
    }

    private List<Survey.Supply> compare(List<Survey.Supply> supplies, ColumnKeys keys, Set<String> filtered) {
        List<Probe> probes = new ArrayList<>();
        List<String> statements = new ArrayList<>();
        for (Survey.Supply supply : supplies) {
            for (Survey.Fill fill : supply.fills()) {
                FilledColumn column = column(fill);
                if (filtered.contains(column.table().label())) {
                    unread.put(
                            supply.name(),
                            Message.of("check.rows-filtered", column.table().label()));
                } else if (!keys.isIndexed(column) && isLarge(column.table())) {
                    unread.put(supply.name(), Message.of("check.no-index", column.label(), SMALL));
                } else if (supply.next().bitLength() < 64) {
                    statements.add("SELECT " + probes.size() + ", " + furthest(sql, queries, supply, column));
                    probes.add(new Probe(supply, column));
                }
            }
        }
        Map<Integer, Optional<BigInteger>> answers = NativeSequence.readEach(
                sql, statements, row -> Optional.ofNullable(ColumnValues.whole(row.getString(2))));
        Map<Probe, BigInteger> reached = new HashMap<>();
        for (int i = 0; i < probes.size(); i++) {
            Probe probe = probes.get(i);
            Optional<BigInteger> answer = answers.get(i);
            if (answer == null) {
                unread.put(
                        probe.supply.name(),
                        Message.of(
                                "found.table-unreadable", probe.column.table().label()));
            } else {
                answer.ifPresent(value -> reached.put(probe, value));
            }
        }
        return supplies.stream()
                .map(supply -> supply.with(supply.fills().stream()
                        .map(this::column)
                        .map(column -> keys.describe(column, reached.get(new Probe(supply, column))))
                        .toList()))
                .toList();
    }

    private FilledColumn column(Survey.Fill fill) {
        return Objects.requireNonNull(columns.get(fill.name()));
    }

    /** Where the login may not read the table, reading its column fails too, and says so. */
    private boolean isLarge(ForeignTable table) {
        return sql.findAllowed(() -> sql.first(SMALL + 1, "SELECT 1 FROM " + table.quoted(sql), row -> true)
                                .size()
                        > SMALL)
                .orElse(false);
    }

    /**
     * Returns what follows SELECT to find a column's furthest value that a counter has yet to pass. The condition lets
     * Firebird, whose indexes run one way only, use one.
     */
    static String furthest(SqlSession sql, CatalogueQueries queries, Survey.Supply supply, FilledColumn column) {
        boolean up = supply.step().signum() > 0;
        String name = sql.quote(column.name());
        return queries.selected((up ? "MAX(" : "MIN(") + name + ")") + " FROM "
                + column.table().quoted(sql) + " WHERE " + name + (up ? " >= " : " <= ") + supply.next();
    }
}
