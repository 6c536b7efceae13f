package dev.counterfoil.workstation;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;
import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.time.LocalDateTime;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Files that only their owner can read, and that neither a crash nor a second process leaves half written. */
public final class PrivateFiles {
    /** A file lock keeps other processes out, but not other threads. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    public interface Work {
        void run() throws IOException;
    }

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

    /** Runs the work while no other thread or process does so for the same file. */
    public static void locked(Path file, Work work) throws IOException {
        createFolderOf(file);
        Path lock = file.resolveSibling("." + file.getFileName() + ".turn");
        synchronized (MONITORS.computeIfAbsent(lock, path -> new Object())) {
            try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
                channel.lock();
                work.run();
            }
        }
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
