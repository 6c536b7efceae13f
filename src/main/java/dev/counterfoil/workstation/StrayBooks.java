package dev.counterfoil.workstation;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.workstation.files.Folders;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;

/**
 * The books that release 1 made in {@code null\Counterfoil\data}, under the folder it was started in, on Windows
 * computers that forbid PowerShell.
 *
 * @param startFolders where it may have been started
 */
record StrayBooks(List<Path> startFolders) {
    static StrayBooks ofThisProcess() {
        Path home = Path.of(System.getProperty("user.home"));
        List<Path> folders =
                new ArrayList<>(List.of(Path.of(""), home, home.resolve("Desktop"), home.resolve("Documents")));
        String launcher = System.getProperty("jpackage.app-path");
        if (launcher != null) {
            // A shortcut starts in the program's folder, which holds the launcher or its folder bin.
            folders.addAll(List.of(Path.of(launcher, ".."), Path.of(launcher, "..", "..")));
        }
        return new StrayBooks(folders);
    }

    /** Returns their data folders. */
    List<Path> list() {
        return startFolders.stream()
                .map(folder -> folder.toAbsolutePath().normalize().resolve(Path.of("null", "Counterfoil", "data")))
                .distinct()
                .filter(data -> Files.exists(EmbeddedBook.localIn(data).file()))
                .toList();
    }

    /** Keeps an empty book from taking the place of a stray one. */
    void refuseNewBook(Folders proper) {
        list().stream().findFirst().ifPresent(stray -> {
            throw new RefusedException(
                    RefusedException.Reason.CONFLICT,
                    Message.of(
                            "workstation.stray-book",
                            stray,
                            proper.data(),
                            stray.resolveSibling("config"),
                            proper.config()));
        });
    }
}
