package dev.counterfoil.desktop.recovery;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Field;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Texts;
import javafx.scene.control.TextField;

/** Stops every counter of the book. */
public final class HoldForm {
    private static final ScreenTexts TEXT = HoldStrip.TEXT;

    private HoldForm() {}

    public static void show(BookSession session) {
        Form form = session.form(TEXT.get("hold.title")).dangerous();
        form.note(TEXT.get("hold.text"));
        Field<TextField> reason = form.reason();
        form.submit(
                        TEXT.get("hold.verb"),
                        () -> {
                            String why = reason.read(Texts::reason);
                            return () -> session.book().recovery().hold(null, why);
                        },
                        written -> session.done(TEXT.get("hold.done")))
                .show();
    }
}
