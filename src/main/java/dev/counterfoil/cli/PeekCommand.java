package dev.counterfoil.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;

@Command(name = "peek", description = "Show the next number without taking it.")
final class PeekCommand extends BookCommand {
    @Mixin
    CounterName counter;

    @Option(names = "--date", paramLabel = "D", description = "The document date, like 2025-03-31. Default: today.")
    @Nullable
    LocalDate date;

    @Override
    Exit run(Session session) {
        String number = session.book().peek(counter.name, date);
        session.out().result(new Fields().put("number", number), number);
        return Exit.DONE;
    }
}
