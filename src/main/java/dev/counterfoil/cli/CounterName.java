package dev.counterfoil.cli;

import picocli.CommandLine.Parameters;

/** The first argument of most commands. */
final class CounterName {
    @Parameters(index = "0", paramLabel = "NAME", description = "The counter.")
    String name;
}
