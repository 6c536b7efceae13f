package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "record", description = "Record a number that was written by hand.")
public final class RecordCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Parameters(
            index = "1",
            paramLabel = "NUMBER",
            description = "A number in a gap, in a reserved block or ahead of the counter.")
    String number;

    @Option(names = "--date", paramLabel = "D", description = "The date on the document, like 2025-03-31.")
    @Nullable
    LocalDate date;

    @Option(names = "--ref", paramLabel = "TEXT", description = "What the number was for.")
    @Nullable
    String reference;

    @Override
    public Exit run(Invocation invocation) {
        Entry entry = invocation.book().record(counter.name, number, date, reference);
        invocation.out().result(JsonLine.of(entry), Message.of("cli.record.done", entry.number()));
        return Exit.DONE;
    }
}
