package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.SystemChoosers;
import dev.counterfoil.sharing.Invitation;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.Objects;
import java.util.logging.Logger;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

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

    /** The JavaFX application; public only because JavaFX makes it by reflection. */
    public static final class DesktopApplication extends Application {
        private static @Nullable Startup start;

        private @Nullable Navigator navigator;

        static void begin(Startup with) {
            start = with;
            launch(DesktopApplication.class);
        }

        @Override
        public void start(Stage stage) {
            Navigator shown =
                    new Navigator(stage, Objects.requireNonNull(start), new SystemChoosers(stage, getHostServices()));

            navigator = shown;
            shown.show();
        }

        @Override
        public void stop() throws InterruptedException {
            if (navigator != null) {
                navigator.leave();
                navigator.finish();
            }
        }
    }
}
