package dev.counterfoil.desktop.connect;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;

/** Asks before it makes Counterfoil's tables in a database. */
public final class SetUpForm {
    private static final ScreenTexts TEXT = ConnectionLabels.TEXT;

    private SetUpForm() {}

    public static void show(BookSession session) {
        Form form = session.form(TEXT.get("set-up.title", ConnectionLabels.title(session.connection())));
        form.note(TEXT.get("set-up.text", session.database().location()));
        form.submit(TEXT.get("set-up"), () -> session.book()::init, made -> session.done(TEXT.get("set-up.done")))
                .show();
    }
}
