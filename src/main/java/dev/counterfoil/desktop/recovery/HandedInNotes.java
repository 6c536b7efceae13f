package dev.counterfoil.desktop.recovery;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.common.Form;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.values.HandedIn;
import java.util.List;
import java.util.stream.Collectors;
import javafx.scene.layout.VBox;

/** Shows what the computers have brought back, in each form that puts it back. */
final class HandedInNotes {
    private static final int MOST_SHOWN = 10;

    private HandedInNotes() {}

    /** Fills a box, which takes no room while nothing was handed in. */
    static VBox fill(VBox box, List<HandedIn> all) {
        for (HandedIn lot : all) {
            String remarks = lot.remarks(MOST_SHOWN).stream()
                    .map(remark -> "\n• " + ScreenTexts.say(remark))
                    .collect(Collectors.joining());
            box.getChildren()
                    .add(Ui.wrapped(
                            ScreenTexts.say(lot.summary())
                                    + remarks
                                    + (lot.twice().isEmpty() ? "" : "\n" + HoldStrip.TEXT.get("review.twice")),
                            "banner",
                            !lot.twice().isEmpty()
                                    ? Styles.DANGER
                                    : lot.left().isEmpty() ? Styles.SUCCESS : Styles.WARNING));
        }
        Ui.show(box, !all.isEmpty());
        return box;
    }

    static VBox addTo(Form form, List<HandedIn> all) {
        return fill(form.add(Ui.named("handed-in", new VBox(6))), all);
    }
}
