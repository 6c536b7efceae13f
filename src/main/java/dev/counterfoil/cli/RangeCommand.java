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
        description = "Keep a counter within the ranges that have been authorised, such as by a tax office.",
        subcommands = {
            RangeCommand.Add.class,
            RangeCommand.Show.class,
            RangeCommand.Change.class,
            RangeCommand.Remove.class
        })
public final class RangeCommand {
    /** What the commands that write have in common. */
    abstract static class Write extends WriteCommand {
        @Mixin
        CounterArgument counter;

        @Parameters(index = "1", paramLabel = "FIRST", description = "The range's first value, such as 501.")
        long first;

        @Mixin
        ReasonOption reason;

        Exit change(Invocation invocation, Consumer<Settings.Builder> change, Message done) {
            invocation.out().result(JsonLine.of(invocation.book().change(counter.name, change, reason.text)), done);
            return Exit.DONE;
        }
    }

    @Command(
            name = "add",
            description = "Add a range. From the first one on, the counter issues only inside its ranges.")
    static final class Add extends Write {
        @Parameters(index = "2", paramLabel = "LAST", description = "Its last value.")
        long last;

        @Option(names = "--until", paramLabel = "D", description = "The last document date for which it is valid.")
        @Nullable
        LocalDate until;

        @Override
        public Exit run(Invocation invocation) {
            AuthorisedRange range = new AuthorisedRange(first, last, until);
            return change(
                    invocation,
                    settings -> settings.addRange(range),
                    Message.of("range.added", first, last, counter.name));
        }
    }

    @Command(name = "list", description = "List a counter's ranges.")
    static final class Show extends BookCommand {
        @Mixin
        CounterArgument counter;

        @Override
        public Exit run(Invocation invocation) {
            TextTable table = invocation.out().table(Message.of("range.headings"));
            for (Authorisation each : Authorisation.listOf(invocation.book(), counter.name)) {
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
            table.finish();
            if (table.isEmpty()) {
                invocation.out().note(Message.of("range.list-empty", counter.name));
            }
            return Exit.DONE;
        }
    }

    @Command(name = "change", description = "Correct a range's last value or last day.")
    static final class Change extends Write {
        @Option(names = "--last", paramLabel = "N", description = "Its last value.")
        @Nullable
        Long last;

        @Option(names = "--until", paramLabel = "D", description = "The last document date for which it is valid.")
        @Nullable
        LocalDate until;

        @Option(names = "--no-until", description = "Let it have no last day.")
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

    @Command(name = "remove", description = "Remove a range that the counter has not reached.")
    static final class Remove extends Write {
        @Override
        public Exit run(Invocation invocation) {
            return change(invocation, settings -> settings.removeRange(first), Message.of("range.removed", first));
        }
    }
}
