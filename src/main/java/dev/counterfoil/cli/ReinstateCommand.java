package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "reinstate", description = "Undo a mistaken void.")
public final class ReinstateCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Parameters(index = "1", paramLabel = "NUMBER", description = "A void number.")
    String number;

    @Mixin
    ReasonOption reason;

    @Override
    public Exit run(Invocation invocation) {
        Entry entry = invocation.book().reinstate(counter.name, number, reason.text);
        invocation.out().result(JsonLine.of(entry), Message.of("cli.reinstate.done", entry.number()));
        return Exit.DONE;
    }
}
