package dev.counterfoil.cli;

import dev.counterfoil.model.Period;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

/** What closing and reopening a period take. */
abstract class PeriodCommand extends WriteCommand {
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

    String label() {
        return Period.labelOf(code, period);
    }
}
