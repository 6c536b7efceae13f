package dev.counterfoil.cli;

import dev.counterfoil.inspect.Standing;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Problem;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Setting;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.FoundCounter;
import dev.counterfoil.values.Supply;
import dev.counterfoil.workstation.Checkup;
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
        List<Standing> rows = Checkup.glance(invocation.workstation(), invocation.connection(), book).rows().stream()
                .filter(row -> row.own() != null || row.found() != null)
                .toList();
        Database.Status status = rows.stream().anyMatch(row -> row.own() != null)
                ? Database.Status.LIVE
                : book.describe().status();
        boolean onlyFound = !status.isReadable();
        if (onlyFound && rows.isEmpty()) {
            // It says why there is nothing to read.
            book.counters();
        }
        TextTable table = out.table(Message.of("cli.list.headings"));
        for (Standing row : rows) {
            if (row.own() != null) {
                add(out, table, row, row.own());
            } else if (row.found() != null) {
                add(out, table, row, row.found());
            }
        }
        table.finish();
        for (Standing row : rows) {
            Stream.concat(
                            Stream.ofNullable(row.own())
                                    .flatMap(own -> own.warnings().stream())
                                    .map(Counter.Warning::description),
                            Stream.ofNullable(row.found()).flatMap(found -> warnings(row).stream()))
                    .forEach(warning -> out.warn(Message.of("cli.list.warning", row.name(), warning)));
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

    private static void add(Output out, TextTable table, Standing row, Counter counter) {
        Settings settings = counter.settings();
        JsonLine fields = common(row, "counterfoil", counter.last())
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
        Optional.ofNullable(row.found()).ifPresent(linked -> describe(fields, linked));
        String note = Stream.of(
                        settings.pattern().toString(),
                        settings.restart() == Restart.NEVER
                                ? null
                                : settings.restart().word(),
                        settings.link() == null ? null : out.say(Message.of("cli.list.linked", settings.link())),
                        settings.archived() ? out.say(Message.of("cli.list.archived")) : null)
                .filter(Objects::nonNull)
                .collect(Collectors.joining(", "));
        table.add(fields, counter.name(), "counterfoil", counter.last(), counter.next(), row.highest(), note);
    }

    private static void add(Output out, TextTable table, Standing row, FoundCounter counter) {
        String source = JsonLine.word(counter.source());
        JsonLine fields = common(row, source, counter.last())
                .put("warnings", warnings(row))
                .put("fills", row.columns())
                .put("feeds", counter.feeds())
                .put("pattern", counter.pattern());
        describe(fields, counter);
        row.findSupply()
                .map(Supply::course)
                .ifPresent(course -> fields.put("increment", course.step().toString())
                        .put("cache", course.cache())
                        .put("cycle", course.cycles())
                        .put("owner", course.owner()));
        String note = Stream.of(counter.maySkip() ? Message.of("cli.list.may-skip") : null, counter.note())
                .filter(Objects::nonNull)
                .map(out::say)
                .collect(Collectors.joining("; "));
        table.add(fields, counter.name(), source, counter.last(), counter.next(), row.highest(), note);
    }

    private static void describe(JsonLine fields, FoundCounter counter) {
        fields.put("may-skip", counter.maySkip()).put("used", counter.used()).put("note", counter.note());
    }

    private static JsonLine common(Standing row, String source, @Nullable Object last) {
        return new JsonLine()
                .put("name", row.name())
                .put("source", source)
                .put("last", Objects.toString(last, null))
                .put("next", row.next())
                .put("highest", Objects.toString(row.highest(), null))
                .put("type", row.type())
                .put("runs-out", row.runsOut());
    }

    /** Returns what there is to say of another program's counter. */
    private static List<Message> warnings(Standing row) {
        FoundCounter found = row.found();
        Double used = found == null || !found.runningOut() ? null : found.used();
        return Stream.concat(
                        row.problems().stream()
                                .filter(problem -> problem.kind() == Problem.Kind.BEHIND && row.isForeign())
                                .map(Problem::description),
                        Stream.ofNullable(used).map(share -> Message.of("cli.list.range-used", (int) (share * 100))))
                .toList();
    }
}
