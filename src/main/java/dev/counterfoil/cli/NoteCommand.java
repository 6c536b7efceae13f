package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "note", description = "Fill or clear a number's own columns. In a closed period, only empty ones.")
public final class NoteCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Parameters(index = "1", paramLabel = "NUMBER", description = "An issued number.")
    String number;

    @Mixin
    ValueOptions values;

    @Override
    public Exit run(Invocation invocation) {
        Entry entry = invocation.book().numbers().note(counter.name, number, values.byTitle());
        invocation.out().result(JsonLine.of(entry), Message.of("column.noted", entry.number()));
        return Exit.DONE;
    }
}
