package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "correct", description = "Correct a number's reference, or its date within its period.")
public final class CorrectCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Parameters(index = "1", paramLabel = "NUMBER", description = "An issued number.")
    String number;

    @Option(names = "--ref", paramLabel = "TEXT", description = "The right reference; an empty one removes it.")
    @Nullable
    String reference;

    @Option(names = "--date", paramLabel = "D", description = "The right document date, like 2025-03-31.")
    @Nullable
    LocalDate date;

    @Mixin
    ReasonOption reason;

    @Override
    public Exit run(Invocation invocation) {
        if (reference == null && date == null) {
            throw InvalidInputException.because("cli.correct.what");
        }
        Entry entry = invocation.book().correct(counter.name, number, date, reference, reason.text);
        invocation.out().result(JsonLine.of(entry), Message.of("cli.correct.done", entry.number()));
        return Exit.DONE;
    }
}
