package dev.counterfoil.cli;

import picocli.CommandLine.Parameters;

/** A command about the counter that its first argument names. */
abstract class CounterCommand extends BookCommand {
    @Parameters(index = "0", paramLabel = "NAME")
    String counter;
}
