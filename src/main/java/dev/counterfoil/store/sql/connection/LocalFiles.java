package dev.counterfoil.store.sql.connection;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.disk.Drives;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;

/** The care that a database's file needs: on a local disk, private to its owner, and there whole or not at all. */
public final class LocalFiles {
    private LocalFiles() {}

    /** Refuses a file on a network share, where locks and syncs cannot be trusted. */
    public static void requireLocal(Path file) {
        if (Drives.isOnNetwork(file)) {
            throw InvalidInputException.because("database.network-share", file);
        }
    }

    /** Says so if a database is a file in a folder that a service copies between computers. */
    public static Optional<Message> findSyncedFolder(JdbcUrl url) {
        return url.engine()
                .findFile(url)
                .flatMap(Drives::findSyncService)
                .map(service -> Message.of("book.synced-folder", url.location(), service));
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
        Disk.createPrivateFolder(Disk.folderOf(file));
        Disk.createPrivateFile(file);
    }

    public static Path withEnding(Path file, String ending) {
        return file.resolveSibling(file.getFileName() + ending);
    }

    public static UnavailableException failed(Path file, IOException e) {
        return FAILED.because(Message.of("database.file-unusable", file, Disk.why(e)), e);
    }
}
