package dev.counterfoil.cli;

import java.time.LocalDate;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The period or the dates to which a list or a comparison is kept. */
public final class PeriodOptions {
    @Option(names = "--period", paramLabel = "PERIOD", description = "Only this period, such as 2025 or 2025-03.")
    public @Nullable String period;

    @Option(names = "--since", paramLabel = "D", description = "Only document dates from this day on.")
    public @Nullable LocalDate since;

    @Option(names = "--until", paramLabel = "D", description = "Only document dates up to this day.")
    public @Nullable LocalDate until;
}
