package dev.counterfoil.desktop;

import dev.counterfoil.workstation.Workstation;
import java.util.logging.Logger;

/** Opens the window. It is no {@link Application} itself, since such a class cannot start from the class path. */
public final class Desktop {
    /** Held here, since a logger that nobody holds forgets its filter. */
    private static final Logger JAVAFX = Logger.getLogger("javafx");

    private Desktop() {}

    /** Returns once the window is closed. */
    public static void launch() {
        // JavaFX warns at each start from the class path, which is how it is meant to run here.
        JAVAFX.setFilter(line -> !String.valueOf(line.getMessage()).startsWith("Unsupported JavaFX configuration"));
        DesktopApplication.begin(Workstation.of(System.getenv()));
    }
}
