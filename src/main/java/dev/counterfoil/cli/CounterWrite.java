package dev.counterfoil.cli;

import picocli.CommandLine.Parameters;

/** A command that adds to the history of the counter that its first argument names. */
abstract class CounterWrite extends WriteCommand {
    @Parameters(index = "0", paramLabel = "NAME")
    String counter;
}
