package dev.counterfoil.launcher;

import dev.counterfoil.cli.Cli;

/** Opens the window, or runs a command if there is one. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(Cli.ofThisProcess().run(args));
    }
}
