package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "void", description = "Void a number, or a range. It stays in the history and is never issued again.")
public final class VoidCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Parameters(index = "1", paramLabel = "NUMBER", description = "An issued or reserved number.")
    String number;

    @Option(names = "--through", paramLabel = "LAST", description = "Void every number up to this one, all or none.")
    @Nullable
    String last;

    @Mixin
    ReasonOption reason;

    @Override
    public Exit run(Invocation invocation) {
        List<Entry> entries = last == null
                ? List.of(invocation.book().voidNumber(counter.name, number, reason.text))
                : invocation.book().numbers().voidRange(counter.name, number, last, reason.text);
        entries.forEach(
                entry -> invocation.out().result(JsonLine.of(entry), Message.of("cli.void.done", entry.number())));
        return Exit.DONE;
    }
}
