package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.ledger.BookRecovery;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "hold")
public final class HoldCommand extends WriteCommand {
    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME")
    private @Nullable String name;

    @Option(names = "--reason", paramLabel = "TEXT")
    private @Nullable String reason;

    @Option(names = "--list")
    boolean list;

    @Override
    public Exit run(Invocation invocation) {
        if (list) {
            list(invocation);
            return Exit.DONE;
        }
        Output out = invocation.out();
        String why = Texts.reason(reason);
        Map<String, Entry> written = invocation.book().recovery().hold(name, why);
        written.forEach((counter, entry) ->
                out.result(JsonLine.of(entry).put("counter", counter), Message.of("hold.placed", counter)));
        out.note(written.isEmpty() ? Message.of("hold.none-placed") : Message.of("hold.way-on"));
        return Exit.DONE;
    }

    private void list(Invocation invocation) {
        Book book = invocation.book();
        String wanted = name == null ? null : Counters.named(book, name).name();
        TextTable table = invocation.out().table(Message.of("hold.headings"));
        List<BookRecovery.Standing> periods = book.recovery().standings().stream()
                .filter(period -> wanted == null || wanted.equals(period.counter()))
                .toList();
        for (BookRecovery.Standing period : periods) {
            table.add(
                    new JsonLine()
                            .put("counter", period.counter())
                            .put("period", period.period())
                            .put("last", period.lastInBook())
                            .put("seen", period.lastSeen())
                            .put("behind", period.behind())
                            .put("held", period.held()),
                    period.counter(),
                    period.period(),
                    period.lastInBook(),
                    period.lastSeen(),
                    period.behind()
                            ? Message.of("hold.state-behind")
                            : period.held() ? Message.of("hold.state-held") : null);
        }
        table.finish();
        periods.stream()
                .map(BookRecovery.Standing::counter)
                .distinct()
                .forEach(counter -> GivenTwiceWarnings.print(invocation, counter));
    }
}
