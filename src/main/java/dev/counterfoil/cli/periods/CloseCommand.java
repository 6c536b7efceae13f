package dev.counterfoil.cli.periods;

import dev.counterfoil.cli.command.CounterArgument;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.command.ReasonOption;
import dev.counterfoil.cli.command.WriteCommand;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "close", description = "Close a period against every write.")
public final class CloseCommand extends WriteCommand {
    @Mixin
    CounterArgument counter;

    @Parameters(
            index = "1",
            paramLabel = "PERIOD",
            description = "The period, such as 2025, FY2025, 2025-Q1 or 2025-03.")
    String period;

    @Option(names = "--code", paramLabel = "C", description = "Only for this code. Default: for every code.")
    @Nullable
    String code;

    @Mixin
    ReasonOption reason;

    @Override
    public Exit run(Invocation invocation) {
        Entry entry = invocation.book().closePeriod(counter.name, Period.labelOf(code, period), reason.text);
        invocation.out().result(JsonLine.of(entry), Message.of("cli.close.done", entry.period()));
        return Exit.DONE;
    }
}
