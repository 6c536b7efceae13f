package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.disk.Drives;
import java.nio.file.Path;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.OverrunStyle;
import javafx.util.Duration;
import org.kordamp.ikonli.feather.Feather;

/** Looks after the book's copies and backups while the window is open, and says in the status bar where it is copied. */
public final class BackupStatus {
    private static final int CHECK_MINUTES = 1;

    private BackupStatus() {}

    public static Node of(BookSession session) {
        Button status = Ui.styled(
                Ui.button("backup-status", "", () -> Backups.showDaily(session)), Styles.FLAT, "status-button");
        Ui.showWhen(status, status.textProperty().isNotEmpty());

        Background.Latest reads = session.background().latest();
        Runnable update = () -> {
            if (status.getScene() != null
                    && !reads.isWaiting()
                    && Backups.areDaily(session)
                    && !session.counters().isEmpty()) {
                reads.run(
                        () -> Backups.Daily.update(session),
                        daily -> show(status, daily, session.workstation().isLocal(session.connection())));
            }
        };
        Timeline timer = new Timeline(new KeyFrame(Duration.minutes(CHECK_MINUTES), tick -> {
            update.run();
            session.background()
                    .run(
                            () -> {
                                session.workstation().stopEarlierHosts(session.connection(), session.book());
                                return true;
                            },
                            done -> {});
        }));
        session.writesProperty().addListener((writes, before, now) -> update.run());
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

    private static void show(Button status, Backups.Daily daily, boolean alone) {
        boolean failed = daily.failure().isPresent();
        Path folder = daily.folder();
        status.setText(
                failed
                        ? TEXT.get("status.failed")
                        : daily.besideBook()
                                ? TEXT.get(alone ? "status.here" : "status.kept")
                                : TEXT.get(
                                        "status.copied",
                                        Drives.findSyncService(folder).orElseGet(folder::toString)));
        status.setMaxWidth(420);
        status.setMinWidth(0);
        status.setTextOverrun(OverrunStyle.CENTER_ELLIPSIS);
        status.setGraphic(Ui.icon(failed ? Feather.ALERT_TRIANGLE : Feather.SAVE));
        Ui.mark(status, Styles.DANGER, failed);
    }
}
