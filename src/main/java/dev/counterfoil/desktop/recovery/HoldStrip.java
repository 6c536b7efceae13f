package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Counter;
import dev.counterfoil.values.Role;
import java.util.Set;
import javafx.scene.Node;
import javafx.scene.control.Button;
import javafx.scene.control.Label;
import javafx.scene.layout.HBox;

/** Tells of counters on hold across the window, and stops the book for everyone as soon as this window sees it shrink. */
public final class HoldStrip {
    static final ScreenTexts TEXT = ScreenTexts.of("recovery");

    private final BookSession session;
    private final Label text = Ui.named("held", Ui.grow(Ui.wrapped("")));
    private final HBox strip;
    private int counters;

    private HoldStrip(BookSession session) {
        this.session = session;
        Button review = Ui.styled(
                Ui.button("held-review", TEXT.get("strip.review"), () -> LastNumbersForm.show(session)), Styles.SMALL);
        strip = Ui.styled(
                Ui.row(text, Ui.showWhen(review, session.when(() -> session.may(Role.ADMIN)))), "strip", Styles.DANGER);
    }

    public static Node of(BookSession session) {
        HoldStrip holds = new HoldStrip(session);
        Ui.whileShown(holds.strip, holds::update, session.counters());
        return holds.strip;
    }

    public static long countHeld(BookSession session) {
        return count(session, Set.of(Counter.Warning.Kind.HELD, Counter.Warning.Kind.RESTORED));
    }

    private static long count(BookSession session, Set<Counter.Warning.Kind> kinds) {
        return session.counters().stream()
                .filter(counter -> !counter.settings().archived())
                .filter(counter -> counter.warnings().stream().anyMatch(warning -> kinds.contains(warning.kind())))
                .count();
    }

    private void update() {
        long held = countHeld(session);
        text.setText(TEXT.counted("strip", held));
        Ui.show(strip, held > 0);
        boolean shrunk = session.counters().size() < counters || count(session, Set.of(Counter.Warning.Kind.HELD)) > 0;
        counters = session.counters().size();
        if (shrunk && session.may(Role.CLERK)) {
            session.background()
                    .run(
                            () -> {
                                session.book().recovery().holdIfBehind();
                                return true;
                            },
                            done -> session.refresh());
        }
    }
}
