package dev.counterfoil.cli;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.exchange.export.HistoryExport;
import java.nio.file.Path;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "export", description = "Write a counter's history to CSV or xlsx.")
final class ExportCommand extends BookCommand {
    @Mixin
    CounterName counter;

    @Option(
            names = "--out",
            required = true,
            paramLabel = "FILE",
            description = "The file to write, ending in .csv or .xlsx.")
    Path file;

    @Mixin
    HistoryOptions wanted;

    @Override
    Exit run(Session session) {
        Counterfoil book = session.book();
        long entries = HistoryExport.write(
                book,
                counter.name,
                wanted.filter(book, counter.name),
                file,
                session.out().progress("Exporting"));
        session.out()
                .result(
                        new Fields().put("file", file).put("entries", entries),
                        "Wrote " + file + ". Entries: " + entries + ".");
        return Exit.DONE;
    }
}
