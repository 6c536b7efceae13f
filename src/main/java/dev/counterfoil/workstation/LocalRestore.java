package dev.counterfoil.workstation;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static java.nio.file.StandardOpenOption.WRITE;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.Book;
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

    /** Restores into a file beside the book, which is not touched and may still be open. */
    public List<Verification> prepare(Function<Book, List<Verification>> restore) {
        try {
            draft.removeFolder();
            Disk.createPrivateFolder(draft.folder());
            try (Book book = Book.open(draft.url())) {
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
