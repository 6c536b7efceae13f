package dev.counterfoil.workstation;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Texts;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The code that this computer uses where none is named, such as its branch; one for each counter of a book. */
public record DefaultCodes(Preferences preferences, SavedConnection book) {
    public Optional<String> find(String counter) {
        return preferences.find(key(counter));
    }

    /** Sets the default; null removes it. */
    public void put(String counter, @Nullable String code) {
        preferences.put(key(counter), code == null ? null : CodeList.checked(code));
    }

    private String key(String counter) {
        return "code " + Texts.fold(counter) + " " + book.location();
    }
}
