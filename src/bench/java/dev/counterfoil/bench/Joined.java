package dev.counterfoil.bench;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Path;
import java.sql.Connection;
import java.sql.PreparedStatement;
import java.sql.SQLException;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import javax.sql.DataSource;

/** A number and its invoice in the caller's own transaction, against the bare recipe with the same invoice. */
final class Joined {
    private static final int ROUNDS = Integer.getInteger("rounds", 25);
    private static final Duration WARM_UP = Duration.ofSeconds(10);
    private static final Duration RUN = Duration.ofMillis(400);

    private interface Taker {
        long take(Connection connection) throws SQLException;
    }

    private final Path scratch;

    Joined(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws Exception {
        Table table = new Table("Engine", "Callers", "Counterfoil", "Bare", "× bare");
        for (SqlEngine engine : SqlEngine.wanted()) {
            TestDatabase database = engine.newDatabase(scratch);
            SqlEngine.newBook(database.url()).close();
            database.execute(
                    "CREATE TABLE invoice (series INT, number_value BIGINT, customer VARCHAR(200), PRIMARY KEY (series, number_value))");
            try (Rivals rivals = new Rivals(engine, database, 10);
                    Counterfoil book = Counterfoil.open(rivals.pool)) {
                Callable<Long> ours = () -> save(
                        engine,
                        rivals.pool,
                        1,
                        connection -> book.issue(connection, "invoices", Contention.REQUEST)
                                .get(0)
                                .value());
                Callable<Long> bare = () -> save(engine, rivals.pool, 2, Rivals::bare);
                Race.run(List.of(ours), WARM_UP);
                Race.run(List.of(bare), WARM_UP);
                for (int callers : List.of(1, 8)) {
                    List<Double> first = new ArrayList<>();
                    List<Double> second = new ArrayList<>();
                    for (int round = 0; round < ROUNDS; round++) {
                        first.add(Race.run(Collections.nCopies(callers, ours), RUN)
                                .perSecond());
                        second.add(Race.run(Collections.nCopies(callers, bare), RUN)
                                .perSecond());
                    }
                    table.row(
                            engine.title,
                            callers,
                            Benchmark.spread("%,.0f", first),
                            Benchmark.spread("%,.0f", second),
                            Benchmark.format("%.2f", Benchmark.median(first) / Benchmark.median(second)));
                }
            }
        }
        return table;
    }

    private static long save(SqlEngine engine, DataSource pool, int series, Taker taker) throws SQLException {
        try (Connection connection = pool.getConnection();
                PreparedStatement insert = connection.prepareStatement("INSERT INTO invoice VALUES (?, ?, ?)")) {
            long value = taker.take(connection);
            insert.setInt(1, series);
            insert.setLong(2, value);
            insert.setString(3, Contention.REQUEST.reference());
            insert.executeUpdate();
            engine.commit(connection);
            return value;
        }
    }
}
