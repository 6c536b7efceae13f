package dev.counterfoil.launcher;

import com.sun.jna.Platform;
import dev.counterfoil.cli.Cli;
import dev.counterfoil.desktop.Desktop;
import dev.counterfoil.model.Message;

/** Opens the window, or runs a command if there is one. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        String[] arguments = Platform.isWindows() && args.length > 0 ? WindowsArguments.whole(args) : args;
        // Asked in this order, so that a command does not load the window's classes.
        System.exit(
                arguments.length <= 1 && Desktop.takes(arguments)
                        ? openWindow(arguments)
                        : Cli.ofThisProcess().run(arguments));
    }

    private static int openWindow(String[] arguments) {
        try {
            Desktop.launch(arguments);
            return 0;
        } catch (UnsupportedOperationException e) {
            // This is how JavaFX says that there is no display or no GTK.
            System.err.println(Message.of("launcher.no-window", e.getMessage()).text());
            return 2;
        }
    }
}
