package dev.counterfoil.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The period or the dates to which a list or a comparison is kept. */
public final class PeriodOptions {
    @Option(names = "--period", paramLabel = "PERIOD")
    public @Nullable String period;

    @Option(names = "--since", paramLabel = "D")
    public @Nullable LocalDate since;

    @Option(names = "--until", paramLabel = "D")
    public @Nullable LocalDate until;
}
