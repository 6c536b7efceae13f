package dev.counterfoil.store.sql.found;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Survey;
import dev.counterfoil.store.sql.connection.Dialect;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSessions;
import dev.counterfoil.values.Course;
import dev.counterfoil.values.Doubt;
import dev.counterfoil.values.Fill;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Supply;
import java.math.BigInteger;
import java.sql.SQLException;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Compares sequences and counter rows with the columns that they fill, in a few statements for any number of tables. */
final class Surveyor {
    /** The most rows that are read of a column that no index serves. */
    private static final int SMALL = 1_000_000;

    private final SqlSession sql;
    private final CatalogueQueries queries;
    private final Survey.Wanted wanted;
    private final TableFinder finder;
    private final Map<String, Doubt> doubts = new HashMap<>();

    /** By the name of a counter and the label of a column. */
    private final Map<List<String>, ColumnProbe.Contents> contents = new HashMap<>();

    private Map<String, Message> closed = Map.of();
    private @Nullable LikelyColumns likely;

    Surveyor(SqlSession sql, CatalogueQueries queries, Survey.Wanted wanted) {
        this.sql = sql;
        this.queries = queries;
        this.wanted = wanted;
        this.finder = new TableFinder(sql, queries);
    }

    Survey survey(SqlSessions sessions) throws SQLException {
        KnownTables known = new KnownTables(sql, finder);
        List<Held> counters = new ArrayList<>();
        for (Held counter : SqlCatalogue.held(sql, queries, known)) {
            counters.add(withNamedColumn(counter));
        }
        Map<String, FilledColumn> fed = new HashMap<>();
        for (String name : wanted.fed()) {
            // A counter that feeds a column which is gone warns of that itself.
            findColumn(name).filter(FilledColumn::holdsBareValues).ifPresent(column -> fed.put(name, column));
        }
        ColumnKeys keys = queries.keys(
                sql,
                Stream.concat(fed.values().stream(), counters.stream().flatMap(counter -> counter.fills().stream()))
                        .toList());
        closed = queries.closedTables(sql);
        read(counters, keys);
        Map<String, BigInteger> later =
                readAgain(known, counters.stream().filter(this::seemsBehind).toList());

        List<FoundCounter> found = new ArrayList<>(known.unreadTables());
        for (Held counter : counters) {
            found.add(describe(counter, later.getOrDefault(counter.name(), counter.next()), keys));
        }
        Map<String, Message> unseen = new TreeMap<>(closed);
        unseen.keySet()
                .retainAll(known.tables().stream()
                        .map(ForeignTable::label)
                        .filter(table -> !known.unread.containsKey(table))
                        .toList());
        if (queries.missesTables(sql)) {
            unseen.put(sql.connection().getCatalog(), Message.of("check.tables-hidden"));
        }
        Map<String, Fill> described = new HashMap<>();
        Course upwards = new Course(BigInteger.ONE, BigInteger.ONE, FilledColumn.UNBOUNDED, false);
        fed.forEach((name, column) -> described.put(name, fill(column, upwards, null, keys)));
        return new Survey(
                found,
                described,
                unseen,
                new SqlMover(sessions, queries, sql.dialect().engine(), counters, found));
    }

    private Held withNamedColumn(Held counter) throws SQLException {
        String name = wanted.named().get(counter.name());
        if (name == null) {
            return counter;
        }
        FilledColumn column = findColumn(name).orElse(null);
        if (column == null) {
            doubts.put(counter.name(), Doubt.hindered(Message.of("check.named-gone", name), null));
            return counter;
        }
        return counter.filling(Stream.concat(
                        counter.fills().stream().filter(own -> !own.label().equals(column.label())), Stream.of(column))
                .toList());
    }

    private Optional<FilledColumn> findColumn(String name) {
        try {
            return Probes.attempt(sql, () -> finder.filled(finder.place(name)), () -> {});
        } catch (RefusedException | InvalidInputException gone) {
            return Optional.empty();
        }
    }

