package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.desktop.sharing.ShareForm;
import dev.counterfoil.tasks.Restoring;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.LocalRestore;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.time.Instant;
import javafx.scene.Node;
import javafx.scene.control.CheckBox;
import javafx.scene.layout.HBox;

/** What this computer's copy offers while its book does not answer: to be read, or to take the book's place. */
public final class OwnCopy {
    private OwnCopy() {}

    /** Returns the buttons, which show once it is known that there is a copy. */
    public static Node buttons(AppWindow window, SavedConnection connection, String... styles) {
        HBox buttons = Ui.whole(Ui.row());
        Ui.show(buttons, false);
        window.background()
                .run(
                        () -> window.workstation().findLastSeen(connection),
                        seen -> seen.ifPresent(at -> {
                            buttons.getChildren()
                                    .add(Ui.styled(
                                            Ui.button(
                                                    "read-copy",
                                                    TEXT.get("copy.read"),
                                                    () -> read(window, connection, at)),
                                            styles));
                            if (!window.workstation().isOwn(connection)) {
                                buttons.getChildren()
                                        .add(Ui.styled(
                                                Ui.button(
                                                        "lost-host",
                                                        TEXT.get("lost"),
                                                        () -> window.begin(
                                                                "lost-host", () -> replace(window, connection, at))),
                                                styles));
                            }
                            Ui.show(buttons, true);
                        }),
                        unreadable -> {});
        return buttons;
    }

    /** Opens the copy as a trial restore, which never issues, under a name that says whose it is and of when. */
    private static void read(AppWindow window, SavedConnection connection, Instant seen) {
        Workstation workstation = window.workstation();
        window.background()
                .runLong(
                        TEXT.get("copy.working"),
                        progress -> {
                            SavedConnection place = workstation.localRestore().trialPlace();
                            workstation.use(
                                    place,
                                    null,
                                    book -> Restoring.ofCopy(workstation, connection)
                                            .into(place, book, true, progress));
                            return SavedConnection.of(
                                    TEXT.get("copy.name", ConnectionLabels.title(connection), Formats.dateTime(seen)),
                                    place.url());
                        },
                        copy -> window.switchTo(copy, null));
    }

    /** Tells whether a trial restore is of this computer's copy, and not of a backup that the user picked. */
    public static boolean isOpen(BookSession session) {
        return session.database().status() == Database.Status.TRIAL
                && !session.connection().name().equals(LocalRestore.TRIAL)
                && session.connection()
                        .url()
                        .equals(session.workstation()
                                .localRestore()
                                .trialPlace()
                                .url());
    }

    private static void replace(AppWindow window, SavedConnection connection, Instant seen) {
        Workstation workstation = window.workstation();
        Form form = new Form(window, TEXT.get("lost.title")).wide().dangerous();
        form.note(TEXT.get("lost.note", ConnectionLabels.title(connection), Formats.dateTime(seen)));
        form.add(Ui.wrapped(
                TEXT.get("lost.stay-off", connection.findSharer().orElseGet(() -> ConnectionLabels.where(connection))),
                "banner",
                Styles.DANGER));
        if (workstation.hasLocalBook()) {
            form.add(Ui.wrapped(TEXT.get("restore.local"), "muted"));
        }
        CheckBox off = form.check("stays-off", TEXT.get("lost.confirm"));
        form.submitLong(
                TEXT.get("lost.verb"),
                () -> progress -> Restoring.ofCopy(workstation, connection).besideOwnBook(progress),
                putInPlace -> window.closeBook(() -> window.background()
                        .run(
                                putInPlace::get,
                                restored -> {
                                    window.switchTo(workstation.local(), null);
                                    ShareForm.show(window, workstation.local());
                                },
                                failure -> {
                                    window.switchTo(connection, null);
                                    window.error(failure);
                                })));
        form.submitButton().disableProperty().bind(off.selectedProperty().not());
        form.show();
    }
}
