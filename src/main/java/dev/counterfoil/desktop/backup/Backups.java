package dev.counterfoil.desktop.backup;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Form;
import dev.counterfoil.desktop.frame.Formats;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.Verification;
import dev.counterfoil.workstation.AutomaticBackups;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;

/** Writes a backup of any book on request, and shows where the embedded book's daily ones go. */
public final class Backups {
    static final Messages TEXT = Messages.of(Backups.class);
    static final String EXTENSION = BackupFile.EXTENSION.substring(1);

    /** How the daily backups stand. */
    record Daily(Path folder, Optional<Instant> last, Optional<String> failure) {
        /** Makes today's backup if it is due. Not for the JavaFX thread. */
        static Daily update(Desk desk) {
            AutomaticBackups backups = desk.workstation().backups();
            backups.runIfDue(desk.book(), BackupFile::write);
            return new Daily(backups.folder(), backups.findLast(), backups.findFailure());
        }
    }

    private Backups() {}

    public static boolean areDaily(Desk desk) {
        return desk.workstation().isLocal(desk.connection());
    }

    public static void backUpNow(Desk desk) {
        String suggested = "counterfoil-" + LocalDate.now(ZoneId.systemDefault()) + BackupFile.EXTENSION;
        desk.choosers()
                .save(TEXT.get("now.title"), suggested, EXTENSION)
                .ifPresent(file -> desk.background()
                        .runLong(
                                TEXT.get("now.working"),
                                progress -> BackupFile.write(desk.book(), file, progress),
                                chains -> written(desk, file, chains)));
    }

    private static void written(Desk desk, Path file, List<Verification> chains) {
        String broken = chains.stream()
                .filter(chain -> !chain.passed())
                .map(Verification::counter)
                .collect(Collectors.joining(", "));
        if (broken.isEmpty()) {
            desk.notice(TEXT.get("now.done", file));
        } else {
            Form form = desk.form(TEXT.get("now.broken.title"));
            form.add(Ui.named(
                    "backup-broken", Ui.wrapped(TEXT.get("now.broken", file, broken), "banner", Styles.DANGER)));
            form.show();
        }
    }

    public static void showDaily(Desk desk) {
        desk.background().run(() -> Daily.update(desk), daily -> showDaily(desk, daily));
    }

    private static void showDaily(Desk desk, Daily daily) {
        Form form = desk.form(TEXT.get("daily.title"));
        form.note(TEXT.get("daily.note", AutomaticBackups.KEPT));
        daily.failure()
                .ifPresent(why -> form.add(
                        Ui.named("daily-failure", Ui.wrapped(TEXT.get("daily.failed", why), "banner", Styles.DANGER))));
        TextField folder = form.text("folder", TEXT.get("daily.folder"))
                .hint(daily.last()
                        .map(at -> TEXT.get("daily.last", Formats.dateTime(at)))
                        .orElse(TEXT.get("daily.never")))
                .control();
        folder.setText(daily.folder().toString());
        folder.setEditable(false);
        form.button(
                "choose-folder",
                TEXT.get("daily.choose"),
                () -> desk.choosers()
                        .folder(TEXT.get("daily.choose.title"))
                        .ifPresent(chosen -> desk.background()
                                .run(
                                        () -> {
                                            desk.workstation().backups().setFolder(chosen);
                                            return Daily.update(desk);
                                        },
                                        changed -> {
                                            form.close();
                                            showDaily(desk, changed);
                                        },
                                        form::error)));
        form.button("back-up-now", TEXT.get("now"), () -> backUpNow(desk));
        form.show();
    }
}
