package dev.counterfoil.bench;

import dev.counterfoil.desktop.Desktop;
import dev.counterfoil.launcher.Training;
import java.util.function.Predicate;
import javafx.application.Application;
import javafx.scene.Scene;
import javafx.scene.layout.StackPane;
import javafx.stage.Stage;

/** Opens Counterfoil's window or an empty one, and ends as soon as it is on screen and, if it is ours, can issue or has its lists. */
public final class WindowProbe {
    private WindowProbe() {}

    public static void main(String[] which) {
        boolean ours = !which[0].equals("empty");
        Predicate<Scene> ready = which[0].equals("lists") ? Training::showsNumbers : Training::canIssue;
        Training.whenShown(scene -> !ours || ready.test(scene), () -> {
            System.out.println("ready");
            Runtime.getRuntime().halt(0);
        });
        if (ours) {
            Desktop.launch();
        } else {
            Application.launch(Empty.class);
        }
    }

    public static final class Empty extends Application {
        @Override
        public void start(Stage stage) {
            stage.setScene(new Scene(new StackPane(), 1100, 700));
            stage.show();
        }
    }
}
