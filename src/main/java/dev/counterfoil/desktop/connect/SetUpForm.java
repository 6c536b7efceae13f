package dev.counterfoil.desktop.connect;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.RefusedException;
import javafx.scene.control.CheckBox;

/** Asks before it makes Counterfoil's tables in a database. */
public final class SetUpForm {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private SetUpForm() {}

    public static void show(BookSession session) {
        Form form = session.form(TEXT.get("set-up.title", ConnectionLabels.title(session.connection())));
        form.note(TEXT.get("set-up.text", session.database().location()));
        CheckBox published = form.check("even-if-published", TEXT.get("set-up.published"));
        Ui.show(published, false);
        form.onFailure(failure -> {
            if (failure instanceof RefusedException refusal && refusal.reason() == RefusedException.Reason.PUBLISHED) {
                Ui.show(published, true);
            }
        });
        form.submit(
                        TEXT.get("set-up"),
                        () -> published.isSelected() ? session.book()::initEvenIfPublished : session.book()::init,
                        made -> session.done(TEXT.get("set-up.done")))
                .show();
    }
}
