package dev.counterfoil.workstation;

import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Map;

/**
 * The folders of one user.
 *
 * @param config saved connections and preferences
 * @param data the embedded book, its backups, the last-seen record and the log; never a roaming folder
 */
public record Folders(Path config, Path data) {
    /** Returns {@code COUNTERFOIL_HOME} if it is set, and otherwise the system's usual folders. */
    public static Folders of(Map<String, String> environment) {
        String home = environment.getOrDefault("COUNTERFOIL_HOME", "");
        if (!home.isBlank()) {
            return under(Path.of(home));
        }
        ProjectDirectories usual = ProjectDirectories.from("", "", "Counterfoil");
        return new Folders(Path.of(usual.configDir), Path.of(usual.dataLocalDir));
    }

    public static Folders under(Path home) {
        Path absolute = home.toAbsolutePath().normalize();
        return new Folders(absolute, absolute);
    }
}
