package dev.counterfoil.launcher;

import dev.counterfoil.cli.Cli;
import dev.counterfoil.desktop.Desktop;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;
import javafx.application.Platform;
import javafx.collections.ListChangeListener;
import javafx.scene.Node;
import javafx.scene.Scene;
import javafx.stage.Window;

/**
 * Issues a number and opens the window, so that the build can list the classes to archive for a quick start. It lives
 * among the tests because only they have the toolkit that needs no display.
 */
public final class Training {
    private Training() {}

    public static void main(String[] args) {
        Cli.ofThisProcess().run("issue", "training", "--create", "--db=local");
        Cli.ofThisProcess().run("issue", "training", "--json", "--db=local");
        // Where the window cannot open, the command line's classes are listed all the same.
        CompletableFuture.delayedExecutor(60, TimeUnit.SECONDS).execute(() -> System.exit(0));
        whenShown(Training::showsNumbers, () -> Runtime.getRuntime().halt(0));
        Desktop.launch();
    }

    /** Runs an action after each layout of the first window at which a condition holds. */
    public static void whenShown(Predicate<Scene> condition, Runnable action) {
        Window.getWindows().addListener((ListChangeListener<Window>) change -> {
            Scene scene = change.getList().get(0).getScene();
            scene.addPostLayoutPulseListener(() -> {
                if (condition.test(scene)) {
                    action.run();
                }
            });
            Platform.requestNextPulse();
        });
    }

    public static boolean showsNumbers(Scene scene) {
        return canIssue(scene) && scene.lookup(".table-row-cell") != null;
    }

    public static boolean canIssue(Scene scene) {
        Node issue = scene.lookup("#issue");
        return issue != null && !issue.isDisabled();
    }
}
