package dev.counterfoil.desktop.connect;

import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Form;
import dev.counterfoil.desktop.frame.Messages;

/** Asks before it makes Counterfoil's tables in a database. */
public final class SetUpForm {
    private static final Messages TEXT = Books.TEXT;

    private SetUpForm() {}

    public static void show(Desk desk) {
        Form form = desk.form(TEXT.get("set-up.title", Books.title(desk.connection())));
        form.note(TEXT.get("set-up.text", desk.database().location()));
        form.submit(TEXT.get("set-up"), () -> desk.book()::init, made -> {
                    desk.refresh();
                    desk.notice(TEXT.get("set-up.done"));
                })
                .show();
    }
}
