package dev.counterfoil.desktop;

import dev.counterfoil.desktop.frame.SystemChoosers;
import dev.counterfoil.workstation.Workstation;
import java.util.Objects;
import javafx.application.Application;
import javafx.stage.Stage;
import org.jspecify.annotations.Nullable;

/** The JavaFX application; public only because JavaFX makes it by reflection. */
public final class DesktopApplication extends Application {
    private static @Nullable Start start;

    private @Nullable Shell shell;

    static void begin(Workstation workstation) {
        start = Start.begin(workstation);
        launch(DesktopApplication.class);
    }

    @Override
    public void start(Stage stage) {
        Shell shown = new Shell(stage, Objects.requireNonNull(start), new SystemChoosers(stage));

        shell = shown;
        shown.show();
    }

    @Override
    public void stop() throws InterruptedException {
        if (shell != null) {
            shell.leave();
            shell.finish();
        }
    }
}
