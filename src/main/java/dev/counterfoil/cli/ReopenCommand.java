package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Parameters;

@Command(name = "reopen", description = "Open a closed period again, on the record.")
final class ReopenCommand extends WriteCommand {
    @Mixin
    CounterName counter;

    @Parameters(
            index = "1",
            paramLabel = "PERIOD",
            description = "The period, such as 2025, FY2025, 2025-Q1 or 2025-03.")
    String period;

    @Mixin
    Reason reason;

    @Override
    Exit run(Session session) {
        Entry entry = session.book().reopenPeriod(counter.name, period, reason.text);
        session.out().result(Fields.of(entry), "The period " + entry.period() + " is open again.");
        return Exit.DONE;
    }
}
