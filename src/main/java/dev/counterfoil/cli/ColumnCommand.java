package dev.counterfoil.cli;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.util.Objects;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "column",
        subcommands = {ColumnCommand.Add.class, ColumnCommand.Show.class, ColumnCommand.Change.class})
public final class ColumnCommand {
    private static JsonLine fields(Column column) {
        return new JsonLine()
                .put("id", column.id())
                .put("title", column.title())
                .put("type", column.type())
                .put("hidden", column.hidden());
    }

    /** What adding and changing have in common. */
    abstract static class Write extends CounterWrite {

        @Parameters(index = "1", paramLabel = "TITLE")
        String title;

        @Option(names = "--reason", paramLabel = "TEXT")
        private @Nullable String reason;

        Column change(Invocation invocation, Consumer<Settings.Builder> change, String titleAfter) {
            // Taken from the change itself, since a request that is sent again may find the column renamed.
            AtomicReference<Column> changed = new AtomicReference<>();
            Consumer<Settings.Builder> noting =
                    change.andThen(settings -> changed.set(settings.build().column(titleAfter)));
            if (reason == null) {
                invocation.book().changeColumns(counter, noting);
            } else {
                invocation.book().change(counter, noting, reason);
            }
            return Objects.requireNonNull(changed.get());
        }
    }

    @Command(name = "add")
    static final class Add extends Write {
        @Option(names = "--type", paramLabel = "TYPE", required = true)
        Column.Type type;

        @Override
        public Exit run(Invocation invocation) {
            Column column = change(invocation, settings -> settings.addColumn(title, type), title);
            return invocation.answer(fields(column), Message.of("column.added", column.title(), counter));
        }
    }

    @Command(name = "list")
    static final class Show extends CounterCommand {

        @Override
        public Exit run(Invocation invocation) {
            TextTable table = invocation.out().table(Message.of("column.headings"));
            for (Column column :
                    Counters.named(invocation.book(), counter).settings().columns()) {
                table.add(
                        fields(column),
                        column.title(),
                        column.type().word(),
                        column.hidden() ? Message.of("column.hidden") : null);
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

        @Override
        public Exit run(Invocation invocation) {
            if (newTitle == null && hidden == null) {
                throw InvalidInputException.because("column.change-what");
            }
            Column column = change(
                    invocation,
                    settings -> {
                        SettingsOptions.given(hidden, hide -> settings.hideColumn(title, hide));
                        SettingsOptions.given(newTitle, renamed -> settings.renameColumn(title, renamed));
                    },
                    Objects.requireNonNullElse(newTitle, title));
            return invocation.answer(fields(column), Message.of("column.changed", column.title()));
        }
    }
}
