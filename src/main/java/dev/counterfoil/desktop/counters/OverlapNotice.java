package dev.counterfoil.desktop.counters;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Message;

/** Warns, after a counter has been given a pattern, of the other counters whose numbers it can come to. */
public final class OverlapNotice {
    private static final ScreenTexts TEXT = ScreenTexts.of(OverlapNotice.class);

    private OverlapNotice() {}

    public static void show(BookSession session, String counter) {
        session.background().run(() -> session.book().patternOverlaps(counter), warnings -> {
            if (!warnings.isEmpty()) {
                Form form = session.form(TEXT.get("overlap.title"));
                form.add(Ui.named(
                        "overlap", Ui.wrapped(ScreenTexts.say(Message.sentences(warnings)), "banner", Styles.WARNING)));
                form.show();
            }
        });
    }
}
