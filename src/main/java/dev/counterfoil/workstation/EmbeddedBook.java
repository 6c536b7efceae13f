package dev.counterfoil.workstation;

import static dev.counterfoil.model.RefusedException.Reason.RETIRED;
import static dev.counterfoil.model.UnavailableException.Reason.DAMAGED;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.disk.Drives;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.values.Database;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.LinkOption;
import java.nio.file.Path;

/** An H2 book in the user's own folder: the only kind that is made without {@code init}. */
record EmbeddedBook(Path folder, String name) {
    private static final String SUFFIX = ".mv.db";

    static EmbeddedBook localIn(Path data) {
        return new EmbeddedBook(data.resolve("book"), "counterfoil");
    }

    Path file() {
        return folder.resolve(name + SUFFIX);
    }

    String url() {
        return "jdbc:h2:" + folder.resolve(name);
    }

    /** A file that cannot be seen, or a link to a missing disk, is not absent. */
    boolean isAbsent() {
        return Files.notExists(file(), LinkOption.NOFOLLOW_LINKS);
    }

    /** Opens the book, and first makes it if its file is absent. A file that is there is never replaced. */
    Book open(Options options) {
        prepare();
        // A password in the environment is meant for a server.
        Book book = Book.open(url(), options.withLogin(null).withPassword(null));
        try {
            // H2 opens some files that were cut short as empty databases, which init would then set up afresh.
            if (book.describe().status() == Database.Status.NOT_SET_UP) {
                throw DAMAGED.because("workstation.book-damaged", url());
            }
            return book;
        } catch (RuntimeException e) {
            book.close();
            throw e;
        }
    }

    private void prepare() {
        if (folder.toString().contains(";")) {
            throw InvalidInputException.because("workstation.semicolon", folder);
        }
        try {
            if (isAbsent()) {
                PrivateFiles.locked(file(), this::create);
            }
        } catch (IOException e) {
            throw PrivateFiles.unwritable(file(), e);
        }
    }

    /** Sets it up under another name, so that the real name only ever holds a whole book. */
    private void create() throws IOException {
        if (!isAbsent()) {
            return;
        }
        Drives.findSyncService(file()).ifPresent(service -> {
            throw RETIRED.because("book.synced-folder", url(), service);
        });
        EmbeddedBook draft = new EmbeddedBook(folder.resolve("." + name + ".new"), name);
        draft.removeFolder();
        Disk.createPrivateFolder(draft.folder);
        try (Book book = draft.openPlain()) {
            book.init();
        }
        Disk.publish(draft.file(), file());
        draft.removeFolder();
    }

    void removeFolder() throws IOException {
        for (Path file : Disk.list(folder, ".+")) {
            Disk.delete(file);
        }
        Disk.delete(folder);
    }

    /** Opens whatever is there as any other file, with no copy kept. */
    Book openPlain() {
        return Book.open(url(), Options.defaults().withLastSeenFolder(null));
    }
}
