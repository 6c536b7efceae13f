package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.SystemChoosers;
import java.util.Objects;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The JavaFX application; public only because JavaFX makes it by reflection. */
public final class DesktopApplication extends Application {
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
