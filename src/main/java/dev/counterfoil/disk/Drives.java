package dev.counterfoil.disk;

import com.sun.jna.platform.win32.Kernel32;
import com.sun.jna.platform.win32.WinBase;
import java.io.File;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;

/** Tells the places that are unsafe for a database's file. The file need not exist yet. */
public final class Drives {
    private static final Pattern NETWORK_TYPES = Pattern.compile(
            "nfs\\d?|cifs|smb.*|afpfs|webdav|davfs|afs|ncpfs|ceph|fuse\\.(sshfs|rclone|glusterfs|gvfsd-fuse|davfs2?)");

    /** Such as "OneDrive - Acme", "OneDrive-Personal" and "Dropbox (Acme)". */
    private static final Pattern SYNCED_FOLDER =
            Pattern.compile("(OneDrive|Dropbox|Google ?Drive|iCloud ?Drive|Nextcloud|ownCloud)( ?-.+| \\(.+\\))?");

    private Drives() {}

    /** Tells whether a file is on a network share, where locks and syncs cannot be trusted. */
    public static boolean isOnNetwork(Path file) {
        Path real = real(file);
        return isNetworkShare(real.toString(), fileSystemType(real)) || (!Disk.isPosix(real) && isMappedDrive(real));
    }

    /** Returns the service, such as OneDrive, that copies the file's folder to and from other computers. */
    public static Optional<String> findSyncService(Path file) {
        return findSyncService(real(file), System.getenv());
    }

    /** Returns the cloud folders and the other drives of this computer, which could be a book's second place. Nothing is written. */
    public static List<Path> findSecondPlaces(Path home) {
        String user = System.getProperty("user.name");
        Stream<Path> clouds = Stream.concat(
                        Stream.of(home.resolve("Library/Mobile Documents/com~apple~CloudDocs")),
                        within(home, home.resolve("Library/CloudStorage")))
                .filter(folder -> findSyncService(folder, System.getenv()).isPresent());
        Stream<Path> drives = Disk.isPosix(home)
                ? within(Path.of("/Volumes"), Path.of("/media", user), Path.of("/run/media", user))
                : Stream.of(File.listRoots()).map(File::toPath).filter(root -> !home.startsWith(root));
        // On macOS the disk that it runs from is a link among the others.
        return Stream.concat(clouds, drives)
                .filter(folder -> Files.isDirectory(folder, LinkOption.NOFOLLOW_LINKS) && Files.isWritable(folder))
                .toList();
    }

    private static Stream<Path> within(Path... folders) {
        return Stream.of(folders)
                .flatMap(folder -> Stream.ofNullable(folder.toFile().listFiles()))
                .flatMap(Stream::of)
                .map(File::toPath)
                .sorted();
    }

    static Optional<String> findSyncService(Path file, Map<String, String> environment) {
        if (Stream.of("OneDrive", "OneDriveCommercial", "OneDriveConsumer")
                .map(name -> environment.getOrDefault(name, ""))
                .anyMatch(folder -> !folder.isBlank() && file.startsWith(folder))) {
            return Optional.of("OneDrive");
        }
        for (Path name : file) {
            Matcher synced = SYNCED_FOLDER.matcher(name.toString());
            if (synced.matches()) {
                return Optional.of(synced.group(1));
            }
            // Where macOS keeps iCloud Drive, and Google's own drive letter on Windows.
            if (name.toString().matches("Mobile Documents|My Drive")) {
                return Optional.of(name.toString().equals("My Drive") ? "Google Drive" : "iCloud Drive");
            }
        }
        return Optional.empty();
    }

    static boolean isNetworkShare(String path, String fileSystemType) {
        return path.startsWith("\\\\") || NETWORK_TYPES.matcher(fileSystemType).matches();
    }

    /** Returns as much of the path as exists, with its links followed. */
    private static Path real(Path file) {
        Path existing = file.toAbsolutePath();
        while (!Files.exists(existing) && existing.getParent() != null) {
            existing = existing.getParent();
        }
        try {
            return existing.toRealPath();
        } catch (IOException e) {
            return existing;
        }
    }

    private static String fileSystemType(Path path) {
        try {
            return Files.getFileStore(path).type();
        } catch (IOException e) {
            // Some containers have no table of mounts.
            return "";
        }
    }

    /** The real path of a mapped drive keeps its letter, and the JDK does not tell a drive's type. */
    private static boolean isMappedDrive(Path path) {
        try {
            return Kernel32.INSTANCE.GetDriveType(String.valueOf(path.getRoot())) == WinBase.DRIVE_REMOTE;
        } catch (LinkageError e) {
            // A program that uses the library need not have JNA.
            return false;
        }
    }
}
