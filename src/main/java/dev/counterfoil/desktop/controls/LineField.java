package dev.counterfoil.desktop.controls;

import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import javafx.scene.control.TextField;

/**
 * A field of one line that keeps the lines and cells of a pasted text apart, which JavaFX would run together. A
 * formatter could do that too, but would keep Escape from the form.
 */
public final class LineField extends TextField {
    private final String between;
    private Runnable onTypedOver = () -> {};
    private Consumer<String> onEdited = inserted -> {};

    public LineField() {
        this(" ");
    }

    public LineField(String between) {
        this.between = between;
    }

    /** Sets what happens just before the user types or pastes over the whole of a text. */
    public void setOnTypedOver(Runnable action) {
        onTypedOver = action;
    }

    /** Sets what happens after the user has typed, pasted or deleted. It is told what was inserted. */
    public void setOnEdited(Consumer<String> action) {
        onEdited = action;
    }

    @Override
    public void replaceText(int start, int end, String text) {
        if (end > 0 && end - start == getLength() && !text.isEmpty()) {
            onTypedOver.run();
        }
        super.replaceText(start, end, joined(text, between));
        onEdited.accept(text);
    }

    static String joined(String text, String between) {
        return Stream.of(text.split("\\s*(\\R|\\t)\\s*"))
                .filter(line -> !line.isEmpty())
                .collect(Collectors.joining(between));
    }
}
