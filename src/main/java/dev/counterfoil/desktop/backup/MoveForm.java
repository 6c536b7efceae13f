package dev.counterfoil.desktop.backup;

import static dev.counterfoil.desktop.backup.Backups.TEXT;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.Database;
import dev.counterfoil.workstation.SavedConnection;
import java.util.List;
import javafx.scene.control.Button;
import javafx.scene.control.Label;

/** Moves the book to another database, or finishes or undoes a move that was cut short. */
public final class MoveForm {
    private MoveForm() {}

    public static void show(BookSession session) {
        session.background().run(() -> Destination.others(session), others -> show(session, others));
    }

    private static void show(BookSession session, List<SavedConnection> others) {
        Form form = session.form(TEXT.get("move.title")).dangerous();
        Label note = Ui.named("move-note", form.note(""));
        Destination destination = new Destination(session.window(), session, form, others);
        Button undo = form.button("undo", TEXT.get("undo"), () -> undo(session, form, destination.read()));
        form.submitLong(
                TEXT.get("move.verb"),
                () -> {
                    Destination.Choice target = destination.read();
                    return progress -> target.use(book -> {
                        session.book().moveTo(book, progress);
                        return target;
                    });
                },
                target -> {
                    target.open();
                    session.notice(TEXT.get("move.done", target.connection().name()));
                });
        form.onFailure(failure -> session.refresh());

        // The form follows the book, so that a move that fails here can be resumed or undone at once.
        var movingTo = session.databaseProperty()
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

    private static void undo(BookSession session, Form form, Destination.Choice target) {
        session.background()
                .runLong(
                        TEXT.get("undo.working"),
                        progress -> target.use(book -> {
                            session.book().undoMove(book);
                            return target;
                        }),
                        undone -> {
                            form.close();
                            session.done(TEXT.get("undo.done"));
                        });
    }
}
