package dev.counterfoil.cli;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Say why a range of numbers is missing.")
public final class ExplainCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Parameters(index = "1", paramLabel = "FROM", description = "The first missing number.")
    String first;

    @Parameters(index = "2", paramLabel = "TO", description = "The last missing number.")
    String last;

    @Mixin
    ReasonOption reason;

    @Override
    public Exit run(Invocation invocation) {
        Entry entry = invocation.book().explain(counter.name, first, last, reason.text);
        invocation
                .out()
                .result(JsonLine.of(entry), Message.of("cli.explain.done", entry.number(), Detail.LAST.text(entry)));
        return Exit.DONE;
    }
}
