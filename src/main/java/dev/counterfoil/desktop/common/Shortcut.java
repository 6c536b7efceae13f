package dev.counterfoil.desktop.common;

import dev.counterfoil.desktop.controls.ScreenTexts;
import javafx.scene.input.KeyCombination;
import javafx.scene.input.KeyEvent;
import org.jspecify.annotations.Nullable;

/** Keys that are named as the keyboards of the window's language name them. JavaFX knows only the English names. */
final class Shortcut extends KeyCombination {
    private final KeyCombination keys;

    private Shortcut(KeyCombination keys) {
        this.keys = keys;
    }

    /** Returns JavaFX's own where the names are the same, since the menu bar of macOS takes no other. */
    static KeyCombination of(String name) {
        KeyCombination keys = KeyCombination.valueOf(name);
        Shortcut named = new Shortcut(keys);
        return named.getDisplayText().equals(keys.getDisplayText()) ? keys : named;
    }

    @Override
    public boolean match(KeyEvent event) {
        return keys.match(event);
    }

    @Override
    public String getDisplayText() {
        return keys.getDisplayText()
                .replace("Ctrl", ScreenTexts.COMMON.get("key.ctrl"))
                .replace("Shift", ScreenTexts.COMMON.get("key.shift"));
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof Shortcut that && keys.equals(that.keys);
    }

    @Override
    public int hashCode() {
        return keys.hashCode();
    }
}
