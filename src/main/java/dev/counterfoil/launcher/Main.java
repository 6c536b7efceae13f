package dev.counterfoil.launcher;

import com.sun.jna.Platform;
import dev.counterfoil.cli.Cli;
import dev.counterfoil.desktop.Desktop;
import dev.counterfoil.model.Message;

/** Opens the window, or runs a command if there is one. */
public final class Main {
    private Main() {}

    public static void main(String[] args) {
        System.exit(
                args.length == 0
                        ? openWindow()
                        : Cli.ofThisProcess().run(Platform.isWindows() ? WindowsArguments.whole(args) : args));
    }

    private static int openWindow() {
        try {
            Desktop.launch();
            return 0;
        } catch (UnsupportedOperationException e) {
            // This is how JavaFX says that there is no display or no GTK.
            System.err.println(Message.of("launcher.no-window", e.getMessage()).text());
            return 2;
        }
    }
}
