package dev.counterfoil.cli;

import java.time.Duration;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A command with the options that all of them take. */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class BookCommand {
    @Option(
            names = "--db",
            paramLabel = "DB",
            order = 901,
            description = "A saved connection, a URL, or local for the embedded book. Default: COUNTERFOIL_DB.")
    @Nullable
    public String db;

    @Option(names = "--json", order = 902, description = "Print one JSON object a line.")
    public boolean json;

    @Option(
            names = "--wait",
            paramLabel = "SECONDS",
            order = 903,
            description = "How long to wait for a busy database. Default: 10.")
    @Nullable
    public Duration waitLimit;

    public abstract Exit run(Invocation invocation);
}
