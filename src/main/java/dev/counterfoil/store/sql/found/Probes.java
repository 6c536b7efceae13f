package dev.counterfoil.store.sql.found;

import dev.counterfoil.store.sql.connection.SqlProblem;
import dev.counterfoil.store.sql.connection.SqlSession;
import dev.counterfoil.store.sql.connection.SqlSession.RowReader;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jdbi.v3.core.JdbiException;

/** Reads from other programs' tables, any of which may be forbidden or locked, without letting one of them stop the rest. */
public final class Probes {
    /** Firebird allows 255 tables in a statement. */
    private static final int BATCH = 200;

    private Probes() {}

    /** Runs reads, and returns nothing if the login may not make them, or if a lock or the time limit ends them, which it also tells. */
    static <T> Optional<T> attempt(SqlSession sql, SqlSession.Step<T> reads, Runnable onTimeout) {
        try {
            return sql.findAllowed(reads);
        } catch (JdbiException e) {
            if (sql.dialect().classify(e) != SqlProblem.TIMEOUT) {
                throw e;
            }
            onTimeout.run();
            return Optional.empty();
        }
    }

    /** Runs queries of one row, many to a statement. Each begins with a number by which it is known here; one that fails is left out. */
    public static <T> Map<Integer, T> readEach(SqlSession sql, List<String> queries, RowReader<T> mapper) {
        return readEach(sql, queries, mapper, query -> {});
    }

    /** As above, and tells which queries ran out of time. */
    static <T> Map<Integer, T> readEach(
            SqlSession sql, List<String> queries, RowReader<T> mapper, Consumer<String> timedOut) {
        Map<Integer, T> found = new HashMap<>();
        for (int from = 0; from < queries.size(); from += BATCH) {
            List<String> batch = queries.subList(from, Math.min(queries.size(), from + BATCH));
            String all = String.join(" UNION ALL ", batch);
            Optional<List<Map.Entry<Integer, T>>> read = attempt(
                    sql,
                    () -> sql.list(all, row -> Map.entry(row.getInt(1), mapper.read(row))),
                    () -> timedOut.accept(all));
            read.orElse(List.of()).forEach(entry -> found.put(entry.getKey(), entry.getValue()));
            if (read.isEmpty() && batch.size() > 1) {
                batch.forEach(one -> found.putAll(readEach(sql, List.of(one), mapper, timedOut)));
            }
        }
        return found;
    }
}
