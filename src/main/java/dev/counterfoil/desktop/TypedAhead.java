package dev.counterfoil.desktop;

import javafx.event.EventHandler;
import javafx.scene.Scene;
import javafx.scene.control.TextInputControl;
import javafx.scene.input.KeyEvent;

/** Keeps what is typed while the first book is still opening. Enter is not kept: nobody has seen the counter yet. */
final class TypedAhead {
    private final StringBuilder text = new StringBuilder();
    private final EventHandler<KeyEvent> listener = this::typed;
    private final Scene scene;

    TypedAhead(Scene scene) {
        this.scene = scene;
        scene.addEventFilter(KeyEvent.KEY_TYPED, listener);
    }

    private void typed(KeyEvent key) {
        String typed = key.getCharacter();
        if (typed.equals("\b")) {
            text.setLength(Math.max(0, text.length() - 1));
        } else if (typed.chars().noneMatch(Character::isISOControl)
                && key.isShortcutDown() == key.isAltDown()
                && !(key.getTarget() instanceof TextInputControl)) {
            // AltGr is both of these keys at once.
            text.append(typed);
        }
    }

    /** Stops listening, and puts the text into the reference field if there is one. */
    void handOver() {
        scene.removeEventFilter(KeyEvent.KEY_TYPED, listener);
        if (!text.isEmpty() && scene.lookup("#reference") instanceof TextInputControl reference) {
            reference.appendText(text.toString());
        }
        text.setLength(0);
    }
}
