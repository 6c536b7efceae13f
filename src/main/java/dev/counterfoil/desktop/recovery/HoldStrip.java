package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.Role;
import java.util.Optional;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Tells across the window of counters on hold, and of a doubt that only this computer has. */
public final class HoldStrip {
    static final ScreenTexts TEXT = ScreenTexts.of("recovery");

    private HoldStrip() {}

    public static Node of(BookSession session) {
        Label text = Ui.named("held", Ui.grow(Ui.wrapped("")));
        Button review = Ui.styled(
                Ui.button("held-review", TEXT.get("strip.review"), () -> LastNumbersForm.show(session)), Styles.SMALL);
        Button confirm =
                Ui.styled(Ui.button("confirm-here", TEXT.get("strip.confirm"), () -> confirm(session)), Styles.SMALL);
        HBox strip = Ui.styled(
                Ui.row(
                        text,
                        Ui.showWhen(review, session.when(() -> session.may(Role.ADMIN) && countHeld(session) > 0)),
                        Ui.showWhen(confirm, session.when(() -> countHeld(session) == 0))),
                "strip",
                Styles.DANGER);
        Ui.whileShown(
                strip,
                () -> {
                    long held = countHeld(session);
                    text.setText(
                            held > 0
                                    ? TEXT.counted("strip", held)
                                    : findDoubt(session).orElse(""));
                    Ui.show(strip, !text.getText().isEmpty());
                },
                session.counters());
        return strip;
    }

    /** A book that has moved on while it was stopped goes on where it now is. */
    public static long countHeld(BookSession session) {
        return session.database().status() != Database.Status.LIVE
                ? 0
                : session.counters().stream().filter(HoldStrip::isHeld).count();
    }

    static boolean isHeld(Counter counter) {
        return counter.warnings().stream()
                .anyMatch(warning ->
                        warning.kind() == Counter.Warning.Kind.HELD || warning.kind() == Counter.Warning.Kind.RESTORED);
    }

    private static Optional<String> findDoubt(BookSession session) {
        return session.counters().stream()
                .flatMap(counter -> counter.warnings().stream())
                .filter(warning -> warning.kind() == Counter.Warning.Kind.THIS_COMPUTER)
                .findFirst()
                .map(warning -> ScreenTexts.say(warning.description()));
    }

    private static void confirm(BookSession session) {
        Form form = session.form(TEXT.get("confirm.title")).dangerous();
        findDoubt(session).ifPresent(form::note);
        form.note(TEXT.get("confirm.text"));
        form.submit(
                        TEXT.get("confirm.verb"),
                        () -> () -> {
                            session.book().copies().confirm();
                            return true;
                        },
                        done -> session.refresh())
                .show();
    }
}
