package dev.counterfoil.cli;

import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Option;

/** The code of a command that takes or shows the next number. */
public final class CodeOption {
    @Option(names = "--code", paramLabel = "C")
    private @Nullable String code;

    public @Nullable String orDefault(Invocation invocation, String counter) {
        return code != null ? code : invocation.findDefaultCode(counter).orElse(null);
    }
}
