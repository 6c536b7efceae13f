package dev.counterfoil.desktop.counters;

import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;

/** Archives a counter, or brings an archived one back. */
public final class ArchiveForm {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;

    private ArchiveForm() {}

    public static void show(BookSession session) {
        String name = session.counter().name();
        boolean archive = !session.counter().settings().archived();
        String task = archive ? "archive" : "unarchive";
        Form form = session.form(TEXT.get(task + ".title", name));
        form.note(TEXT.get(task + ".text"));
        form.writeWithReason(
                        TEXT.get(task),
                        (book, why) -> book.change(name, settings -> settings.archived(archive), why),
                        entry -> session.done(TEXT.get(task + ".done", name)))
                .show();
    }
}
