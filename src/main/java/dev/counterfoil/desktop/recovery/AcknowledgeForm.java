package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.values.Verification;
import java.util.List;
import java.util.stream.Collectors;

/** Accepts on the record what verifying found. */
public final class AcknowledgeForm {
    private static final ScreenTexts TEXT = VerifyStatus.TEXT;
    private static final int MOST_LISTED = 20;

    private AcknowledgeForm() {}

    /** Verifies first, so that the admin sees all that they are about to accept. A stopped book has a sheet of its own. */
    public static void show(BookSession session, VerifyStatus verifyStatus) {
        Counter counter = session.counter();
        if (HoldStrip.isHeld(counter)) {
            LastNumbersForm.show(session);
            return;
        }
        session.background()
                .runLong(TEXT.get("verifying"), progress -> session.book().verify(counter.name(), progress), result -> {
                    verifyStatus.verified(result);
                    show(session, counter, verifyStatus.openFindings(counter.name()));
                });
    }

    private static void show(BookSession session, Counter counter, List<Verification.Finding> findings) {
        if (findings.isEmpty()) {
            session.notice(TEXT.get("acknowledge.nothing", counter.name()));
            return;
        }
        Form form = session.form(TEXT.get("acknowledge.title", counter.name())).dangerous();
        form.note(TEXT.counted("found", findings.size()));
        form.add(Ui.wrapped(
                findings.stream()
                                .limit(MOST_LISTED)
                                .map(finding -> ScreenTexts.say(finding.description()))
                                .collect(Collectors.joining("\n"))
                        + (findings.size() > MOST_LISTED ? "\n…" : ""),
                "banner",
                Styles.DANGER));
        form.note(TEXT.get("acknowledge.findings"));
        form.writeWithReason(
                        TEXT.get("acknowledge"),
                        (book, why) -> book.acknowledge(counter.name(), why),
                        entry -> session.done(TEXT.get("acknowledge.done", counter.name())))
                .show();
    }
}
