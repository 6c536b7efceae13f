package dev.counterfoil.bench;

import dev.counterfoil.ledger.Book;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;

/** The embedded file after 100,000 single issues and a close, against the same history written in one call. */
final class FileSize {
    private static final int COUNT = 100_000;

    private final Path scratch;

    FileSize(Path scratch) {
        this.scratch = scratch;
    }

    Table run() throws IOException {
        Table table = new Table("Single issues, MB", "Largest while open, MB", "In bulk, MB", "Ratio");
        long largest = 0;
        try (Book book = SqlEngine.newBook("jdbc:h2:" + scratch.resolve("single"))) {
            for (int issued = 1; issued <= COUNT; issued++) {
                book.issue("invoices", Contention.REQUEST);
                largest = Math.max(largest, size("single"));
            }
        }
        try (Book book = SqlEngine.newBook("jdbc:h2:" + scratch.resolve("bulk"))) {
            Bulk.issue(book, COUNT);
        }
        table.row(
                megabytes(size("single")),
                megabytes(largest),
                megabytes(size("bulk")),
                Benchmark.format("%.2f", (double) size("single") / size("bulk")));
        return table;
    }

    private long size(String name) throws IOException {
        return Files.size(scratch.resolve(name + ".mv.db"));
    }

    private static String megabytes(long bytes) {
        return Benchmark.format("%.1f", bytes / 1e6);
    }
}
