package dev.counterfoil.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Request;
import java.math.BigDecimal;
import java.nio.file.Path;
import java.util.Map;
import java.util.Random;
import java.util.TreeMap;
import java.util.function.Supplier;
import java.util.stream.Stream;

/** A period of 100,000 numbers: read and sorted, as when the list opens, and sorted again, as on a click on a heading. */
final class Sorting {
    private static final int COUNT = 100_000;
    private static final int ROUNDS = 5;

    private final Path scratch;

    Sorting(Path scratch) {
        this.scratch = scratch;
    }

    Table run() {
        Table table = new Table("Engine", "By", "Read, total and sort, s", "Sort again, s");
        for (SqlEngine engine : SqlEngine.wanted()) {
            try (Book book = SqlEngine.newBook(engine.newDatabase(scratch).url())) {
                book.change("invoices", settings -> settings.addColumn("Amount", Column.Type.AMOUNT), "Benchmark");
                Random random = new Random(1);
                String period = book.issueEach(
                                "invoices",
                                Stream.generate(() -> Request.one()
                                                .withReference((random.nextInt(5) == 0 ? "Müller " : "Example ")
                                                        + random.nextInt(COUNT))
                                                .withValue(
                                                        "Amount",
                                                        BigDecimal.valueOf(random.nextInt(1_000_000), 2)
                                                                .toPlainString()))
                                        .limit(COUNT)
                                        .toList())
                        .get(0)
                        .period();
                Column amount =
                        book.findCounter("invoices").orElseThrow().settings().column("Amount");
                Filter query = Filter.ALL.withPeriod(period);
                NumberList open = book.numbers().list("invoices", query, COUNT, Progress.NONE);
                assertThat(open.rows().size()).isEqualTo(COUNT);
                Map<String, NumberOrder> orders = new TreeMap<>(Map.of(
                        "amount",
                        new NumberOrder(NumberOrder.By.COLUMN, amount, true),
                        "reference",
                        new NumberOrder(NumberOrder.By.REFERENCE, null, false)));
                orders.forEach((name, order) -> table.row(
                        engine.title,
                        name,
                        time(() -> book.numbers().list("invoices", query.withOrder(order), COUNT, Progress.NONE)),
                        time(() -> book.numbers().narrow(open, query.withOrder(order)))));
            }
        }
        return table;
    }

    private static String time(Supplier<NumberList> work) {
        return Benchmark.spread(
                "%.2f",
                Stream.generate(() -> Benchmark.seconds(
                                () -> assertThat(work.get().isWhole()).isTrue()))
                        .limit(ROUNDS)
                        .toList());
    }
}
