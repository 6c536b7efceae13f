package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "explain", description = "Say why a range of numbers is missing.")
final class ExplainCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Parameters(index = "1", paramLabel = "FROM", description = "The first missing number.")
    String first;

    @Parameters(index = "2", paramLabel = "TO", description = "The last missing number.")
    String last;

    @Mixin
    Reason reason;

    @Override
    Exit run(Session session) {
        Entry entry = session.book().explain(counter.name, first, last, reason.text);
        session.out()
                .result(
                        Fields.of(entry),
                        "Explained: " + entry.number() + " to "
                                + entry.details().get("last") + ".");
        return Exit.DONE;
    }
}
