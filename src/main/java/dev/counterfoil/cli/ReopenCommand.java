package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import picocli.CommandLine.Command;

@Command(name = "reopen", description = "Open a closed period again, on the record.")
public final class ReopenCommand extends PeriodCommand {

    @Override
    public Exit run(Invocation invocation) {
        Entry entry = invocation.book().reopenPeriod(counter.name, label(), reason.text);
        invocation.out().result(JsonLine.of(entry), Message.of("cli.reopen.done", entry.period()));
        return Exit.DONE;
    }
}
