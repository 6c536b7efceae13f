package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import java.util.Optional;
import javafx.animation.KeyFrame;
import javafx.animation.Timeline;
import javafx.beans.property.ObjectProperty;
import javafx.beans.property.SimpleObjectProperty;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.util.Duration;
import org.jspecify.annotations.Nullable;
import org.kordamp.ikonli.feather.Feather;

/** Makes the embedded book's backups while the window is open, and says in the status bar when it last did. */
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
        ObjectProperty<Backups.@Nullable Daily> known = new SimpleObjectProperty<>();
        Ui.whileShown(
                status,
                () -> Optional.ofNullable(known.get()).ifPresent(daily -> show(status, daily, session)),
                known,
                session.counters(),
                session.answersProperty());
        Background.Latest reads = session.background().latest();
        Runnable update = () -> {
            if (status.getScene() != null && !reads.isWaiting()) {
                reads.run(() -> Backups.Daily.update(session), known::set);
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

    private static void show(Button status, Backups.Daily daily, BookSession session) {
        long now = session.counters().stream().mapToLong(Counter::entries).sum();
        long since = now - daily.entries().orElse(now);
        boolean failed = daily.failure().isPresent();
        status.setText(
                failed
                        ? TEXT.get("status.failed")
                        : daily.last()
                                .map(at -> TEXT.get(
                                                daily.besideBook() ? "status.done-here" : "status.done",
                                                Formats.recent(at))
                                        + (since > 0 ? " · " + TEXT.counted("status.since", since) : ""))
                                .orElse(TEXT.get("status.never")));
        status.setGraphic(Ui.icon(failed ? Feather.ALERT_TRIANGLE : Feather.SAVE));
        Ui.mark(status, Styles.DANGER, failed);
    }
}
