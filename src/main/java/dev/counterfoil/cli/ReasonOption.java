package dev.counterfoil.cli;

import picocli.CommandLine.Option;

/** The reason that the history keeps with a change. */
public final class ReasonOption {
    @Option(names = "--reason", paramLabel = "TEXT", required = true)
    public String text;
}
