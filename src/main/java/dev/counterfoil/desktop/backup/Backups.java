package dev.counterfoil.desktop.backup;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.Language;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Verification;
import dev.counterfoil.workstation.AutomaticBackups;
import java.nio.file.Path;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import javafx.scene.control.TextField;

/** Writes a backup of any book on request, and shows its second place. */
public final class Backups {
    static final ScreenTexts TEXT = ScreenTexts.of("backup");
    static final String EXTENSION = BackupFile.EXTENSION.substring(1);

    /** How the second place and the automatic backups stand. */
    record Daily(Path folder, boolean besideBook, Optional<Instant> last, Optional<String> failure) {
        /** Brings both up to date. Not for the JavaFX thread. */
        static Daily update(BookSession session) {
            AutomaticBackups backups = session.workstation().backups(session.connection());
            Optional<String> uncopied = session.book().copies().catchUp(true).map(ScreenTexts::say);
            backups.runIfDue(session.book(), false);
            return new Daily(
                    backups.folder(),
                    backups.areBesideBook(),
                    backups.findLast(),
                    uncopied.or(() -> backups.findFailure(Language.current())));
        }
    }

    private Backups() {}

    public static boolean areDaily(BookSession session) {
        return session.database().status() == Database.Status.LIVE
                && !ConnectionLabels.isPractice(session.connection());
    }

    /** Backs a book up as it is left, if anything is new. Not for the JavaFX thread. */
    public static void backUpChanges(BookSession session) {
        if (session.workstation().isOwn(session.connection())) {
            session.workstation().backups().runIfDue(session.book(), true);
        }
    }

    public static void backUpNow(BookSession session) {
        String suggested = "counterfoil-" + LocalDate.now(ZoneId.systemDefault()) + BackupFile.EXTENSION;
        session.choosers()
                .save(TEXT.get("now.title"), suggested, EXTENSION)
                .ifPresent(file -> session.background()
                        .runLong(
                                TEXT.get("now.working"),
                                progress -> BackupFile.write(session.book(), file, progress),
                                chains -> written(session, file, chains)));
    }

    private static void written(BookSession session, Path file, List<Verification> chains) {
        String broken = chains.stream()
                .filter(chain -> !chain.passed())
                .map(Verification::counter)
                .collect(Collectors.joining(", "));
        if (broken.isEmpty()) {
            session.notice(TEXT.get("now.done", file));
        } else {
            Form form = session.form(TEXT.get("now.broken.title"));
            form.add(Ui.named(
                    "backup-broken", Ui.wrapped(TEXT.get("now.broken", file, broken), "banner", Styles.DANGER)));
            form.show();
        }
    }

    public static void showDaily(BookSession session) {
        session.background().run(() -> Daily.update(session), daily -> showDaily(session, daily));
    }

    private static void showDaily(BookSession session, Daily daily) {
        Form form = session.form(TEXT.get("daily.title"));
        form.note(TEXT.get("daily.note"));
        daily.failure()
                .ifPresent(why -> form.add(
                        Ui.named("daily-failure", Ui.wrapped(TEXT.get("daily.failed", why), "banner", Styles.DANGER))));
        Field<TextField> field = form.text("folder", TEXT.get("daily.folder"))
                .hint(daily.last()
                        .map(at -> TEXT.get("daily.last", Formats.dateTime(at)))
                        .orElse(TEXT.get("daily.never")));
        TextField folder = field.control();
        folder.setText(daily.folder().toString());
        folder.setEditable(false);
        folder.setFocusTraversable(false);
        field.beside(Ui.button(
                "choose-folder",
                TEXT.get("daily.choose"),
                () -> chooseFolder(session, changed -> {
                    form.close();
                    showDaily(session, changed);
                })));
        form.button("back-up-now", TEXT.get("now"), () -> backUpNow(session));
        form.show();
    }

    static void chooseFolder(BookSession session, Consumer<Daily> then) {
        session.choosers().folder(TEXT.get("daily.choose.title")).ifPresent(chosen -> useFolder(session, chosen, then));
    }

    static void useFolder(BookSession session, Path folder, Consumer<Daily> then) {
        session.background()
                .run(
                        () -> {
                            session.workstation().backups(session.connection()).setFolder(folder);
                            return Daily.update(session);
                        },
                        then);
    }
}
