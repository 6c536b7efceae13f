package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.Survey;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSession.RowReader;
import dev.counterfoil.values.FoundCounter;
import java.math.BigInteger;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A native sequence, or an identity or auto-increment column.
 *
 * @param holder the sequence, or the table where the engine has no name for an identity's sequence
 * @param next what it would give next, or null if this login may not see that
 * @param started whether it has given a value
 */
public record NativeSequence(
        String name,
        ForeignTable holder,
        @Nullable BigInteger next,
        boolean started,
        Course course,
        List<FilledColumn> fills) {
    /** Firebird allows 255 tables in a statement. */
    private static final int BATCH = 200;

    /**
     * How a sequence counts.
     *
     * @param end the last value that it can give, whatever its columns hold
     * @param cached whether the server may still hand out earlier values than the next from memory
     */
    public record Course(BigInteger start, BigInteger step, BigInteger end, boolean cycles, boolean cached) {}

    /** A column that counts up from 1. */
    public static NativeSequence column(String table, String column, @Nullable BigInteger next, BigInteger max) {
        FilledColumn filled = new FilledColumn(ForeignTable.named(table), column, max);
        return new NativeSequence(
                filled.label(),
                filled.table(),
                next,
                next != null && next.compareTo(BigInteger.ONE) > 0,
                new Course(BigInteger.ONE, BigInteger.ONE, max, false, false),
                List.of(filled));
    }

    /** Returns its column, if it is known by that and not by a name of its own. */
    public Optional<FilledColumn> findIdentity() {
        return fills.stream().filter(column -> column.label().equals(name)).findFirst();
    }

    /**
     * Runs a query for each sequence, many to a statement. Each begins with a number by which it is known here; one
     * that this login may not read is left out.
     */
    public static <T> Map<Integer, T> readEach(SqlSession sql, List<String> queries, RowReader<T> mapper) {
        Map<Integer, T> found = new HashMap<>();
        for (int from = 0; from < queries.size(); from += BATCH) {
            List<String> batch = queries.subList(from, Math.min(queries.size(), from + BATCH));
            Optional<List<Map.Entry<Integer, T>>> read = sql.findAllowed(() ->
                    sql.list(String.join(" UNION ALL ", batch), row -> Map.entry(row.getInt(1), mapper.read(row))));
            read.orElse(List.of()).forEach(entry -> found.put(entry.getKey(), entry.getValue()));
            if (read.isEmpty() && batch.size() > 1) {
                batch.forEach(one -> found.putAll(readEach(sql, List.of(one), mapper)));
            }
        }
        return found;
    }

    public NativeSequence at(BigInteger nextValue, boolean hasStarted) {
        return new NativeSequence(name, holder, nextValue, hasStarted, course, fills);
    }

    /** Returns how it stands, by the types of its columns alone; nothing if this login may not see that. */
    Optional<Survey.Supply> findSupply() {
        boolean up = course.step.signum() > 0;
        return Optional.ofNullable(next)
                .map(value -> new Survey.Supply(
                        name,
                        null,
                        value,
                        course.step,
                        up ? course.start.min(BigInteger.ZERO) : course.start.max(BigInteger.ZERO),
                        course.end,
                        course.cycles,
                        fills.stream()
                                .flatMap(column -> Stream.ofNullable(column.max())
                                        .map(max -> new Survey.Fill(column.label(), max, false, null, new TreeMap<>())))
                                .toList()));
    }

    public FoundCounter describe() {
        Survey.Supply supply = findSupply().orElse(null);
        if (supply == null) {
            return found(null, null, null, Message.of("found.value-unreadable"));
        }
        BigInteger last = supply.next().subtract(course.step);
        BigInteger end = supply.narrowestEnd();
        Double used = supply.wraps() ? null : supply.used(end);
        if (course.cached && started) {
            return found(null, null, used, Message.of("found.cached", last));
        }
        return found(
                started ? ColumnValues.small(last) : null,
                supply.isBeyond(supply.next(), end) ? null : ColumnValues.small(supply.next()),
                used,
                supply.wraps() ? Message.of("found.cycles", end) : Message.of("found.range-end", end));
    }

    private FoundCounter found(@Nullable Long last, @Nullable Long following, @Nullable Double used, Message note) {
        String feeds = fills.stream()
                .min(Comparator.comparing(FilledColumn::max, Comparator.nullsLast(Comparator.naturalOrder())))
                .map(FilledColumn::label)
                .orElse(null);
        return new FoundCounter(
                name, FoundCounter.Source.SEQUENCE, last, following, true, used, note, null, Set.of(), feeds, null);
    }
}
