package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Form;
import dev.counterfoil.desktop.frame.Ui;
import dev.counterfoil.model.Database;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** Moves the book to another database, or finishes or undoes a move that was cut short. */
public final class MoveForm {
    private MoveForm() {}

    public static void show(Desk desk) {
        desk.background().run(() -> Destination.others(desk), others -> show(desk, others));
    }

    private static void show(Desk desk, List<SavedConnection> others) {
        Form form = desk.form(TEXT.get("move.title")).dangerous();
        Label note = Ui.named("move-note", form.note(""));
        Destination destination = new Destination(desk, form, others);
        Button undo = form.button("undo", TEXT.get("undo"), () -> undo(desk, form, destination.read()));
        form.submitLong(
                TEXT.get("move.verb"),
                () -> {
                    Destination.Choice target = destination.read();
                    return progress -> target.use(book -> {
                        desk.book().moveTo(book, progress);
                        return target;
                    });
                },
                target -> {
                    target.open();
                    desk.notice(TEXT.get("move.done", target.connection().name()));
                });
        form.onFailure(failure -> desk.refresh());

        // The form follows the book, so that a move that fails here can be resumed or undone at once.
        var movingTo = desk.databaseProperty()
                .map(database -> database.status() == Database.Status.MOVING ? database.movedTo() : null);
        note.textProperty()
                .bind(movingTo.map(location -> TEXT.get("resume.note", location))
                        .orElse(TEXT.get("move.note")));
        form.submitButton()
                .textProperty()
                .bind(movingTo.map(location -> TEXT.get("resume.verb")).orElse(TEXT.get("move.verb")));
        Ui.showWhen(undo, movingTo.map(location -> true).orElse(false));
        others.stream()
                .filter(each -> each.url().split("[?;]", 2)[0].equals(movingTo.getValue()))
                .findFirst()
                .ifPresent(destination::pick);
        form.show();
    }

    private static void undo(Desk desk, Form form, Destination.Choice target) {
        desk.background()
                .runLong(
                        TEXT.get("undo.working"),
                        progress -> target.use(book -> {
                            desk.book().undoMove(book);
                            return target;
                        }),
                        undone -> {
                            form.close();
                            desk.refresh();
                            desk.notice(TEXT.get("undo.done"));
                        });
    }
}
