package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Formats;
import dev.counterfoil.desktop.common.Ui;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Makes the embedded book's daily backup while the window is open, and says in the status bar when it last did. */
public final class BackupStatus {
    private static final int CHECK_MINUTES = 1;

    private BackupStatus() {}

    public static Node of(BookSession session) {
        Button status = Ui.styled(
                Ui.button("backup-status", "", () -> Backups.showDaily(session)), Styles.FLAT, "status-button");
        Ui.showWhen(status, status.textProperty().isNotEmpty());
        if (!Backups.areDaily(session)) {
            return status;
        }
        Background.Latest reads = session.background().latest();
        Runnable update = () -> {
            if (status.getScene() != null && !reads.isWaiting()) {
                reads.run(() -> Backups.Daily.update(session), daily -> show(status, daily));
            }
        };
        Timeline timer = new Timeline(new KeyFrame(Duration.minutes(CHECK_MINUTES), tick -> update.run()));
        timer.setCycleCount(Timeline.INDEFINITE);
        status.sceneProperty().addListener((property, before, scene) -> {
            if (scene == null) {
                timer.stop();
            } else {
                timer.play();
                update.run();
            }
        });
        // A sheet disables the window while it is open, and may have changed the folder or made the first counter.
        status.disabledProperty().addListener((property, before, disabled) -> {
            if (!disabled) {
                update.run();
            }
        });
        return status;
    }

    private static void show(Button status, Backups.Daily daily) {
        boolean failed = daily.failure().isPresent();
        status.setText(
                failed
                        ? TEXT.get("status.failed")
                        : daily.last()
                                .map(at -> TEXT.get("status.done", Formats.recent(at)))
                                .orElse(TEXT.get("status.never")));
        status.setGraphic(Ui.icon(failed ? Feather.ALERT_TRIANGLE : Feather.SAVE));
        Ui.mark(status, Styles.DANGER, failed);
    }
}
