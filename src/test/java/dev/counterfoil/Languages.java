package dev.counterfoil;

import dev.counterfoil.model.Language;
import java.util.List;
import java.util.Locale;

/** The languages that tests go through. */
public final class Languages {
    private Languages() {}

    /** Returns all that are spoken, or just the one of {@code -Dlanguage=de}. */
    public static List<Locale> underTest() {
        String only = System.getProperty("language");
        return only == null
                ? Language.SPOKEN
                : List.of(Language.findSpoken(only)
                        .orElseThrow(() -> new AssertionError("Add " + only + " to Language.SPOKEN first.")));
    }
}
