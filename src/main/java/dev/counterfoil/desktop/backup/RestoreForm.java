package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.AppWindow;
import dev.counterfoil.desktop.common.Background;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.connect.ConnectionLabels;
import dev.counterfoil.desktop.controls.Formats;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Progress;
import dev.counterfoil.tasks.Restoring;
import dev.counterfoil.workstation.SavedConnection;
import dev.counterfoil.workstation.Workstation;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Supplier;
import javafx.beans.property.ObjectProperty;
import javafx.scene.control.ComboBox;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;
import org.jspecify.annotations.Nullable;

/** Restores a backup, to replace the book or as a trial, and then names the last numbers to confirm. */
public final class RestoreForm {
    /** What a backup is restored for. */
    enum Purpose {
        REPLACE,
        TRIAL
    }

    private record Offer(List<SavedConnection> saved, Optional<Path> newest) {}

    private final AppWindow window;
    private final @Nullable BookSession session;
    private final Workstation workstation;
    private final Form form;
    private final Field<TextField> file;
    private final Field<ComboBox<Purpose>> purpose;
    private final Destination destination;

    private RestoreForm(AppWindow window, @Nullable BookSession session, Offer offer) {
        this.window = window;
        this.session = session;
        workstation = window.workstation();
        form = new Form(window, TEXT.get("restore.title")).wide().dangerous();
        file = form.path(
                "file",
                TEXT.get("restore.file"),
                () -> window.choosers().open(TEXT.get("restore.file"), Backups.EXTENSION));
        offer.newest().ifPresent(newest -> {
            file.control().setText(newest.toString());
            file.hint(TEXT.get("restore.newest"));
            file.control().textProperty().addListener((text, before, now) -> file.hint(""));
        });

        purpose = form.choice(
                "purpose", TEXT.get("purpose"), List.of(Purpose.values()), each -> TEXT.word("purpose", each));
        ObjectProperty<Purpose> chosen = purpose.control().valueProperty();
        chosen.set(null);
        chosen.addListener((value, before, now) -> {
            purpose.clearError();
            purpose.hint(TEXT.word("purpose.hint", now));
        });
        List<SavedConnection> offered = new ArrayList<>(offer.saved());
        offered.add(0, workstation.local());
        destination = new Destination(window, session, form, offered);
        destination.shownWhen(chosen.isEqualTo(Purpose.REPLACE));
        destination.explainBy(each -> workstation.isLocal(each)
                ? TEXT.get("restore.local")
                : TEXT.get("restore.other", ConnectionLabels.title(each)));
        if (session != null
                && offered.contains(session.connection())
                && (workstation.isLocal(session.connection())
                        || session.counters().isEmpty())) {
            destination.pick(session.connection());
        } else if (offered.size() == 1) {
            destination.pick(workstation.local());
        }
        form.submitLong(TEXT.get("restore.verb"), this::prepare, Runnable::run);
    }

    public static void show(BookSession session) {
        show(session.window(), session);
    }

    /** Shows the form while no book is open. */
    public static void show(AppWindow window) {
        show(window, null);
    }

    private static void show(AppWindow window, @Nullable BookSession session) {
        Workstation workstation = window.workstation();
        window.background()
                .run(
                        () -> new Offer(
                                workstation.connections().list(),
                                workstation.backups().findNewest()),
                        offer -> new RestoreForm(window, session, offer).form.show());
    }

    /** The work returns the step that follows it on the screen. */
    private Background.Job<Runnable> prepare() {
        Restoring restoring = new Restoring(workstation, file.path());
        Purpose wanted = purpose.control().getValue();
        if (wanted == null) {
            throw purpose.invalid(TEXT.get("purpose.required"));
        }
        if (wanted == Purpose.TRIAL) {
            return progress -> into(
                    restoring,
                    new Destination.Choice(
                            window, session, workstation.localRestore().trialPlace(), null),
                    true,
                    progress);
        }
        Destination.Choice target = destination.read();
        if (workstation.isLocal(target.connection())) {
            return progress -> {
                Supplier<Restoring.Outcome> putInPlace = restoring.besideOwnBook(progress);
                return () -> replaceLocal(putInPlace);
            };
        }
        return progress -> into(restoring, target, false, progress);
    }

    private Runnable into(Restoring restoring, Destination.Choice target, boolean trial, Progress progress) {
        Restoring.Outcome restored = target.use(book -> restoring.into(target.connection(), book, trial, progress));
        return () -> showResult(target, restored, trial ? "restore.tried" : "restore.done");
    }

    /** The window lets go of its book first, since that may be the very file. */
    private void replaceLocal(Supplier<Restoring.Outcome> putInPlace) {
        Destination.Choice local = new Destination.Choice(window, null, workstation.local(), null);
        window.closeBook(() -> window.background()
                .run(
                        putInPlace::get,
                        restored -> {
                            local.open();
                            showResult(local, restored, "restore.done");
                        },
                        failure -> {
                            if (session != null) {
                                window.switchTo(session.connection(), null);
                            }
                            window.error(failure);
                        }));
    }

    private void showResult(Destination.Choice target, Restoring.Outcome restored, String text) {
        if (session != null) {
            session.refresh();
        }
        Form result = new Form(window, TEXT.get(text + ".title")).wide();
        result.note(TEXT.get(restored.periods().isEmpty() ? "restore.empty" : text));
        TableView<Restoring.Last> table = result.add(Ui.table("restored", TEXT.get("restore.done.title")));
        table.getColumns()
                .add(Ui.column(
                        TEXT.get("restore.counter"), last -> last.period().counter()));
        table.getColumns()
                .add(Ui.column(TEXT.get("restore.last"), last -> last.period().lastInBook()));
        table.getColumns()
                .add(Ui.column(
                        TEXT.get("restore.entered"),
                        last -> last.entered().map(Formats::dateTime).orElse("")));
        table.getItems().setAll(restored.periods());
        table.setPrefHeight(200);
        Ui.show(table, !restored.periods().isEmpty());
        restored.handedIn()
                .forEach(lot -> result.add(Ui.wrapped(ScreenTexts.say(lot.summary()), "banner", Styles.SUCCESS)));
        restored.setAside()
                .ifPresent(aside ->
                        result.add(Ui.named("set-aside", Ui.wrapped(TEXT.get("restore.set-aside", aside), "muted"))));

        if (workstation.isLocal(target.connection()) && !workstation.hosted().exists()) {
            result.add(Ui.named(
                    "next-steps",
                    Ui.wrapped(
                            TEXT.get("restore.not-shared") + " "
                                    + TEXT.get(
                                            "restore.backups-here",
                                            workstation.backups().folder()),
                            "muted")));
        }
        if (!target.isOpen() && !workstation.isLocal(target.connection())) {
            result.button(
                    "open-restored", TEXT.get("restore.open", ConnectionLabels.title(target.connection())), () -> {
                        result.close();
                        target.open();
                    });
        }
        result.show();
    }
}
