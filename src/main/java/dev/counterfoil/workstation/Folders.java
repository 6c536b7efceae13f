package dev.counterfoil.workstation;

import com.sun.jna.Platform;
import com.sun.jna.platform.win32.Shell32Util;
import com.sun.jna.platform.win32.ShlObj;
import dev.counterfoil.model.InvalidInputException;
import dev.dirs.ProjectDirectories;
import java.nio.file.Path;
import java.util.Map;
import java.util.Optional;

/**
 * The folders of one user.
 *
 * @param config saved connections and preferences
 * @param data the embedded book, its backups, the copies of books and the log; never a roaming folder
 */
public record Folders(Path config, Path data) {
    public static final String HOME = "COUNTERFOIL_HOME";

    /** Returns {@code COUNTERFOIL_HOME} if it is set, and otherwise the system's usual folders. */
    public static Folders of(Map<String, String> environment) {
        Optional<Path> home = findHome(environment);
        if (home.isPresent()) {
            return under(home.get());
        }
        if (Platform.isWindows()) {
            // ProjectDirectories would ask PowerShell, which many offices forbid.
            return new Folders(
                    Path.of(Shell32Util.getFolderPath(ShlObj.CSIDL_APPDATA), "Counterfoil", "config"),
                    Path.of(Shell32Util.getFolderPath(ShlObj.CSIDL_LOCAL_APPDATA), "Counterfoil", "data"));
        }
        ProjectDirectories usual = ProjectDirectories.from("", "", "Counterfoil");
        return new Folders(Path.of(usual.configDir), Path.of(usual.dataLocalDir));
    }

    public static Optional<Path> findHome(Map<String, String> environment) {
        // The Windows command set keeps the quotes in HOME="C:\My books", and a space before &&.
        return Optional.ofNullable(environment.get(HOME))
                .map(home -> Platform.isWindows() ? home.replace("\"", "").strip() : home)
                .filter(home -> !home.isBlank())
                .map(Path::of);
    }

    public static Folders under(Path home) {
        Path folder = home.isAbsolute() ? home.normalize() : home;
        return new Folders(folder, folder);
    }

    /** Refuses a place that depends on the working folder: each of those would get a book of its own, and issue 1. */
    public static void requireAbsolute(Path folder) {
        if (!folder.isAbsolute()) {
            throw InvalidInputException.because(
                    "workstation.relative-folder",
                    folder,
                    folder.toAbsolutePath().normalize());
        }
    }
}
