package dev.counterfoil.workstation;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Objects;

/** Files that only their owner can read, and that neither a crash nor a second process leaves half written. */
public final class PrivateFiles {

    private PrivateFiles() {}

    private static void createFolderOf(Path file) throws IOException {
        Folders.requireAbsolute(Objects.requireNonNull(file.getParent()));
        Disk.createPrivateFolder(Disk.folderOf(file));
    }

    public static void createFolder(Path folder) {
        try {
            Disk.createPrivateFolder(folder);
        } catch (IOException e) {
            throw unwritable(folder, e);
        }
    }

    /** As {@link Disk#locked}, after making the file's folder. */
    public static void locked(Path file, Disk.Work work) throws IOException {
        createFolderOf(file);
        Disk.locked(file, work);
    }

    static void replace(Path file, String text) throws IOException {
        createFolderOf(file);
        Path draft = Files.createTempFile(Disk.folderOf(file), ".", ".tmp");
        try {
            Files.writeString(draft, text);
            Disk.publish(draft, file);
        } finally {
            Disk.delete(draft);
        }
    }

    /** Returns the present moment, for the name of something that is set aside. */
    public static String stamp() {
        return LocalDateTime.now(ZoneId.systemDefault())
                .format(DateTimeFormatter.ofPattern("uuuu-MM-dd-HHmmss-SSS", Locale.ROOT));
    }

    public static UnavailableException unreadable(Path path, Exception cause) {
        return failure(Message.of("workstation.cannot-read", path, Disk.why(cause)), cause);
    }

    public static UnavailableException unwritable(Path path, Exception cause) {
        return failure(Message.of("workstation.cannot-write", path, Disk.why(cause)), cause);
    }

    public static UnavailableException failure(Message description, Exception cause) {
        return FAILED.because(description, cause);
    }
}
