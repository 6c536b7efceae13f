package dev.counterfoil.desktop.common;

import dev.counterfoil.desktop.controls.ScreenTexts;
import dev.counterfoil.model.Language;
import java.util.Locale;
import javafx.scene.control.ComboBox;

/** The window's language: the one that was chosen on this computer, or else the system's. */
public final class WindowLanguage {
    private static final String PREFERENCE = "language";

    private final Language system = Language.current();
    private final WindowPreferences preferences;

    WindowLanguage(WindowPreferences preferences) {
        this.preferences = preferences;
        apply();
    }

    /** Lets the user choose another, and builds the screen anew in it. */
    public static void choose(AppWindow window) {
        Form form = new Form(window, ScreenTexts.COMMON.get("language"));
        ComboBox<Locale> choice = form.choice(
                        "language", ScreenTexts.COMMON.get("language.of"), Language.SPOKEN, WindowLanguage::ownName)
                .hint(ScreenTexts.COMMON.get("language.hint"))
                .control();
        choice.setValue(Language.current().spoken());
        form.onSubmit(
                ScreenTexts.COMMON.get("language.verb"), form.closing(() -> window.setLanguage(choice.getValue())));
        form.show();
    }

    void set(Locale chosen) {
        preferences.put(PREFERENCE, chosen.getLanguage());
        apply();
    }

    /** JavaFX takes the language of its calendar and context menus from the default locale, so all else does too. */
    private void apply() {
        Language language = system.switchedTo(
                preferences.find(PREFERENCE).flatMap(Language::findSpoken).orElse(system.spoken()));
        Locale.setDefault(language.words());
        Locale.setDefault(Locale.Category.FORMAT, language.formats());
    }

    /** A language goes by its own name, so that its speakers find it in a window that they cannot read. */
    private static String ownName(Locale language) {
        String name = language.getDisplayLanguage(language);
        return name.substring(0, 1).toUpperCase(language) + name.substring(1);
    }
}
