package dev.counterfoil.desktop;

import dev.counterfoil.desktop.frame.Memory;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import javafx.geometry.Rectangle2D;
import javafx.stage.Screen;
import javafx.stage.Stage;

/** The window's size: the remembered one, kept within the screen, or the small one that stays on top. */
final class Placement {
    private static final String SIZE = "window";
    private static final Pattern STORED = Pattern.compile("(\\d{1,5})x(\\d{1,5})( maximized)?");
    private static final double LEAST_WIDTH = 860;
    private static final double LEAST_HEIGHT = 500;

    private final Stage stage;
    private final Memory memory;

    Placement(Stage stage, Memory memory) {
        this.stage = stage;
        this.memory = memory;
        restore();
    }

    void remember() {
        if (stage.isAlwaysOnTop()) {
            return;
        }
        // A maximized window's own size would leave nothing smaller to go back to.
        memory.put(
                SIZE,
                stage.isMaximized() ? "1180x740 maximized" : (int) stage.getWidth() + "x" + (int) stage.getHeight());
    }

    void shrink() {
        remember();
        stage.setMaximized(false);
        stage.setAlwaysOnTop(true);
        stage.setMinWidth(360);
        stage.setMinHeight(200);
        stage.setWidth(440);
        stage.setHeight(250);
    }

    void restore() {
        Rectangle2D screen = Screen.getScreensForRectangle(stage.getX(), stage.getY(), 1, 1).stream()
                .findFirst()
                .orElse(Screen.getPrimary())
                .getVisualBounds();
        Matcher stored = STORED.matcher(memory.find(SIZE).orElse(""));
        boolean known = stored.matches();
        stage.setAlwaysOnTop(false);
        stage.setMinWidth(Math.min(LEAST_WIDTH, screen.getWidth()));
        stage.setMinHeight(Math.min(LEAST_HEIGHT, screen.getHeight()));
        stage.setWidth(
                Math.min(screen.getWidth(), Math.max(LEAST_WIDTH, known ? Integer.parseInt(stored.group(1)) : 1180)));
        stage.setHeight(
                Math.min(screen.getHeight(), Math.max(LEAST_HEIGHT, known ? Integer.parseInt(stored.group(2)) : 740)));
        if (stage.isShowing()) {
            stage.setX(Math.min(stage.getX(), screen.getMaxX() - stage.getWidth()));
            stage.setY(Math.min(stage.getY(), screen.getMaxY() - stage.getHeight()));
        }
        stage.setMaximized(known && stored.group(3) != null);
    }
}
