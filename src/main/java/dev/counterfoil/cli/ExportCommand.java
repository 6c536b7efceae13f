package dev.counterfoil.cli;

import dev.counterfoil.exchange.report.HistoryExport;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Message;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export")
public final class ExportCommand extends CounterCommand {

    @Option(names = "--out", required = true, paramLabel = "FILE")
    Path file;

    @Mixin
    HistoryOptions wanted;

    @Override
    public Exit run(Invocation invocation) {
        Book book = invocation.book();
        long entries = HistoryExport.write(
                book,
                counter,
                wanted.filter(book.findCounter(counter)),
                file,
                invocation.out().progress(Message.of("files.exporting")));
        return invocation.answer(
                new JsonLine().put("file", file).put("entries", entries), Message.of("files.exported", file, entries));
    }
}
