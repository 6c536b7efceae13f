package dev.counterfoil.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "reserve", description = "Set a block of numbers aside for a paper book or a branch, and print them.")
final class ReserveCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Option(names = "--count", required = true, paramLabel = "N", description = "How many numbers.")
    int count;

    @Option(names = "--holder", required = true, paramLabel = "TEXT", description = "Who gets them.")
    String holder;

    @Option(names = "--date", paramLabel = "D", description = "A date in the period that they are for. Default: today.")
    @Nullable
    LocalDate date;

    @Override
    Exit run(Session session) {
        for (String number : session.book().reserve(counter.name, count, holder, date)) {
            session.out().result(new Fields().put("number", number), number);
        }
        return Exit.DONE;
    }
}
