package dev.counterfoil.disk;

import static java.nio.file.StandardOpenOption.CREATE;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.counterfoil.model.Message;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.AccessDeniedException;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Predicate;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Makes, replaces and reads files in ways that hold on every system, also while other programs look at them. */
public final class Disk {
    /** A file lock keeps other processes out, but not other threads. */
    private static final Map<Path, Object> MONITORS = new ConcurrentHashMap<>();

    public interface Work {
        void run() throws IOException;
    }

    private Disk() {}

    /** Runs the work while no other thread or process does so for the same file. */
    public static void locked(Path file, Work work) throws IOException {
        Path lock = file.resolveSibling("." + file.getFileName() + ".turn");
        synchronized (MONITORS.computeIfAbsent(lock, path -> new Object())) {
            try (FileChannel channel = FileChannel.open(lock, CREATE, WRITE)) {
                channel.lock();
                work.run();
            }
        }
    }

    /** Gives a finished draft the file's name, and returns once both its content and that name are on disk. */
    public static void publish(Path draft, Path file) throws IOException {
        try (FileChannel content = OpenElsewhere.outwait(draft, () -> FileChannel.open(draft, WRITE))) {
            content.force(true);
        }
        replace(draft, file);
        syncFolderOf(file);
    }

    /** Renames a file over another in one step, without waiting for the disk. */
    public static void replace(Path draft, Path file) throws IOException {
        OpenElsewhere.outwait(file, () -> Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE));
    }

    /** Fails now, before any work is done, if the file is one that a program such as Excel keeps from being replaced. */
    public static void requireReplaceable(Path file) throws IOException {
        if (!isPosix(file) && Files.exists(file)) {
            OpenElsewhere.outwait(file, () -> FileChannel.open(file, WRITE)).close();
        }
    }

    /** Reads a small UTF-8 file that another process may be replacing. */
    public static String read(Path file) throws IOException {
        return OpenElsewhere.outwait(file, () -> Files.readString(file));
    }

    /**
     * Returns the files of a folder whose names match, since Explorer and Finder leave others there. A folder that is missing has none;
     * one that may not be entered is not known to be missing, and fails.
     */
    public static List<Path> list(Path folder, String names) throws IOException {
        Predicate<String> matches = Pattern.compile(names).asMatchPredicate();
        try (Stream<Path> files = Files.notExists(folder) ? Stream.empty() : Files.list(folder)) {
            return files.filter(file -> matches.test(String.valueOf(file.getFileName())))
                    .sorted()
                    .toList();
        }
    }

    /** Deletes a file if it is there. */
    public static void delete(Path file) throws IOException {
        OpenElsewhere.outwait(file, () -> Files.deleteIfExists(file));
    }

    /** Makes a change of the file's name survive a power cut. Windows cannot be asked for that. */
    public static void syncFolderOf(Path file) throws IOException {
        if (isPosix(file)) {
            try (FileChannel folder = FileChannel.open(folderOf(file))) {
                folder.force(true);
            } catch (AccessDeniedException e) {
                // A folder that may be written but not listed cannot be opened. The file is in it all the same.
            }
        }
    }

    /** Makes a folder, and those above it, for its owner alone. On Windows it takes the rights of the one above. */
    public static void createPrivateFolder(Path folder) throws IOException {
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions(folder, "rwx------"));
        }
    }

    /** Makes an empty file that only its owner can read, in a folder that exists. One that is there stays as it is. */
    public static void createPrivateFile(Path file) throws IOException {
        try {
            Files.createFile(file, permissions(file, "rw-------"));
        } catch (FileAlreadyExistsException e) {
            // Another process was first.
        }
    }

    public static Path folderOf(Path file) {
        return Objects.requireNonNull(file.toAbsolutePath().getParent());
    }

    public static boolean isPosix(Path path) {
        return path.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Says why a file could not be used, as a clause to follow "Cannot write FILE:". */
    public static Message why(Exception failure) {
        if (failure instanceof UncheckedIOException wrapped) {
            return why(Objects.requireNonNull(wrapped.getCause()));
        }
        if (failure instanceof OpenElsewhere) {
            return Message.of("disk.open-elsewhere");
        }
        if (failure instanceof NoSuchFileException) {
            return Message.of("disk.no-folder");
        }
        if (failure instanceof AccessDeniedException) {
            return Message.of("disk.denied");
        }
        if (failure instanceof FileAlreadyExistsException inTheWay) {
            return Message.of("disk.in-the-way", inTheWay.getFile());
        }
        if (failure instanceof CharacterCodingException) {
            return Message.of("disk.not-utf8");
        }
        String reason = failure instanceof FileSystemException known ? known.getReason() : failure.getMessage();
        return Message.plain(Objects.requireNonNullElse(reason, failure.toString()));
    }

    private static FileAttribute<?>[] permissions(Path path, String mode) {
        return isPosix(path)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }
}
