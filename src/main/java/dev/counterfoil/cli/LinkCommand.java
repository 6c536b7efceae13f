package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.Linking;
import dev.counterfoil.tasks.RowName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "link")
public final class LinkCommand extends CounterCommand {

    @Option(names = "--table", paramLabel = "T")
    private @Nullable String table;

    @Option(names = "--key", paramLabel = "K")
    private @Nullable String key;

    @Option(names = "--key-column", paramLabel = "C")
    private @Nullable String keyColumn;

    @Option(names = "--where", paramLabel = "COLUMN=VALUE")
    List<String> where = new ArrayList<>();

    @Option(names = "--value-column", paramLabel = "C")
    private @Nullable String valueColumn;

    @Option(names = "--document", paramLabel = "ID")
    private @Nullable String document;

    @Option(names = "--field", paramLabel = "F")
    private @Nullable String field;

    @Option(names = "--holds", paramLabel = "last|next")
    Link.@Nullable Holds holds;

    @Option(names = "--confirm-block-size", paramLabel = "1")
    private @Nullable Integer blockSize;

    @Mixin
    SettingsOptions options;

    @Override
    public Exit run(Invocation invocation) {
        RowName row = new RowName(table, key, keyColumn, where, valueColumn, document, field, holds);
        Book book = invocation.book();
        Linking linking = row.plan(book, options.applyTo(Settings.named(counter)), blockSize);
        Entry entry = linking.run(book, false);
        Link link = Objects.requireNonNull(Book.settingsIn(entry).link());
        String name = linking.settings().name();
        Optional<Counter> linked = invocation.findAfterwards(() -> book.findCounter(name));
        String next = linked.map(Counter::next).orElse(null);
        Output out = invocation.out();
        out.result(
                JsonLine.of(entry).put("counter", name).put("link", link).put("next", next),
                next == null
                        ? Message.of("cli.link.done", name, link)
                        : Message.of("cli.link.done-with-next", name, link, next));
        out.note(
                link.table() == null
                        ? Message.of("cli.link.document-condition")
                        : Message.of("cli.link.row-condition"));
        invocation.afterwards(() -> tell(linking.advise(book, link), name, out));
        linked.ifPresent(found -> found.warnings().forEach(warning -> out.warn(warning.description())));
        return Exit.DONE;
    }

    private static void tell(Linking.Advice advice, String counter, Output out) {
        SettingsOptions.given(
                advice.unusualHolds(),
                usual -> out.warn(Message.of("cli.link.unusual-holds", JsonLine.word(usual), counter)));
        SettingsOptions.given(advice.feeds(), column -> out.note(Message.of("cli.link.feeds", column)));
        SettingsOptions.given(advice.pattern(), pattern -> out.note(Message.of("link.proposed-pattern", pattern)));
    }
}
