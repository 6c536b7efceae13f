package dev.counterfoil.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** A command that adds to a counter's history. Its book already carries the request key. */
public abstract class WriteCommand extends BookCommand {
    @Option(names = "--key", paramLabel = "KEY", order = 900)
    private @Nullable String key;

    public @Nullable String key() {
        return key;
    }

    /** Tells whether it has come as far as its write. */
    public boolean mayHaveWritten() {
        return true;
    }
}