    /** Reads each column that can be read, and notes for each other why not. */
    private void read(List<Held> counters, ColumnKeys keys) {
        List<Map.Entry<String, ColumnProbe>> probes = new ArrayList<>();
        List<String> statements = new ArrayList<>();
        for (Held counter : counters) {
            BigInteger next = counter.next();
            for (FilledColumn column : counter.fills()) {
                Doubt obstacle = next == null ? null : findObstacle(column, keys);
                if (obstacle != null) {
                    doubt(counter.name(), obstacle);
                } else if (next != null) {
                    ColumnProbe probe = new ColumnProbe(sql, queries, next, counter.course(), column);
                    if (column.text() == null) {
                        statements.add(probe.query(probes.size(), wanted.thorough()));
                        probes.add(Map.entry(counter.name(), probe));
                    } else {
                        AtomicBoolean late = new AtomicBoolean();
                        keep(
                                counter.name(),
                                column,
                                Probes.attempt(sql, probe::read, () -> late.set(true))
                                        .orElse(null),
                                late.get());
                    }
                }
            }
        }
        Set<String> late = new HashSet<>();
        Map<Integer, ColumnProbe.Contents> answers =
                Probes.readEach(sql, statements, ColumnProbe.Contents::of, late::add);
        for (int i = 0; i < probes.size(); i++) {
            keep(
                    probes.get(i).getKey(),
                    probes.get(i).getValue().column(),
                    answers.get(i),
                    late.contains(statements.get(i)));
        }
    }

    private @Nullable Doubt findObstacle(FilledColumn column, ColumnKeys keys) {
        if (column.computed()) {
            return Doubt.unknown(Message.of("check.computed", column.label()));
        }
        Message why = closed.get(column.table().label());
        if (why != null) {
            return Doubt.hindered(why, null);
        }
        if (wanted.thorough() || (column.text() == null && keys.isIndexed(column)) || !isLarge(column)) {
            return null;
        }
        return Doubt.unknown(
                column.text() == null
                        ? Message.of("check.no-index", column.label(), SMALL)
                        : Message.of("check.many-texts", column.label(), SMALL));
    }

    /** Where the table cannot be read, reading its column fails too, and says why. */
    private boolean isLarge(FilledColumn column) {
        String rows = queries.firstRows(sql, "SELECT 1 AS one" + column.from(sql), SMALL + 1);
        return Probes.attempt(
                        sql,
                        () -> Long.parseLong(sql.text("SELECT COUNT(*) FROM (" + rows + ") counted")) > SMALL,
                        () -> {})
                .orElse(false);
    }

    private void keep(String counter, FilledColumn column, ColumnProbe.@Nullable Contents read, boolean late) {
        String table = column.table().label();
        if (read == null) {
            doubt(
                    counter,
                    late
                            ? Doubt.hindered(Message.of("check.locked", table), null)
                            : Doubt.hindered(
                                    Message.of("found.table-unreadable", table),
                                    queries.grantReading(sql, column.table())));
            return;
        }
        contents.put(List.of(counter, column.label()), read);
        if (!read.fits()) {
            doubt(counter, Doubt.unknown(Message.of("check.computed", column.label())));
        }
    }

    /** Of several reasons, one that an admin can remove is told. */
    private void doubt(String counter, Doubt doubt) {
        doubts.merge(counter, doubt, (one, other) -> one.kind().compareTo(other.kind()) <= 0 ? one : other);
    }

    private boolean seemsBehind(Held counter) {
        BigInteger next = counter.next();
        return next != null && supply(counter, next, new ColumnKeys()).isBehind();
    }

    /** A value that was inserted after its counter was read only seems to be ahead of it. */
    private Map<String, BigInteger> readAgain(KnownTables known, List<Held> behind) throws SQLException {
        List<NativeSequence> sequences = behind.stream()
                .filter(NativeSequence.class::isInstance)
                .map(NativeSequence.class::cast)
                .toList();
        Map<String, BigInteger> now =
                new HashMap<>(sequences.isEmpty() ? Map.of() : queries.nextValues(sql, sequences));
        if (sequences.size() < behind.size()) {
            known.rows().forEach(row -> now.compute(row.name(), (name, unset) -> row.next()));
        }
        return now;
    }

