package dev.counterfoil.workstation;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.backup.BackupFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;

/** Puts a backup in the place of the embedded book. The present file is set aside, and never deleted. */
public final class LocalRestore {
    /** The name of the copy in which a backup is tried out. */
    public static final String TRIAL = "trial";

    private final EmbeddedBook local;
    private final EmbeddedBook draft;
    private final EmbeddedBook trial;
    private final HostedBook hosted;

    LocalRestore(Path data) {
        Folders.requireAbsolute(data);
        local = EmbeddedBook.localIn(data);
        hosted = new HostedBook(data, local);
        draft = new EmbeddedBook(local.folder().resolve(".restored"), local.name());
        trial = new EmbeddedBook(data.resolve(TRIAL), TRIAL);
    }

    /** Returns where a backup can be tried out without a database of its own. Each trial replaces the one before. */
    public SavedConnection trialPlace() {
        PrivateFiles.createFolder(trial.folder());
        return SavedConnection.of(trial.name(), trial.url());
    }

    /** Writes this computer's copy of a book as a backup, in place of the one that it wrote before. */
    public Path backUpCopy(Book book) {
        Path file = trial.folder().resolve("copy" + BackupFile.EXTENSION);
        PrivateFiles.createFolder(trial.folder());
        BackupFile.writeCopy(book, file);
        return file;
    }

    /** Reads the file that was set aside as a witness of the book that took its place. */
    public static void hearSetAside(Book book, Path aside) {
        String name = String.valueOf(aside.getFileName());
        try (Book earlier = new EmbeddedBook(Disk.folderOf(aside), name.replace(".mv.db", "")).openPlain()) {
            book.copies().hear(name, sink -> earlier.backup(sink, Progress.NONE));
        } catch (CounterfoilException damaged) {
            // That may be why it was replaced.
        }
    }

    /** Restores into a file beside the book, which is not touched and may still be open. */
    public List<Verification> prepare(Function<Book, List<Verification>> restore) {
        try {
            draft.removeFolder();
            Disk.createPrivateFolder(draft.folder());
            try (Book book = draft.openPlain()) {
                return restore.apply(book);
            } catch (RuntimeException e) {
                draft.removeFolder();
                throw e;
            }
        } catch (IOException e) {
            throw PrivateFiles.unwritable(draft.file(), e);
        }
    }

    /** Makes the prepared file the book, which nobody may have open, and returns where the present one went. */
    public Optional<Path> putInPlace() {
        if (hosted.exists()) {
            throw CONFLICT.because("sharing.restore-while-shared");
        }
        Path aside = local.folder().resolve("set-aside").resolve(local.name() + "-" + PrivateFiles.stamp() + ".mv.db");
        try {
            // Under this lock nobody makes a new, empty book while the name is free.
            PrivateFiles.locked(local.file(), () -> {
                try {
                    swap(aside);
                } finally {
                    draft.removeFolder();
                }
            });
        } catch (IOException e) {
            throw PrivateFiles.unwritable(local.file(), e);
        }
        return Optional.of(aside).filter(Files::exists);
    }

    private void swap(Path aside) throws IOException {
        if (local.isAbsent()) {
            Disk.publish(draft.file(), local.file());
            return;
        }
        // Whoever has the file open would go on issuing from it under its new name. H2 locks it in the same way.
        try (FileChannel present = FileChannel.open(local.file(), WRITE)) {
            if (!isLocked(present)) {
                throw CONFLICT.because("workstation.book-in-use");
            }
            Disk.createPrivateFolder(Disk.folderOf(aside));
            Disk.replace(local.file(), aside);
            try {
                Disk.syncFolderOf(aside);
                Disk.publish(draft.file(), local.file());
            } catch (IOException e) {
                Disk.replace(aside, local.file());
                throw e;
            }
        }
    }

    private static boolean isLocked(FileChannel file) throws IOException {
        try {
            return file.tryLock() != null;
        } catch (OverlappingFileLockException e) {
            return false;
        }
    }
}
