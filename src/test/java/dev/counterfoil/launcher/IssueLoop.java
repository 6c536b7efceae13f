package dev.counterfoil.launcher;

import dev.counterfoil.cli.Cli;

/** Issues from a counter of the embedded book, command after command, so that the checks under Wine can race it. */
public final class IssueLoop {
    private IssueLoop() {}

    /** Takes the counter and how often. */
    public static void main(String[] args) {
        int exit = 0;
        for (int i = 0; exit == 0 && i < Integer.parseInt(args[1]); i++) {
            exit = Cli.ofThisProcess().run("issue", args[0], "--wait", "120");
        }
        System.exit(exit);
    }
}
