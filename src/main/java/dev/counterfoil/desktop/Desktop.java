package dev.counterfoil.desktop;

import dev.counterfoil.workstation.Workstation;

/** Opens the window. It is no {@link Application} itself, since such a class cannot start from the class path. */
public final class Desktop {
    private Desktop() {}

    /** Returns once the window is closed. */
    public static void launch() {
        DesktopApplication.begin(Workstation.of(System.getenv()));
    }
}
