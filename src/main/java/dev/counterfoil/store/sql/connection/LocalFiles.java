package dev.counterfoil.store.sql.connection;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.file.FileAlreadyExistsException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardCopyOption;
import java.nio.file.StandardOpenOption;
import java.nio.file.attribute.FileAttribute;
import java.nio.file.attribute.PosixFilePermissions;
import java.util.Objects;
import java.util.regex.Pattern;

/** The care that a database's file needs: on a local disk, private to its owner, and there whole or not at all. */
public final class LocalFiles {
    private static final Pattern NETWORK_TYPES = Pattern.compile(
            "nfs\\d?|cifs|smb.*|afpfs|webdav|davfs|afs|ncpfs|ceph|fuse\\.(sshfs|rclone|glusterfs|gvfsd-fuse|davfs2?)");

    private LocalFiles() {}

    static boolean isNetworkShare(String path, String fileSystemType) {
        return path.startsWith("\\\\") || NETWORK_TYPES.matcher(fileSystemType).matches();
    }

    /** Refuses a file on a network share, where locks and syncs cannot be trusted. */
    public static void requireLocal(Path file) {
        Path existing = file;
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        boolean shared;
        try {
            // On Windows the real path of a mapped drive is its UNC path.
            Path real = existing.toRealPath();
            shared = isNetworkShare(real.toString(), Files.getFileStore(real).type());
        } catch (IOException e) {
            // Some containers have no table of mounts.
            shared = isNetworkShare(file.toString(), "");
        }
        if (shared) {
            throw new InvalidInputException(Message.of("database.network-share", file));
        }
    }

    /** Refuses a file that is missing or empty, either of which the engine would take for a new database. */
    public static void requireContent(Path file, String location) {
        try {
            if (Files.notExists(file)) {
                throw SqlFailures.notSetUp(location);
            }
            if (Files.size(file) == 0) {
                throw SqlFailures.damaged(location);
            }
        } catch (IOException e) {
            throw failed(file, e);
        }
    }

    /** Creates a file, and its folders, that only the owner can read; one that is there is left as it is. */
    public static void createPrivate(Path file) throws IOException {
        Path folder = Objects.requireNonNull(file.getParent());
        if (!Files.isDirectory(folder)) {
            Files.createDirectories(folder, permissions(file, "rwx------"));
        }
        try {
            Files.createFile(file, permissions(file, "rw-------"));
        } catch (FileAlreadyExistsException e) {
            // Another process was first.
        }
    }

    private static FileAttribute<?>[] permissions(Path file, String mode) {
        return isPosix(file)
                ? new FileAttribute<?>[] {PosixFilePermissions.asFileAttribute(PosixFilePermissions.fromString(mode))}
                : new FileAttribute<?>[0];
    }

    public static boolean isPosix(Path file) {
        return file.getFileSystem().supportedFileAttributeViews().contains("posix");
    }

    /** Gives a finished file its name, so that it keeps that name after a power cut. */
    public static void publish(Path draft, Path file) throws IOException {
        try (FileChannel content = FileChannel.open(draft, StandardOpenOption.WRITE)) {
            content.force(true);
        }
        Files.move(draft, file, StandardCopyOption.ATOMIC_MOVE);
        syncFolderOf(file);
    }

    public static void syncFolderOf(Path file) throws IOException {
        if (isPosix(file)) {
            try (FileChannel folder = FileChannel.open(Objects.requireNonNull(file.getParent()))) {
                folder.force(true);
            }
        }
    }

    public static Path withEnding(Path file, String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }

    public static UnavailableException failed(Path file, IOException e) {
        return new UnavailableException(
                UnavailableException.Reason.FAILED, Message.of("database.file-unusable", file, e.toString()), e);
    }
}
