package dev.counterfoil.cli;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.Authorisation;
import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(
        name = "range",
        subcommands = {
            RangeCommand.Add.class,
            RangeCommand.Show.class,
            RangeCommand.Change.class,
            RangeCommand.Remove.class
        })
public final class RangeCommand {
    /** What the commands that write have in common. */
    abstract static class Write extends CounterWrite {

        @Parameters(index = "1", paramLabel = "FIRST")
        long first;

        @Mixin
        ReasonOption reason;

        Exit change(Invocation invocation, Consumer<Settings.Builder> change, Message done) {
            return invocation.answer(invocation.book().change(counter, change, reason.text), done);
        }
    }

    @Command(name = "add")
    static final class Add extends Write {
        @Parameters(index = "2", paramLabel = "LAST")
        long last;

        @Option(names = "--until", paramLabel = "D")
        private @Nullable LocalDate until;

        @Override
        public Exit run(Invocation invocation) {
            AuthorisedRange range = new AuthorisedRange(first, last, until);
            return change(
                    invocation, settings -> settings.addRange(range), Message.of("range.added", first, last, counter));
        }
    }

    @Command(name = "list")
    static final class Show extends CounterCommand {

        @Override
        public Exit run(Invocation invocation) {
            TextTable table = invocation.out().table(Message.of("range.headings"));
            for (Authorisation each : Authorisation.listOf(invocation.book(), counter)) {
                AuthorisedRange range = each.range();
                table.add(
                        new JsonLine()
                                .put("first", range.first())
                                .put("last", range.last())
                                .put("until", range.until())
                                .put("reason", each.reason()),
                        range.first(),
                        range.last(),
                        range.until(),
                        each.reason());
            }
            table.finish(Message.of("range.list-empty", counter));
            return Exit.DONE;
        }
    }

    @Command(name = "change")
    static final class Change extends Write {
        @Option(names = "--last", paramLabel = "N")
        private @Nullable Long last;

        @Option(names = "--until", paramLabel = "D")
        private @Nullable LocalDate until;

        @Option(names = "--no-until")
        boolean endless;

        @Override
        public Exit run(Invocation invocation) {
            if (until != null && endless) {
                throw InvalidInputException.because("cli.not-both", "--until", "--no-until");
            }
            return change(
                    invocation,
                    settings -> settings.changeRange(
                            first,
                            range -> new AuthorisedRange(
                                    first,
                                    requireNonNullElse(last, range.last()),
                                    until != null || endless ? until : range.until())),
                    Message.of("range.changed", first));
        }
    }

    @Command(name = "remove")
    static final class Remove extends Write {
        @Override
        public Exit run(Invocation invocation) {
            return change(invocation, settings -> settings.removeRange(first), Message.of("range.removed", first));
        }
    }
}
