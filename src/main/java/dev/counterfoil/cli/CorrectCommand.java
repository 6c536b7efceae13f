package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "correct", description = "Correct a number's reference, or its date within its period.")
final class CorrectCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Parameters(index = "1", paramLabel = "NUMBER", description = "An issued number.")
    String number;

    @Option(names = "--ref", paramLabel = "TEXT", description = "The right reference; an empty one removes it.")
    @Nullable
    String reference;

    @Option(names = "--date", paramLabel = "D", description = "The right document date, like 2025-03-31.")
    @Nullable
    LocalDate date;

    @Mixin
    Reason reason;

    @Override
    Exit run(Session session) {
        if (reference == null && date == null) {
            throw new InvalidInputException("Say what to correct with --ref or --date.");
        }
        Entry entry = session.book().correct(counter.name, number, date, reference, reason.text);
        session.out().result(Fields.of(entry), entry.number() + " is corrected.");
        return Exit.DONE;
    }
}
