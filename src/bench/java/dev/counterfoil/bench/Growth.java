package dev.counterfoil.bench;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.exchange.report.HistoryExport;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.Tools;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Random;
import java.util.function.BiConsumer;
import java.util.stream.Stream;

/** The same calls on a history of 50,000 entries and on one of 5,000,000. */
final class Growth {
    private static final int SMALL = 50_000;
    private static final int LARGE = Integer.getInteger("entries", 5_000_000);
    private static final int CALLS = 600;
    private static final Path MEMORY = Path.of("/dev/shm");

    private final Path scratch;
    private final Table table = new Table("Engine", "Call", "Small history", "Large history", "Ratio");

    Growth(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws IOException {
        for (SqlEngine engine : SqlEngine.wanted()) {
            String smallUrl = fill(engine, SMALL);
            String largeUrl = fill(engine, LARGE);
            try (Book small = Book.open(smallUrl);
                    Book large = Book.open(largeUrl)) {
                calls().forEach((name, call) ->
                        compare(engine, name, () -> call.accept(small, SMALL), () -> call.accept(large, LARGE)));
            }
            if (engine == SqlEngine.H2 && Files.isDirectory(MEMORY)) {
                withoutTheDisk(smallUrl, largeUrl);
            }
            List<String> tenths = stream(fill(engine, LARGE / 10));
            List<String> wholes = stream(largeUrl);
            List<String> names = List.of("verify", "export", "backup");
            for (int i = 0; i < names.size(); i++) {
                table.row(
                        engine.title,
                        names.get(i) + ", 256 MB heap",
                        tenths.get(i) + " s for a tenth",
                        wholes.get(i) + " s",
                        Benchmark.format(
                                "%.2f an entry",
                                Double.parseDouble(wholes.get(i)) / Double.parseDouble(tenths.get(i)) / 10));
            }
        }
        return table;
    }

    /** Tells H2's own work from the disk's: the small file is always in the system's cache, and the large one may not be. */
    private void withoutTheDisk(String smallUrl, String largeUrl) throws IOException {
        Path memory = Files.createTempDirectory(MEMORY, "counterfoil");
        try (Book small = copy(smallUrl, memory.resolve("small"));
                Book large = copy(largeUrl, memory.resolve("large"))) {
            for (String name : List.of("deep page", "look-up")) {
                BiConsumer<Book, Integer> call = calls().get(name);
                compare(
                        SqlEngine.H2,
                        name + ", files in memory",
                        () -> call.accept(small, SMALL),
                        () -> call.accept(large, LARGE));
            }
        } finally {
            Tools.deleteTree(memory);
        }
    }

    private static Book copy(String url, Path to) throws IOException {
        Files.copy(Path.of(url.substring("jdbc:h2:".length()) + ".mv.db"), Path.of(to + ".mv.db"));
        return Book.open("jdbc:h2:" + to);
    }

    /** Each call goes to a place of its own in the history, so that none is answered from the one before. */
    private static Map<String, BiConsumer<Book, Integer>> calls() {
        Random random = new Random(1);
        Settings settings =
                Settings.named("invoices").pattern("INV-{YYYY}-{N:7}").build();
        Map<String, BiConsumer<Book, Integer>> calls = new LinkedHashMap<>();
        calls.put("issue", (book, size) -> book.issue("invoices", Contention.REQUEST));
        calls.put("list", (book, size) -> book.counters());
        calls.put("peek", (book, size) -> book.codes().peek("invoices", null, null));
        calls.put("first page", (book, size) -> book.history("invoices", Filter.ALL, Long.MAX_VALUE, 100));
        calls.put(
                "first page of numbers",
                (book, size) ->
                        assertThat(book.numbers().latest("invoices", null, 200)).hasSize(200));
        calls.put(
                "deep page",
                (book, size) -> book.history("invoices", Filter.ALL, 200 + random.nextInt(size - 200), 100));
        calls.put(
                "look-up",
                (book, size) -> assertThat(book.numbers()
                                .find(
                                        "invoices",
                                        settings.format(1 + random.nextInt(size / 10), dateOf(random.nextInt(10)))))
                        .isPresent());
        calls.put("totals", (book, size) -> book.totals("invoices"));
        return calls;
    }

    private void compare(SqlEngine engine, String name, Runnable small, Runnable large) {
        List<Double> smalls = new ArrayList<>();
        List<Double> larges = new ArrayList<>();
        for (int call = 0; call < 2 * CALLS; call++) {
            smalls.add(Benchmark.seconds(small) * 1e3);
            larges.add(Benchmark.seconds(large) * 1e3);
        }
        double before = Benchmark.median(smalls.subList(CALLS, 2 * CALLS));
        double after = Benchmark.median(larges.subList(CALLS, 2 * CALLS));
        table.row(
                engine.title,
                name,
                Benchmark.format("%.2f ms", before),
                Benchmark.format("%.2f ms", after),
                Benchmark.format("%.2f", after / before));
    }

    /** Writes ten years of equal size. */
    private String fill(SqlEngine engine, int entries) {
        String url = engine.newDatabase(scratch).url();
        try (Book book = SqlEngine.newBook(url)) {
            for (int yearsAgo = 9; yearsAgo >= 0; yearsAgo--) {
                for (int left = entries / 10; left > 0; left -= SMALL) {
                    book.issue(
                            "invoices",
                            Contention.REQUEST.withDate(dateOf(yearsAgo)).withCount(Math.min(left, SMALL)));
                }
            }
        }
        return url;
    }

    private static LocalDate dateOf(int yearsAgo) {
        return LocalDate.now(ZoneId.systemDefault()).minusYears(yearsAgo);
    }

    private List<String> stream(String url) {
        try (ChildJvm child =
                ChildJvm.start(Benchmark.child(List.of("-Xmx256m"), Growth.class, url, scratch.toString()))) {
            return child.finish();
        }
    }

    /** Verifies, exports and backs up a book, in whatever heap the process was given. */
    public static void main(String[] arguments) {
        Path folder = Path.of(arguments[1]);
        try (Book book = Book.open(arguments[0])) {
            Stream.<Runnable>of(
                            () -> {
                                if (!book.verify("invoices", Progress.NONE).passed()) {
                                    throw new IllegalStateException("The history does not verify");
                                }
                            },
                            () -> HistoryExport.write(
                                    book, "invoices", Filter.ALL, folder.resolve("history.csv"), Progress.NONE),
                            () -> BackupFile.write(book, folder.resolve("book" + BackupFile.EXTENSION), Progress.NONE))
                    .forEach(work -> System.out.println(Benchmark.format("%.1f", Benchmark.seconds(work))));
        }
    }
}
