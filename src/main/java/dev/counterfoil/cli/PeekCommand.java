package dev.counterfoil.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "peek", description = "Show the next number without taking it.")
public final class PeekCommand extends BookCommand {
    @Mixin
    CounterArgument counter;

    @Mixin
    CodeOption code;

    @Option(names = "--date", paramLabel = "D", description = "The document date, like 2025-03-31. Default: today.")
    @Nullable
    LocalDate date;

    @Override
    public Exit run(Invocation invocation) {
        String number = invocation.book().codes().peek(counter.name, code.orDefault(invocation, counter.name), date);
        invocation.out().result(new JsonLine().put("number", number), number);
        return Exit.DONE;
    }
}
