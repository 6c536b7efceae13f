package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.concurrent.Callable;

/** What this computer's copy adds to one caller's issue, and whether that grows with the book. */
final class Copying {
    private static final int ROUNDS = Integer.getInteger("rounds", 9);
    private static final Duration WARM_UP = Duration.ofSeconds(3);
    private static final Duration RUN = Duration.ofMillis(400);

    private record Heat(String name, Book book, List<Double> rates) {}

    private final Path scratch;

    Copying(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws Exception {
        Table table = new Table("Engine", "Book", "Numbers a second", "Time, × the first");
        Request request = Contention.REQUEST.withCode("C0");
        for (SqlEngine engine : SqlEngine.wanted()) {
            List<Heat> heats = List.of(
                    heat(
                            engine,
                            "4 counters, 4 codes, no copy",
                            4,
                            4,
                            Options.defaults().withLastSeenFolder(null)),
                    heat(engine, "4 counters, 4 codes", 4, 4, Options.defaults()),
                    heat(engine, "400 counters", 400, 4, Options.defaults()),
                    heat(engine, "5,000 codes", 4, 5000, Options.defaults()));
            for (int round = 0; round <= ROUNDS; round++) {
                for (Heat heat : heats) {
                    Callable<Long> take =
                            () -> heat.book.issue("c0", request).get(0).value();
                    double rate =
                            Race.run(List.of(take), round == 0 ? WARM_UP : RUN).perSecond();
                    if (round > 0) {
                        heat.rates.add(rate);
                    }
                }
            }
            double first = Benchmark.median(heats.get(0).rates);
            for (Heat heat : heats) {
                table.row(
                        engine.title,
                        heat.name,
                        Benchmark.spread("%,.0f", heat.rates),
                        Benchmark.format("%.2f", first / Benchmark.median(heat.rates)));
                heat.book.close();
            }
        }
        return table;
    }

    /** Every counter has issued a number, and the first has one in each code. */
    private Heat heat(SqlEngine engine, String name, int counters, int codes, Options options) {
        Book book = Book.open(engine.newDatabase(scratch).url(), options);
        book.init();
        for (int counter = 0; counter < counters; counter++) {
            book.create(Settings.named("c" + counter)
                    .pattern("K" + counter + "-{CODE}-{N:7}")
                    .codes(CodeList.ANY)
                    .build());
            for (int code = 0; code < (counter == 0 ? codes : 1); code++) {
                book.issue("c" + counter, Request.one().withCode("C" + code));
            }
        }
        return new Heat(name, book, new ArrayList<>());
    }
}
