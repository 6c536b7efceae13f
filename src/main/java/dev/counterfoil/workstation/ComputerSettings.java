package dev.counterfoil.workstation;

import com.sun.jna.Platform;
import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.InvalidInputException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * What an administrator has laid down for every user of this computer.
 *
 * @param file the settings file, which need not exist; null for none
 */
public record ComputerSettings(@Nullable Path file) {
    private static final String BOOK = "book";
    private static final String PRIVATE_BOOK = "private-book";
    private static final String COPY = "copy";
    private static final Map<String, String> VALUES =
            Map.of(BOOK, ".*", PRIVATE_BOOK, "(?i)on|off", COPY, "(?i)whole|own");

    /** Returns those in {@code COUNTERFOIL_SETTINGS}, or else in the system's place for such files. */
    public static ComputerSettings of(Map<String, String> environment) {
        String named = environment.getOrDefault("COUNTERFOIL_SETTINGS", "");
        if (!named.isBlank()) {
            return new ComputerSettings(Path.of(named));
        }
        Path folder = Platform.isWindows()
                ? Path.of(environment.getOrDefault("ProgramData", "C:\\ProgramData"), "Counterfoil")
                : Path.of(Platform.isMac() ? "/Library/Application Support/Counterfoil" : "/etc/counterfoil");
        return new ComputerSettings(folder.resolve("settings.properties"));
    }

    /** Returns the saved connection or the URL that is used where none is named. */
    public Optional<String> findBook() {
        return Optional.ofNullable(read().get(BOOK)).filter(book -> !book.isEmpty());
    }

    /** Tells whether users may keep an embedded book. */
    public boolean allowsPrivateBook() {
        return !"off".equalsIgnoreCase(read().get(PRIVATE_BOOK));
    }

    /** Tells whether this computer keeps all of a book that is not its own, or only the entries that it wrote. */
    public boolean keepsWholeCopy() {
        return !"own".equalsIgnoreCase(read().get(COPY));
    }

    /** A mistyped line is refused, since passing over it could let a second series begin. */
    private Map<String, String> read() {
        Map<String, String> settings = new HashMap<>();
        for (String line : text().lines().map(String::strip).toList()) {
            if (line.isEmpty() || line.startsWith("#")) {
                continue;
            }
            // Not read as Java properties, which would lose the backslashes of a Windows path.
            String[] parts = line.split("\\s*=\\s*", 2);
            if (parts.length < 2 || !VALUES.containsKey(parts[0]) || !parts[1].matches(VALUES.get(parts[0]))) {
                throw InvalidInputException.because("workstation.settings-line", file, Urls.mask(line));
            }
            settings.put(parts[0], parts[1]);
        }
        return settings;
    }

    private String text() {
        if (file == null || !Files.exists(file)) {
            return "";
        }
        try {
            return Disk.read(file).replace("\uFEFF", "");
        } catch (IOException e) {
            throw PrivateFiles.unreadable(file, e);
        }
    }
}
