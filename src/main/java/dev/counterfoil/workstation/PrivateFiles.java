package dev.counterfoil.workstation;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.READ;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.counterfoil.model.UnavailableException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;

/** Files that only their owner can read, and that neither a crash nor a second process leaves half written. */
final class PrivateFiles {
    /** A file lock keeps other processes out, but not other threads. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    interface Work {
        void run() throws IOException;
    }

    private PrivateFiles() {}

    static void createFolder(Path folder) throws IOException {
        if (isPosix(folder)) {
            Files.createDirectories(
                    folder, PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString("rwx------")));
        } else {
            Files.createDirectories(folder);
        }
    }

    /** Runs the work while no other thread or process does so for the same file. */
    static void locked(Path file, Work work) throws IOException {
        createFolder(folderOf(file));
        Path lock = file.resolveSibling("." + file.getFileName() + ".turn");
        synchronized (MONITORS.computeIfAbsent(lock, path -> new Object())) {
            try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
                channel.lock();
                work.run();
            }
        }
    }

    static void replace(Path file, String text) throws IOException {
        createFolder(folderOf(file));
        Path draft = Files.createTempFile(folderOf(file), ".", ".tmp");
        try {
            Files.writeString(draft, text);
            publish(draft, file);
        } finally {
            Files.deleteIfExists(draft);
        }
    }

    /** Gives a finished file its real name, and returns once both are on disk. */
    static void publish(Path draft, Path file) throws IOException {
        try (FileChannel content = FileChannel.open(draft, WRITE)) {
            content.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        if (isPosix(file)) {
            try (FileChannel folder = FileChannel.open(folderOf(file), READ)) {
                folder.force(true);
            }
        }
    }

    static UnavailableException failure(String action, Path path, Exception cause) {
        return new UnavailableException(
                UnavailableException.Reason.FAILED, "Cannot " + action + " " + path + " (" + cause + ").", cause);
    }

    private static Path folderOf(Path file) {
        return Objects.requireNonNull(file.getParent());
    }

    private static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }
}
