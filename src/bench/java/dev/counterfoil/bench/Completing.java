package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Request;
import dev.counterfoil.tasks.References;
import java.nio.file.Path;
import java.util.List;
import java.util.Random;
import java.util.function.Supplier;
import java.util.stream.IntStream;
import java.util.stream.Stream;

/** Completing a reference among 500,000 numbers, of which 60,000 have different ones. */
final class Completing {
    private static final int COUNT = 500_000;
    private static final int CUSTOMERS = 60_000;

    private final Path scratch;

    Completing(Path scratch) {
        this.scratch = scratch;
    }

    Table run() {
        Table table = new Table("Engine", "Latest page read, s", "All read, s", "A key, ms");
        for (SqlEngine engine : SqlEngine.wanted()) {
            try (Book book = SqlEngine.newBook(engine.newDatabase(scratch).url())) {
                Random random = new Random(28);
                Supplier<String> customer =
                        () -> Long.toString(random.nextInt(CUSTOMERS) * 7_919L + 1_679_616, 36) + " Müller";
                for (int done = 0; done < COUNT; done += COUNT / 5) {
                    book.issueEach(
                            "invoices",
                            Stream.generate(() -> Request.one().withReference(customer.get()))
                                    .limit(COUNT / 5)
                                    .toList());
                }
                References references = new References(book, "invoices");
                double first = Benchmark.seconds(() -> references.readMore(COUNT + 1, false));
                double all = Benchmark.seconds(() -> {
                    while (references.readMore(COUNT + 1, true)) {}
                });
                List<Double> keys = IntStream.range(0, 500)
                        .mapToObj(key -> customer.get().substring(0, 1 + key % 6) + (key % 7 == 0 ? "?" : ""))
                        .map(typed -> 1_000 * Benchmark.seconds(() -> references.startingWith(typed, 20)))
                        .toList();
                table.row(
                        engine.title,
                        Benchmark.format("%.2f", first),
                        Benchmark.format("%.1f", first + all),
                        Benchmark.spread("%.1f", keys));
            }
        }
        return table;
    }
}