    private FoundCounter describe(Held counter, @Nullable BigInteger next, ColumnKeys keys) throws SQLException {
        FoundCounter listed = counter.describe();
        if (next == null) {
            Message why = requireNonNull(listed.note());
            if (!(counter instanceof NativeSequence sequence)) {
                return listed.compared(null, Doubt.unknown(why));
            }
            Message locked = closed.get(sequence.holder().label());
            return listed.compared(
                    null,
                    locked != null
                            ? Doubt.hindered(locked, null)
                            : Doubt.hindered(why, queries.grantReading(sql, sequence.holder())));
        }
        Supply supply = supply(counter, next, keys);
        Doubt doubt = doubts.get(counter.name());
        if (supply.isBehind()
                && next.equals(supply.end())
                && supply.findHighest().equals(Optional.of(next))) {
            // It would only give the last value of its range once more, as MySQL's does once a column is full.
            supply = supply.at(next.add(counter.course().step()));
        } else if (listed.ask().contains(FoundCounter.Question.HOLDS)
                && supply.findHighest().equals(Optional.of(next))) {
            // That is right if the row holds the last value, and wrong if it holds the next.
            supply = supply.at(next.add(counter.course().step()));
            doubt = Doubt.unknown(requireNonNull(listed.note()));
        } else if (counter instanceof NativeSequence sequence
                && sequence.isCached()
                && sql.dialect().has(Dialect.Trait.SHARED_CACHE)) {
            Course course = counter.course();
            BigInteger reserved = next.subtract(course.step().multiply(BigInteger.valueOf(course.cache() - 1)));
            Supply earliest = supply.at(
                    course.isBeyond(reserved, course.start())
                            ? reserved
                            : course.start().add(course.step()));
            if (!supply.isBehind() && earliest.isBehind()) {
                supply = earliest;
                doubt = doubt != null
                        ? doubt
                        : new Doubt(
                                Doubt.Kind.CACHED,
                                Message.of("check.cached", supply.findHighest().orElseThrow(), course.cache()),
                                null,
                                null);
            }
        }
        if (doubt == null && counter.fills().isEmpty()) {
            likely = likely != null ? likely : new LikelyColumns(finder.primaryKeys());
            String column = likely.find(counter instanceof FoundRow row ? row.shown() : counter.name())
                    .orElse(null);
            doubt = new Doubt(
                    Doubt.Kind.UNKNOWN,
                    column == null
                            ? Message.of("check.no-column")
                            : Message.of("check.likely-column", column, counter.name()),
                    null,
                    column);
        }
        return listed.compared(supply, doubt);
    }

    private Supply supply(Held counter, BigInteger next, ColumnKeys keys) {
        return new Supply(
                next,
                counter.course(),
                counter.fills().stream()
                        .map(column -> fill(
                                column, counter.course(), contents.get(List.of(counter.name(), column.label())), keys))
                        .toList(),
                counter instanceof NativeSequence sequence
                        ? queries.findWidening(sql, sequence).orElse(null)
                        : null);
    }

    private Fill fill(FilledColumn column, Course course, ColumnProbe.@Nullable Contents read, ColumnKeys keys) {
        BigInteger stop = read == null ? null : read.stop();
        return new Fill(
                column.label(),
                column.type(),
                stop == null
                        ? course.limitOf(column.max())
                        : stop.subtract(BigInteger.valueOf(course.step().signum())),
                keys.isUnique(column),
                read == null ? null : read.highest(),
                keys.isReferredTo(column),
                keys.narrowerReferrers(column).stream()
                        .map(key -> fill(key, course, null, new ColumnKeys()))
                        .toList(),
                column.holdsBareValues() && column.max().compareTo(FilledColumn.UNBOUNDED) < 0
                        ? queries.findWidening(sql, column).orElse(null)
                        : null);
    }
}
