package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.testing.ChildJvm;
import dev.counterfoil.testing.RavenServer;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.stream.LongStream;
import java.util.stream.Stream;

/** Four processes that each take 250 numbers with the default wait limit, while busy loops hog the cores. */
final class Fairness {
    private static final int PROCESSES = 4;
    private static final int EACH = 250;
    private static final int LOOPS_A_CORE = 10;
    private static final int MOST_SECONDS = Integer.getInteger("load.seconds", 150);

    private final Path scratch;
    private final Table table = new Table(
            "Engine",
            "Numbers taken",
            "Failed as busy",
            "Longest wait, s",
            "Longest after the first, s",
            "In all, s",
            "Under load to the end");

    Fairness(Path scratch) {
        this.scratch = scratch;
    }

    Table run() {
        if (Benchmark.includes("H2")) {
            race("H2", SqlEngine.H2.newDatabase(scratch).url());
        }
        if (Benchmark.includes("RavenDB")) {
            race("RavenDB", RavenServer.shared().address(RavenServer.shared().newDatabase()));
        }
        return table;
    }

    private void race(String engine, String url) {
        SqlEngine.newBook(url).close();
        List<ChildJvm> children = new ArrayList<>();
        try {
            // With a timeout, so that they do not outlive a benchmark that is killed.
            List<ChildJvm> loops = Stream.generate(() -> ChildJvm.start(
                            new ProcessBuilder("timeout", "" + MOST_SECONDS, "sh", "-c", "while :; do :; done")))
                    .limit((long) LOOPS_A_CORE * Runtime.getRuntime().availableProcessors())
                    .toList();
            children.addAll(loops);
            long start = System.nanoTime();
            List<ChildJvm> takers = Stream.generate(() -> ChildJvm.start(Fairness.class, url))
                    .limit(PROCESSES)
                    .toList();
            children.addAll(takers);
            List<List<String[]>> answers = takers.stream()
                    .map(taker -> taker.finish().stream()
                            .map(line -> line.split(" ", -1))
                            .toList())
                    .toList();
            double seconds = (System.nanoTime() - start) / 1e9;
            boolean loaded = loops.stream().allMatch(loop -> loop.process().isAlive());
            long[] values = answers.stream()
                    .flatMap(List::stream)
                    .mapToLong(answer -> Long.parseLong(answer[0]))
                    .filter(value -> value > 0)
                    .toArray();
            Race.requireGapless(LongStream.of(values));
            table.row(
                    engine,
                    values.length,
                    PROCESSES * EACH - values.length,
                    longest(answers, 0),
                    longest(answers, 1),
                    Benchmark.format("%.0f", seconds),
                    loaded ? "yes" : "no: raise -Dload.seconds");
        } finally {
            for (ChildJvm child : children) {
                child.process().descendants().forEach(ProcessHandle::destroyForcibly);
                child.close();
            }
        }
    }

    private static String longest(List<List<String[]>> answers, int skipped) {
        return Benchmark.format(
                "%.1f",
                answers.stream()
                        .flatMap(own -> own.stream().skip(skipped))
                        .mapToDouble(answer -> Double.parseDouble(answer[1]))
                        .max()
                        .orElseThrow());
    }

    /** Prints each number, or 0 for a failure, with the seconds that it took. */
    public static void main(String[] url) {
        try (Book book = Book.open(url[0])) {
            for (int i = 0; i < EACH; i++) {
                long start = System.nanoTime();
                long value = 0;
                try {
                    value = book.issue("invoices").value();
                } catch (UnavailableException e) {
                    System.err.println(e.getMessage());
                }
                System.out.println(value + " " + (System.nanoTime() - start) / 1e9);
            }
        }
    }
}
