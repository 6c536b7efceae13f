package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.BookSession;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.ledger.BookRecovery;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.control.Label;

/** Names the numbers that went out twice, in each form that can lift a hold. Without any, it takes no room. */
public final class GivenTwiceBanner {
    private GivenTwiceBanner() {}

    public static void addTo(Form form, BookSession session, List<String> counters) {
        Label banner = form.add(Ui.named("given-twice", Ui.wrapped("", "banner", Styles.DANGER)));
        Ui.showWhen(banner, banner.textProperty().isNotEmpty());
        BookRecovery recovery = session.book().recovery();
        session.background()
                .run(
                        () -> counters.stream()
                                .flatMap(counter -> recovery.givenTwice(counter).stream())
                                .toList(),
                        twice -> {
                            if (!twice.isEmpty()) {
                                banner.setText(twice.stream()
                                        .map(number -> ScreenTexts.say(number.description()))
                                        .collect(Collectors.joining(
                                                "\n", "", "\n" + HoldStrip.TEXT.get("review.twice"))));
                            }
                        },
                        form::error);
    }
}
