package dev.counterfoil.desktop;

import dev.counterfoil.desktop.common.WindowPreferences;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.animation.PauseTransition;
import javafx.geometry.Dimension2D;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;
import javafx.util.Duration;

/** The window's size: the remembered one, kept within the screen, or the small one that stays on top. */
final class WindowPlacement {
    private static final String SIZE = "window";
    private static final Pattern STORED = Pattern.compile("(\\d{1,5})x(\\d{1,5})( maximized)?");
    private static final Dimension2D USUAL = new Dimension2D(1180, 740);
    private static final Dimension2D LEAST = new Dimension2D(860, 500);
    private static final Dimension2D SMALL = new Dimension2D(440, 250);

    private final Stage stage;
    private final WindowPreferences preferences;
    private final PauseTransition settling = new PauseTransition(Duration.seconds(2));

    WindowPlacement(Stage stage, WindowPreferences preferences) {
        this.stage = stage;
        this.preferences = preferences;
        restore();
        // On some Linux desktops JavaFX 21 shrinks a new window to its least size (JDK-8316423).
        limit(new Dimension2D(stage.getWidth(), stage.getHeight()));
        settling.setOnFinished(settled -> limit(LEAST));
        stage.setOnShown(shown -> settling.play());
    }

    void remember() {
        if (!stage.isAlwaysOnTop()) {
            // A maximized window's own size would leave nothing smaller to go back to.
            Dimension2D size = stage.isMaximized() ? USUAL : new Dimension2D(stage.getWidth(), stage.getHeight());
            preferences.put(
                    SIZE,
                    (int) size.getWidth() + "x" + (int) size.getHeight() + (stage.isMaximized() ? " maximized" : ""));
        }
    }

    void shrink() {
        remember();
        settling.stop();
        stage.setMaximized(false);
        stage.setAlwaysOnTop(true);
        limit(SMALL);
        stage.setWidth(SMALL.getWidth());
        stage.setHeight(SMALL.getHeight());
    }

    /** Makes the small window this much higher than it usually is. */
    void heightenSmall(double extra) {
        if (stage.isAlwaysOnTop()) {
            // A window manager that is still shrinking the window overrules a new height, but not a new least height.
            limit(new Dimension2D(SMALL.getWidth(), SMALL.getHeight() + extra));
            stage.setHeight(SMALL.getHeight() + extra);
        }
    }

    void restore() {
        Rectangle2D screen = screen();
        Matcher stored = STORED.matcher(preferences.find(SIZE).orElse(""));
        boolean known = stored.matches();
        Dimension2D size =
                known ? new Dimension2D(Integer.parseInt(stored.group(1)), Integer.parseInt(stored.group(2))) : USUAL;
        stage.setAlwaysOnTop(false);
        stage.setWidth(Math.min(screen.getWidth(), Math.max(LEAST.getWidth(), size.getWidth())));
        stage.setHeight(Math.min(screen.getHeight(), Math.max(LEAST.getHeight(), size.getHeight())));
        if (stage.isShowing()) {
            stage.setX(Math.min(stage.getX(), screen.getMaxX() - stage.getWidth()));
            stage.setY(Math.min(stage.getY(), screen.getMaxY() - stage.getHeight()));
        } else {
            stage.setX(screen.getMinX() + (screen.getWidth() - stage.getWidth()) / 2);
            stage.setY(screen.getMinY() + (screen.getHeight() - stage.getHeight()) / 2);
        }
        limit(LEAST);
        stage.setMaximized(known && stored.group(3) != null);
    }

    private void limit(Dimension2D least) {
        stage.setMinWidth(Math.min(least.getWidth(), screen().getWidth()));
        stage.setMinHeight(Math.min(least.getHeight(), screen().getHeight()));
    }

    private Rectangle2D screen() {
        return Screen.getScreensForRectangle(stage.getX(), stage.getY(), 1, 1).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
    }
}
