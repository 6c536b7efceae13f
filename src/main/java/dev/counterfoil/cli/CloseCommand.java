package dev.counterfoil.cli;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import picocli.CommandLine.Command;

@Command(name = "close", description = "Close a period against every write.")
public final class CloseCommand extends PeriodCommand {

    @Override
    public Exit run(Invocation invocation) {
        Entry entry = invocation.book().closePeriod(counter.name, label(), reason.text);
        invocation.out().result(JsonLine.of(entry), Message.of("cli.close.done", entry.period()));
        return Exit.DONE;
    }
}
