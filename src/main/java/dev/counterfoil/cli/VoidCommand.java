package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "void", description = "Void a number. It stays in the history and is never issued again.")
final class VoidCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Parameters(index = "1", paramLabel = "NUMBER", description = "An issued or reserved number.")
    String number;

    @Mixin
    Reason reason;

    @Override
    Exit run(Session session) {
        Entry entry = session.book().voidNumber(counter.name, number, reason.text);
        session.out().result(Fields.of(entry), entry.number() + " is void.");
        return Exit.DONE;
    }
}
