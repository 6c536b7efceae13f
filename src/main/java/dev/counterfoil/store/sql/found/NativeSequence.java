package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.FoundCounter;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.sql.connection.ColumnValues;
import dev.counterfoil.store.sql.connection.SqlSession;
import java.math.BigInteger;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import org.jdbi.v3.core.JdbiException;
import org.jdbi.v3.core.mapper.RowMapper;
import org.jspecify.annotations.Nullable;

/**
 * A native sequence, or an identity or auto-increment column.
 *
 * @param next what it would give next, or null if this login may not see that
 * @param started whether it has given a value
 * @param end the last value that it, and the column it fills, can hold
 * @param cached whether the server may still hand out values below {@code next} from memory
 */
public record NativeSequence(
        String name,
        @Nullable BigInteger next,
        boolean started,
        BigInteger step,
        BigInteger end,
        boolean cached,
        @Nullable String feeds) {
    /** Firebird allows 255 tables in a statement. */
    private static final int BATCH = 200;

    /** A column that counts up from 1. */
    public static NativeSequence column(String column, @Nullable BigInteger next, BigInteger step, BigInteger end) {
        return new NativeSequence(
                column, next, next != null && next.compareTo(BigInteger.ONE) > 0, step, end, false, column);
    }

    /**
     * Runs a query for each sequence, many to a statement. Each begins with a number by which it is known here; one
     * that this login may not read is left out.
     */
    public static <T> Map<Integer, T> readEach(SqlSession sql, List<String> queries, RowMapper<T> mapper) {
        Map<Integer, T> found = new HashMap<>();
        for (int from = 0; from < queries.size(); from += BATCH) {
            List<String> batch = queries.subList(from, Math.min(queries.size(), from + BATCH));
            try {
                sql.apart(() -> sql.list(
                                String.join(" UNION ALL ", batch),
                                (row, context) -> Map.entry(row.getInt(1), mapper.map(row, context))))
                        .forEach(entry -> found.put(entry.getKey(), entry.getValue()));
            } catch (JdbiException e) {
                if (!sql.isDenied(e)) {
                    throw e;
                }
                for (int i = 0; batch.size() > 1 && i < batch.size(); i++) {
                    found.putAll(readEach(sql, List.of(batch.get(i)), mapper));
                }
            }
        }
        return found;
    }

    public NativeSequence at(BigInteger nextValue, boolean hasStarted) {
        return new NativeSequence(name, nextValue, hasStarted, step, end, cached, feeds);
    }

    public FoundCounter describe() {
        if (next == null) {
            return found(null, null, null, Message.of("found.value-unreadable"));
        }
        BigInteger last = next.subtract(step);
        double used = end.signum() == 0 ? 0 : Math.max(0, Math.min(1, last.doubleValue() / end.doubleValue()));
        if (cached && started) {
            return found(null, null, used, Message.of("found.cached", last));
        }
        boolean usedUp = next.compareTo(end) * step.signum() > 0;
        return found(
                started ? ColumnValues.small(last) : null,
                usedUp ? null : ColumnValues.small(next),
                used,
                Message.of("found.range-end", end));
    }

    private FoundCounter found(@Nullable Long last, @Nullable Long following, @Nullable Double used, Message note) {
        return new FoundCounter(
                name,
                FoundCounter.Source.SEQUENCE,
                last,
                following,
                true,
                used,
                note.text(),
                null,
                Set.of(),
                feeds,
                note);
    }
}
