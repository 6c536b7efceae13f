package dev.counterfoil.cli;

import dev.counterfoil.inspect.ReseedPlan;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.tasks.Repairing;
import dev.counterfoil.values.EntryWords;
import dev.counterfoil.values.FoundCounter;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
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
        Optional<Counter> own = findOwn(book);
        List<Column> columns = own.map(found -> found.settings().columns()).orElse(List.of());
        Filter filter = options.filter(own);
        TextTable table = out.table(Message.of("cli.history.headings"));
        Consumer<HistoryRow> print = row -> {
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
        };
        List<HistoryRow> moves = own.isPresent()
                ? List.of()
                : new Repairing(invocation.workstation(), invocation.connection(), book).moves(counter, filter);
        moves.forEach(print);
        List<FoundCounter> others = own.isPresent() || !moves.isEmpty() ? List.of() : book.foundCounters();
        if (!others.isEmpty()
                && (!book.describe().status().isReadable()
                        || others.stream()
                                .anyMatch(found -> Texts.fold(found.name()).equals(Texts.fold(counter))))) {
            // It refuses a name that no other program has either.
            ReseedPlan.named(others, List.of(counter));
        } else if (moves.isEmpty()) {
            book.readHistory(counter, filter, Progress.NONE, print);
        }
        table.finish(Message.of("cli.history.empty"));
        return Exit.DONE;
    }

    /** The name may be that of another program's counter, in a database without a book, and too long for one of ours. */
    private Optional<Counter> findOwn(Book book) {
        try {
            return book.findCounter(counter);
        } catch (UnavailableException | RefusedException | InvalidInputException e) {
            if (!(e instanceof InvalidInputException)
                    && book.describe().status().isReadable()) {
                throw e;
            }
            return Optional.empty();
        }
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
                .map(column ->
                        column.title() + "=" + set.getOrDefault(column.id(), "").replace("\n", ", "))
                .collect(Collectors.joining(", "));
        return Stream.of(entry.reference(), values, details, entry.reason(), status)
                .filter(part -> part != null && !part.isEmpty())
                .collect(Collectors.joining("; "));
    }
}
