package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.testing.DistantServer;
import dev.counterfoil.testing.MariaDbServer;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.testing.TestServer;
import java.nio.file.Path;
import java.time.Duration;
import java.util.List;
import java.util.concurrent.Callable;

/** One caller whose database is 30 ms away, as a hosted one is. */
final class Distance {
    private static final Duration DELAY = Duration.ofMillis(30);
    private static final Duration RUN = Duration.ofSeconds(2);

    private final Path scratch;

    Distance(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws Exception {
        Table table = new Table("Engine", "Contender", "Round trips", "p50 ms");
        for (SqlEngine engine : SqlEngine.wanted()) {
            if (engine != SqlEngine.H2) {
                TestServer server = engine == SqlEngine.POSTGRESQL ? PostgresServer.shared() : MariaDbServer.shared();
                TestDatabase near = engine.newDatabase(scratch);
                SqlEngine.newBook(near.url()).close();
                try (DistantServer distant = new DistantServer(server, DELAY);
                        Book book = Book.open(distant.before(near).url());
                        Rivals rivals = new Rivals(engine, distant.before(near), 1)) {
                    measure(table, engine, "bare", distant, rivals::bare);
                    measure(
                            table,
                            engine,
                            "Counterfoil",
                            distant,
                            () -> book.issue("invoices", Contention.REQUEST)
                                    .get(0)
                                    .value());
                }
            }
        }
        return table;
    }

    private static void measure(
            Table table, SqlEngine engine, String contender, DistantServer distant, Callable<Long> take)
            throws Exception {
        take.call();
        Race race = Race.run(List.of(take), RUN);
        int before = distant.roundTrips();
        take.call();
        table.row(engine.title, contender, distant.roundTrips() - before, Benchmark.format("%.0f", race.p50()));
    }
}
