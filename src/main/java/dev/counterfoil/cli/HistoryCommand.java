package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.EntryWords;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;

@Command(name = "history")
public final class HistoryCommand extends CounterCommand {

    @Mixin
    HistoryOptions options;

    @Override
    public Exit run(Invocation invocation) {
        Book book = invocation.book();
        DateTimeFormatter time =
                DateTimeFormatter.ofPattern("uuuu-MM-dd HH:mm:ss", Locale.ROOT).withZone(ZoneId.systemDefault());
        Output out = invocation.out();
        List<Column> columns = book.findCounter(counter)
                .map(found -> found.settings().columns())
                .orElse(List.of());
        TextTable table = out.table(Message.of("cli.history.headings"));
        book.readHistory(counter, options.filter(book, counter), Progress.NONE, row -> {
            Entry entry = row.entry();
            Allocation now = row.allocation();
            table.add(
                    JsonLine.of(entry).put("status", now == null ? null : now.status()),
                    entry.position(),
                    entry.kind().word(),
                    entry.number(),
                    entry.date(),
                    entry.person(),
                    time.format(entry.at()),
                    note(out, entry, now, columns));
        });
        table.finish(Message.of("cli.history.empty"));
        return Exit.DONE;
    }

    private static String note(Output out, Entry entry, @Nullable Allocation now, List<Column> columns) {
        String status = now == null || now.status() == Allocation.Status.ISSUED
                ? null
                : out.say(
                        now.status() == Allocation.Status.VOID
                                ? Message.of("cli.history.now-void")
                                : Message.of("cli.history.now-withdrawn"));
        String details = EntryWords.brief(entry).stream().map(out::say).collect(Collectors.joining(", "));
        Map<Integer, String> set = Column.valuesIn(entry);
        String values = columns.stream()
                .filter(column -> set.containsKey(column.id()))
                .map(column -> column.title() + "=" + set.get(column.id()))
                .collect(Collectors.joining(", "));
        return Stream.of(entry.reference(), values, details, entry.reason(), status)
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining("; "));
    }
}
