package dev.counterfoil.cli;

import picocli.CommandLine.Option;

/** The reason that the history keeps with a change. */
public final class ReasonOption {
    @Option(names = "--reason", paramLabel = "TEXT", required = true, description = "Why; it is kept in the history.")
    public String text;
}
