package dev.counterfoil.cli;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;

@Command(name = "list")
public final class ListCommand extends BookCommand {
    @Override
    public Exit run(Invocation invocation) {
        Book book = invocation.book();
        Output out = invocation.out();
        List<FoundCounter> all = book.foundCounters();
        Database.Status status =
                all.isEmpty() ? Database.Status.LIVE : book.describe().status();
        boolean onlyFound = !status.isReadable();
        List<Counter> own = onlyFound ? List.of() : book.counters();

        List<FoundCounter> found =
                all.stream().filter(counter -> !counter.isLinkedAmong(own)).toList();
        TextTable table = out.table(Message.of("cli.list.headings"));
        own.forEach(counter -> add(
                out,
                table,
                counter,
                all.stream().filter(row -> row.isLinkedAmong(List.of(counter))).findFirst()));
        found.forEach(counter -> add(out, table, counter));
        table.finish();

        for (Counter counter : own) {
            counter.warnings()
                    .forEach(
                            warning -> out.warn(Message.of("cli.list.warning", counter.name(), warning.description())));
        }
        for (FoundCounter counter : all) {
            warnings(counter).forEach(warning -> out.warn(Message.of("cli.list.warning", counter.name(), warning)));
        }
        if (onlyFound) {
            out.note(
                    status == Database.Status.NO_ACCESS
                            ? Message.of("book.no-access")
                            : Message.of("cli.list.not-set-up"));
        } else if (table.isEmpty()) {
            out.note(Message.of("cli.list.empty"));
        }
        return Exit.DONE;
    }

    private static void add(Output out, TextTable table, Counter counter, Optional<FoundCounter> linkedRow) {
        Settings settings = counter.settings();
        JsonLine fields = common(counter.name(), "counterfoil", counter.last(), counter.next())
                .put(
                        "warnings",
                        counter.warnings().stream()
                                .map(warning -> warning.description().text())
                                .toList())
                .put("date-order", settings.strictDateOrder() ? "strict" : "off")
                .put("link", settings.link())
                .put("entries", counter.entries())
                .put("at", counter.lastActivity())
                .put("hash", counter.hash());
        for (Setting<?> setting : Setting.without(Setting.Trait.ONE_CALL)) {
            Object value = settings.find(setting);
            if (!setting.has(Setting.Trait.RARE) || !Objects.equals(value, setting.usual())) {
                fields.put(setting.key(), value);
            }
        }
        linkedRow.ifPresent(row -> describe(fields, row));
        String note = Stream.of(
                        settings.pattern().toString(),
                        settings.restart() == Restart.NEVER
                                ? null
                                : settings.restart().word(),
                        settings.link() == null ? null : out.say(Message.of("cli.list.linked", settings.link())),
                        settings.archived() ? out.say(Message.of("cli.list.archived")) : null)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
        table.add(fields, counter.name(), "counterfoil", counter.last(), counter.next(), note);
    }

    private static void add(Output out, TextTable table, FoundCounter counter) {
        String source = JsonLine.word(counter.source());
        JsonLine fields = common(counter.name(), source, counter.last(), counter.next())
                .put("warnings", warnings(counter))
                .put("feeds", counter.feeds())
                .put("pattern", counter.pattern());
        describe(fields, counter);
        String note = Stream.of(counter.maySkip() ? Message.of("cli.list.may-skip") : null, counter.note())
                .filter(Objects::nonNull)
                .map(out::say)
                .collect(Collectors.joining("; "));
        table.add(fields, counter.name(), source, counter.last(), counter.next(), note);
    }

    private static void describe(JsonLine fields, FoundCounter counter) {
        fields.put("may-skip", counter.maySkip()).put("used", counter.used()).put("note", counter.note());
    }

    private static JsonLine common(String name, String source, @Nullable Object last, @Nullable Object next) {
        return new JsonLine()
                .put("name", name)
                .put("source", source)
                .put("last", Objects.toString(last, null))
                .put("next", Objects.toString(next, null));
    }

    private static List<Message> warnings(FoundCounter counter) {
        Double used = counter.used();
        return used != null && counter.runningOut()
                ? List.of(Message.of("cli.list.range-used", (int) (used * 100)))
                : List.of();
    }
}
