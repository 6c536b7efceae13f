package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "reinstate", description = "Undo a mistaken void.")
final class ReinstateCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Parameters(index = "1", paramLabel = "NUMBER", description = "A void number.")
    String number;

    @Mixin
    Reason reason;

    @Override
    Exit run(Session session) {
        Entry entry = session.book().reinstate(counter.name, number, reason.text);
        session.out().result(Fields.of(entry), entry.number() + " stands again.");
        return Exit.DONE;
    }
}
