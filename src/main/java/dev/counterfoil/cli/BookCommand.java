package dev.counterfoil.cli;

import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Option;

/** A command with the options that all of them take. */
@Command(sortOptions = false, abbreviateSynopsis = true)
public abstract class BookCommand {
    @Option(names = "--db", paramLabel = "DB", order = 901)
    public List<String> databases = new ArrayList<>();

    @Option(names = "--json", order = 902)
    public boolean json;

    @Option(names = "--wait", paramLabel = "SECONDS", order = 903)
    public @Nullable Duration waitLimit;

    public abstract Exit run(Invocation invocation);
}
