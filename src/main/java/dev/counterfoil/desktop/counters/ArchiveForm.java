package dev.counterfoil.desktop.counters;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.desktop.frame.Desk;
import dev.counterfoil.desktop.frame.Field;
import dev.counterfoil.desktop.frame.Form;
import dev.counterfoil.desktop.frame.Messages;
import dev.counterfoil.model.Texts;
import javafx.scene.control.TextField;

/** Archives a counter, or brings an archived one back. */
public final class ArchiveForm {
    private static final Messages TEXT = CounterTexts.TEXT;

    private ArchiveForm() {}

    public static void show(Desk desk) {
        String name = desk.counter().name();
        boolean archive = !desk.counter().settings().archived();
        String task = archive ? "archive" : "unarchive";
        Form form = desk.form(TEXT.get(task + ".title", name));
        form.note(TEXT.get(task + ".text"));
        Field<TextField> reason = form.reason();
        form.submit(
                        TEXT.get(task),
                        () -> {
                            String why = reason.read(Texts::reason);
                            Counterfoil book = desk.book().withKey(form.key());
                            return () -> book.change(name, settings -> settings.archived(archive), why);
                        },
                        entry -> {
                            desk.refresh();
                            desk.notice(TEXT.get(task + ".done", name));
                        })
                .show();
    }
}
