package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.common.Ui;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.model.Counter;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.InvalidPathException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import javafx.scene.control.TableView;
import javafx.scene.control.TextField;

/** Fills a database that has no counters from a backup, and then names the last numbers to confirm. */
public final class RestoreForm {
    private record Restored(Destination.Choice target, List<Counter> counters) {}

    private RestoreForm() {}

    public static void show(BookSession session) {
        session.background().run(() -> Destination.others(session), others -> show(session, others));
    }

    private static void show(BookSession session, List<SavedConnection> others) {
        Form form = session.form(TEXT.get("restore.title"));
        form.note(TEXT.get("restore.note"));
        Field<TextField> file = form.text("file", TEXT.get("restore.file"));
        form.button(
                "choose-file",
                TEXT.get("restore.choose"),
                () -> session.choosers()
                        .open(TEXT.get("restore.file"), Backups.EXTENSION)
                        .ifPresent(chosen -> file.control().setText(chosen.toString())));
        List<SavedConnection> offered = new ArrayList<>(others);
        if (!Backups.areDaily(session)) {
            offered.add(0, session.workstation().local());
        }
        if (session.counters().isEmpty()) {
            offered.add(0, session.connection());
        }
        Destination destination = new Destination(session, form, offered);
        if (session.counters().isEmpty()) {
            destination.pick(session.connection());
        }
        form.submitLong(
                TEXT.get("restore.verb"),
                () -> {
                    Path source = path(file);
                    Destination.Choice target = destination.read();
                    return progress -> target.use(book -> {
                        BackupFile.restore(book, source, progress);
                        return new Restored(target, book.counters());
                    });
                },
                restored -> done(session, restored));
        form.show();
    }

    private static Path path(Field<TextField> file) {
        try {
            return Path.of(file.required());
        } catch (InvalidPathException e) {
            throw file.invalid(e.getReason());
        }
    }

    private static void done(BookSession session, Restored restored) {
        session.refresh();
        Form form = session.form(TEXT.get("restore.done.title"));
        form.note(TEXT.get(restored.counters().isEmpty() ? "restore.empty" : "restore.done"));
        TableView<Counter> table = form.add(Ui.table("restored", TEXT.get("restore.done.title")));
        table.getColumns().add(Ui.column(TEXT.get("restore.counter"), Counter::name));
        table.getColumns().add(Ui.column(TEXT.get("restore.last"), Counter::last));
        table.getItems().setAll(restored.counters());
        table.setPrefHeight(200);
        Ui.show(table, !restored.counters().isEmpty());
        if (!restored.target().isOpen()) {
            form.button(
                    "open-restored",
                    TEXT.get("restore.open", restored.target().connection().name()),
                    () -> {
                        form.close();
                        restored.target().open();
                    });
        }
        form.show();
    }
}
