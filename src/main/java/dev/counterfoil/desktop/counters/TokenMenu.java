package dev.counterfoil.desktop.counters;

import atlantafx.base.theme.Styles;
import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.desktop.controls.Ui;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import javafx.scene.control.IndexRange;
import javafx.scene.control.MenuButton;
import javafx.scene.control.MenuItem;
import javafx.scene.control.TextField;

/** The parts that a pattern can have, each in words and with an example. Picking one puts it where the caret was. */
final class TokenMenu extends MenuButton {
    private static final ScreenTexts TEXT = CounterTexts.TEXT;
    private static final List<String> DATE_TOKENS =
            List.of("YYYY", "YY", "MM", "M", "MM:roman", "DD", "D", "Q", "WW", "WY", "FY", "FYE");

    private final TextField pattern;

    /** A field forgets its selection when it loses the focus. */
    private IndexRange place = new IndexRange(Integer.MAX_VALUE, Integer.MAX_VALUE);

    TokenMenu(TextField pattern) {
        super(TEXT.get("token.insert"));
        this.pattern = pattern;
        Ui.styled(Ui.named("tokens", this), Styles.SMALL);
        pattern.selectionProperty().addListener((selection, before, now) -> {
            if (pattern.isFocused()) {
                place = now;
            }
        });
        offer("N:4", "0042");
        offer("N", "42");
        LocalDate today = LocalDate.now(ZoneId.systemDefault());
        for (String token : DATE_TOKENS) {
            String number = Settings.named("example")
                    .pattern("{" + token + "}/{N}")
                    .build()
                    .format(1, today);
            offer(token, number.substring(0, number.indexOf('/')));
        }
        offer("CODE", ScreenTexts.COMMON.get("example.code"));
    }

    private void offer(String token, String example) {
        String written = "{" + token + "}";
        MenuItem item = new MenuItem(TEXT.get("token", TEXT.get("token." + token.replace(':', '-')), example, written));
        item.setOnAction(picked -> {
            IndexRange at = place;
            pattern.requestFocus();
            pattern.replaceText(
                    Math.min(at.getStart(), pattern.getLength()), Math.min(at.getEnd(), pattern.getLength()), written);
        });
        getItems().add(item);
    }
}
