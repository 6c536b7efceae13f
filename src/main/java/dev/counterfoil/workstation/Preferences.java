package dev.counterfoil.workstation;

import java.nio.file.Path;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The user's choices, such as the theme or the language. */
public final class Preferences {
    /** The key of the connection with which the window begins. */
    public static final String LAST_CONNECTION = "connection";

    private final PropertiesFile file;

    Preferences(Path file) {
        this.file = new PropertiesFile(file);
    }

    public Optional<String> find(String key) {
        return Optional.ofNullable(file.read().getProperty(key));
    }

    /** Stores a value; null removes it. */
    public void put(String key, @Nullable String value) {
        file.update(properties -> PropertiesFile.set(properties, key, value));
    }
}
