package dev.counterfoil.cli;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.tasks.Linking;
import dev.counterfoil.tasks.RowName;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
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
        Linking.Outcome done = row.plan(invocation.book(), options.applyTo(Settings.named(counter)), blockSize)
                .run(invocation.book(), false);
        Output out = invocation.out();
        Counter linked = done.counter();
        Link link = Objects.requireNonNull(linked.settings().link());
        out.result(
                JsonLine.of(done.entry())
                        .put("counter", linked.name())
                        .put("link", link)
                        .put("next", linked.next()),
                linked.next() == null
                        ? Message.of("cli.link.done", linked.name(), link)
                        : Message.of("cli.link.done-with-next", linked.name(), link, linked.next()));
        out.note(
                link.table() == null
                        ? Message.of("cli.link.document-condition")
                        : Message.of("cli.link.row-condition"));
        SettingsOptions.given(
                done.unusualHolds(),
                usual -> out.warn(Message.of("cli.link.unusual-holds", JsonLine.word(usual), linked.name())));
        SettingsOptions.given(done.feeds(), column -> out.note(Message.of("cli.link.feeds", column)));
        SettingsOptions.given(done.pattern(), pattern -> out.note(Message.of("link.proposed-pattern", pattern)));
        linked.warnings().forEach(warning -> out.warn(warning.description()));
        return Exit.DONE;
    }
}
