package dev.counterfoil.cli;

import picocli.CommandLine.Parameters;

/** The first argument of most commands. */
public final class CounterArgument {
    @Parameters(index = "0", paramLabel = "NAME")
    public String name;
}
