package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import dev.counterfoil.testing.RavenServer;
import dev.counterfoil.testing.TestDatabase;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.concurrent.Callable;
import java.util.function.Function;
import java.util.stream.Stream;
import net.ravendb.client.documents.IDocumentStore;

/** One counter and 1, 32 or 256 callers: each contender in turn, round after round, on the same database. */
final class Contention {
    static final Request REQUEST = Request.one().withReference("Example Trading Ltd");

    private static final int ROUNDS = Integer.getInteger("rounds", 5);
    private static final Duration WARM_UP = Duration.ofSeconds(3);
    /** A lone caller makes few transactions a second, and the JVM compiles their code only after some thousands. */
    private static final Duration LONE_WARM_UP = Duration.ofSeconds(10);

    private static final Duration RUN = Duration.ofSeconds(1);
    private static final String OURS = "Counterfoil";

    private record Heat(String contender, int callers, Callable<Long> take, List<Race> runs) {
        Heat(String contender, int callers, Callable<Long> take) {
            this(contender, callers, take, new ArrayList<>());
        }

        List<Double> each(Function<Race, Double> figure) {
            return runs.stream().map(figure).toList();
        }
    }

    private final Path scratch;
    private final Table table =
            new Table("Engine", "Callers", "Contender", "Numbers a second", "× bare", "p50 ms", "p99 ms");
    private final Chart chart = new Chart("Numbers a second from one counter, 32 callers");

    Contention(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws Exception {
        for (SqlEngine engine : SqlEngine.wanted()) {
            TestDatabase database = engine.newDatabase(scratch);
            try (Book book = SqlEngine.newBook(database.url());
                    Rivals rivals = new Rivals(engine, database, 32)) {
                List<Heat> heats = new ArrayList<>();
                for (int callers : List.of(1, 32)) {
                    heats.addAll(List.of(
                            new Heat("bare", callers, rivals::bare),
                            ours(book, callers),
                            new Heat("Hibernate table", callers, rivals::hibernate),
                            new Heat("sequence + insert", callers, rivals::sequence)));
                }
                if (engine == SqlEngine.POSTGRESQL) {
                    heats.add(ours(book, 256));
                }
                race(engine.title, book, heats);
            }
        }
        if (Benchmark.includes("RavenDB")) {
            RavenServer server = RavenServer.shared();
            String name = server.newDatabase();
            try (Book book = SqlEngine.newBook(server.address(name));
                    IDocumentStore documents = server.documents(name)) {
                race(
                        "RavenDB",
                        book,
                        Stream.of(1, 32)
                                .flatMap(callers -> Stream.of(
                                        new Heat("bare", callers, () -> Rivals.compareAndSwap(documents)),
                                        ours(book, callers)))
                                .toList());
            }
        }
        Files.writeString(Benchmark.OUTPUT.resolve("contention.svg"), chart.svg());
        return table;
    }

    private static Heat ours(Book book, int callers) {
        return new Heat(
                OURS, callers, () -> book.issue("invoices", REQUEST).get(0).value());
    }

    private void race(String engine, Book book, List<Heat> heats) throws Exception {
        for (int round = -1; round <= ROUNDS; round++) {
            for (Heat heat : heats) {
                Duration warmUp = heat.callers == 1 ? LONE_WARM_UP : WARM_UP;
                Race race = Race.run(Collections.nCopies(heat.callers, heat.take), round < 0 ? warmUp : RUN);
                if (round > 0) {
                    heat.runs.add(race);
                }
            }
        }
        if (!book.verify("invoices", Progress.NONE).passed()) {
            throw new IllegalStateException("The history on " + engine + " does not verify");
        }
        for (Heat heat : heats) {
            Heat bare = heats.stream()
                    .filter(other -> other.contender.equals("bare") && other.callers == Math.min(32, heat.callers))
                    .findFirst()
                    .orElseThrow();
            double rate = Benchmark.median(heat.each(Race::perSecond));
            table.row(
                    engine,
                    heat.callers,
                    heat.contender,
                    Benchmark.spread("%,.0f", heat.each(Race::perSecond)),
                    Benchmark.format("%.2f", rate / Benchmark.median(bare.each(Race::perSecond))),
                    Benchmark.format("%.2f", Benchmark.median(heat.each(Race::p50))),
                    Benchmark.format("%.1f", Benchmark.median(heat.each(Race::p99))));
            if (heat.callers == 32) {
                chart.add(engine, heat.contender, rate, heat.contender.equals(OURS));
            }
        }
    }
}
