package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "column",
        subcommands = {ColumnCommand.Add.class, ColumnCommand.Show.class, ColumnCommand.Change.class})
public final class ColumnCommand {
    private static JsonLine fields(Settings counter, Column column) {
        return new JsonLine()
                .put("id", column.id())
                .put("title", column.title())
                .put("type", column.type())
                .put("hidden", column.hidden())
                .put("later", column.later())
                .put("rule", column.rule() == null ? null : counter.ruleOf(column));
    }

    /** What adding and changing have in common. */
    abstract static class Write extends CounterWrite {

        @Parameters(index = "1", paramLabel = "TITLE")
        String title;

        @Option(names = "--reason", paramLabel = "TEXT")
        private @Nullable String reason;

        @Option(names = "--rule", paramLabel = "RULE")
        @Nullable
        String rule;

        @Option(names = "--later", negatable = true)
        @Nullable
        Boolean later;

        Exit change(Invocation invocation, Consumer<Settings.Builder> change, String titleAfter, String done) {
            // Taken from the change itself, since a request that is sent again may find the column renamed.
            AtomicReference<Settings> changed = new AtomicReference<>();
            Consumer<Settings.Builder> noting = change.andThen(settings -> {
                SettingsOptions.given(
                        rule, text -> settings.columnRule(titleAfter, text.equalsIgnoreCase("none") ? "" : text));
                SettingsOptions.given(later, is -> settings.changeColumn(titleAfter, column -> column.withLater(is)));
                changed.set(settings.build());
            });
            if (reason == null) {
                invocation.book().changeColumns(counter, noting);
            } else {
                invocation.book().change(counter, noting, reason);
            }
            Settings after = Objects.requireNonNull(changed.get());
            return invocation.answer(
                    fields(after, after.column(titleAfter)),
                    Message.of(done, after.column(titleAfter).title(), counter));
        }
    }

    @Command(name = "add")
    static final class Add extends Write {
        @Option(names = "--type", paramLabel = "TYPE", required = true)
        Column.Type type;

        @Override
        public Exit run(Invocation invocation) {
            return change(invocation, settings -> settings.addColumn(title, type), title, "column.added");
        }
    }

    @Command(name = "list")
    static final class Show extends CounterCommand {

        @Override
        public Exit run(Invocation invocation) {
            TextTable table = invocation.out().table(Message.of("column.headings"));
            Settings settings = Counters.named(invocation.book(), counter).settings();
            for (Column column : settings.columns()) {
                table.add(
                        fields(settings, column),
                        column.title(),
                        column.type().word(),
                        column.hidden()
                                ? Message.of("column.hidden")
                                : column.later() ? Message.of("column.later") : null,
                        settings.ruleOf(column));
            }
            table.finish(Message.of("column.list-empty", counter));
            return Exit.DONE;
        }
    }

    @Command(name = "change")
    static final class Change extends Write {
        @Option(
                names = {"--title", "--name"},
                paramLabel = "NEW")
        private @Nullable String newTitle;

        @Option(names = "--hidden", negatable = true)
        private @Nullable Boolean hidden;

        @Option(names = "--type", paramLabel = "TYPE")
        Column.@Nullable Type type;

        @Override
        public Exit run(Invocation invocation) {
            if (Stream.of(newTitle, hidden, type, rule, later).allMatch(Objects::isNull)) {
                throw InvalidInputException.because("column.change-what");
            }
            return change(
                    invocation,
                    settings -> {
                        SettingsOptions.given(hidden, hide -> settings.hideColumn(title, hide));
                        SettingsOptions.given(
                                type, now -> settings.changeColumn(title, column -> column.withType(now)));
                        SettingsOptions.given(newTitle, renamed -> settings.renameColumn(title, renamed));
                    },
                    Objects.requireNonNullElse(newTitle, title),
                    "column.changed");
        }
    }
}
