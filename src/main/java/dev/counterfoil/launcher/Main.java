package dev.counterfoil.launcher;

import dev.counterfoil.cli.Cli;
import dev.counterfoil.desktop.Desktop;

/** Opens the window, or runs a command if there is one. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(args.length == 0 ? openWindow() : Cli.ofThisProcess().run(args));
    }

    private static int openWindow() {
        try {
            Desktop.launch();
            return 0;
        } catch (UnsupportedOperationException e) {
            // This is how JavaFX says that there is no display or no GTK.
            System.err.println("Error: The window cannot be opened here (" + e.getMessage()
                    + "). For the commands, see: counterfoil --help");
            return 2;
        }
    }
}
