package dev.counterfoil.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "reserve", description = "Set a block of numbers aside for a paper book or a branch, and print them.")
public final class ReserveCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Mixin
    CodeOption code;

    @Option(names = "--count", required = true, paramLabel = "N", description = "How many numbers.")
    int count;

    @Option(names = "--holder", required = true, paramLabel = "TEXT", description = "Who gets them.")
    String holder;

    @Option(names = "--date", paramLabel = "D", description = "A date in the period that they are for. Default: today.")
    @Nullable
    LocalDate date;

    @Override
    public Exit run(Invocation invocation) {
        for (String number : invocation
                .book()
                .codes()
                .reserve(counter.name, code.orDefault(invocation, counter.name), count, holder, date)) {
            invocation.out().result(new JsonLine().put("number", number), number);
        }
        return Exit.DONE;
    }
}
