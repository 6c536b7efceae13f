package dev.counterfoil.store.sql.admin;

import dev.counterfoil.model.FoundCounter;
import java.math.BigInteger;
import java.sql.ResultSet;
import java.sql.SQLException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A native sequence, or an identity or auto-increment column.
 *
 * @param next what it would give next, or null if this login may not see that
 * @param started whether it has given a value
 * @param end the last value that it, and the column it fills, can hold
 * @param cached whether the server may still hand out values below {@code next} from memory
 */
record Sequence(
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
    static Sequence column(String column, @Nullable BigInteger next, BigInteger step, BigInteger end) {
        return new Sequence(column, next, next != null && next.compareTo(BigInteger.ONE) > 0, step, end, false, column);
    }

    static BigInteger number(ResultSet row, int column) throws SQLException {
        return Objects.requireNonNullElse(Sql.whole(row.getString(column)), BigInteger.ZERO);
    }

    /**
     * Runs a query for each sequence, many to a statement. Each begins with a number by which it is known here; one
     * that this login may not read is left out.
     */
    static <T> Map<Integer, T> readEach(Sql sql, List<String> queries, Sql.Row<T> mapper) throws SQLException {
        Map<Integer, T> found = new HashMap<>();
        for (int from = 0; from < queries.size(); from += BATCH) {
            List<String> batch = queries.subList(from, Math.min(queries.size(), from + BATCH));
            try {
                sql.apart(() -> sql.list(
                                String.join(" UNION ALL ", batch), row -> Map.entry(row.getInt(1), mapper.read(row))))
                        .forEach(entry -> found.put(entry.getKey(), entry.getValue()));
            } catch (SQLException e) {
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

    Sequence at(BigInteger nextValue, boolean hasStarted) {
        return new Sequence(name, nextValue, hasStarted, step, end, cached, feeds);
    }

    FoundCounter describe() {
        if (next == null) {
            return found(null, null, null, "This login may not read its value.");
        }
        BigInteger last = next.subtract(step);
        double used = end.signum() == 0 ? 0 : Math.max(0, Math.min(1, last.doubleValue() / end.doubleValue()));
        if (cached && started) {
            return found(
                    null,
                    null,
                    used,
                    "The server hands its values out from memory, and has reserved them up to " + last + ".");
        }
        boolean usedUp = next.compareTo(end) * step.signum() > 0;
        return found(
                started ? Sql.small(last) : null,
                usedUp ? null : Sql.small(next),
                used,
                "Its range ends at " + end + ".");
    }

    private FoundCounter found(@Nullable Long last, @Nullable Long following, @Nullable Double used, String note) {
        return new FoundCounter(
                name, FoundCounter.Source.SEQUENCE, last, following, true, used, note, null, Set.of(), feeds);
    }
}
