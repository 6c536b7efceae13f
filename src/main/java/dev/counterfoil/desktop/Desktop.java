package dev.counterfoil.desktop;

import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.logging.Logger;

/** Opens the window. It is no {@link Application} itself, since such a class cannot start from the class path. */
public final class Desktop {
    /** Held here, since a logger that nobody holds forgets its filter. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private Desktop() {}

    /** Tells whether the arguments are for the window: none, or the invitation of a double click. */
    public static boolean takes(String... arguments) {
        return arguments.length == 0 || (arguments.length == 1 && Invitation.isNamedSo(arguments[0]));
    }

    /** Returns once the window is closed. */
    public static void launch(String... arguments) {
        // JavaFX warns at each start from the class path, which is how it is meant to run here.
        JAVAFX.setFilter(line -> !String.valueOf(line.getMessage()).startsWith("Unsupported JavaFX configuration"));
        DesktopApplication.begin(Startup.begin(
                Workstation.of(System.getenv()),
                System.getenv(),
                arguments.length == 0 ? null : Path.of(arguments[0])));
    }
}
