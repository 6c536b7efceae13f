package dev.counterfoil.exchange.report;

import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import java.nio.file.Path;
import java.util.Arrays;
import java.util.List;
import java.util.Locale;
import java.util.concurrent.atomic.AtomicLong;
import org.jspecify.annotations.Nullable;

/** Streams the history into CSV or xlsx, oldest entry first, in constant memory. */
public final class HistoryExport {

    private HistoryExport() {}

    /** Writes the entries that pass the filter, in the format that the file's name asks for, and counts them. */
    public static long write(Book book, String counter, Filter filter, Path file, Progress progress) {
        AtomicLong count = new AtomicLong();
        TableWriter.write(
                file,
                Message.of("export.history").text(),
                Message.of("export.headings").text(),
                writer -> book.readHistory(counter, filter, progress, row -> {
                    writer.row(cells(row));
                    count.incrementAndGet();
                }));
        return count.get();
    }

    private static List<@Nullable Object> cells(HistoryRow row) {
        Entry entry = row.entry();
        Allocation number = row.allocation();
        return Arrays.asList(
                entry.position(),
                entry.kind().word(),
                entry.number(),
                number == null ? null : number.status().name().toLowerCase(Locale.ROOT),
                entry.period(),
                entry.date(),
                entry.reference(),
                entry.reason(),
                entry.actor(),
                entry.login(),
                entry.at(),
                entry.detail() == null ? null : entry.detail().replace("\n", "; "),
                entry.hash());
    }
}
