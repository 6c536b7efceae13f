package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Stops;
import dev.counterfoil.ledger.copy.Copy;
import dev.counterfoil.ledger.copy.OldNotes;
import dev.counterfoil.ledger.copy.Strays;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.Path;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Supplier;

/** What is kept of a book outside its database: this computer's copy, and other witnesses. */
public record BookCopies(BookAccess access) {
    /** Has this computer keep the whole book, and that also in a second place, whose parent must exist. */
    public void keepWhole(Supplier<Optional<Path>> secondPlace) {
        access.keeper.keepWhole(secondPlace);
    }

    /** Has this computer keep only the entries that it writes, and none that it reads. */
    public void keepOnlyWritten() {
        access.keeper.onlyWritten = true;
    }

    /** Brings the copies up to date for a second or two at most, and returns why the second place cannot be written, if so. */
    public Optional<Message> catchUp(boolean evenIfNothingIsKnownToBeNew) {
        return access.keeper.catchUp(evenIfNothingIsKnownToBeNew);
    }

    /** Compares the book with this computer's copy now, and hands in what it lacks. */
    public void compare() {
        access.witness.compare();
    }

    /** Returns the book's permanent id. */
    public String bookId() {
        return access.read(store -> BookId.of(store, store.book()));
    }

    /** Returns the id of the book that this computer has entries of from this location. The database is not asked. */
    public Optional<String> findKnownId() {
        return findCopy().map(copy -> copy.book);
    }

    /** Returns when this computer last saw a book here, if it has its entries, or an earlier release's notes. */
    public Optional<Instant> findLastSeen() {
        Path root = access.keeper.findRoot();
        return root == null || (findCopy().isEmpty() && !OldNotes.know(root, access.location()))
                ? Optional.empty()
                : Optional.of(Instant.ofEpochMilli(
                        Copy.place(root, access.location()).toFile().lastModified()));
    }

    /** Streams this computer's copy as {@link Book#backup} would the book. The database is not asked. */
    public List<Verification> backUp(BookSink sink) {
        return reading(() -> findCopy()
                .orElseThrow(() -> CONFLICT.because("copy.none", DetailLine.place(access.location())))
                .backUp(sink));
    }

    /** Reads this computer's copy whole, mends what it can, and says what was damaged. */
    public List<Message> verify() {
        return access
                .read(access.keeper::findCopy)
                .map(copy -> reading(() -> copy.verify(false)))
                .orElse(List.of())
                .stream()
                .map(file -> Message.of("copy.damaged", file))
                .toList();
    }

    /** Tells this computer that the book which it finds is the right one, whatever it knew or has lost. */
    public void confirm() {
        access.read(access.keeper::findCopy)
                .ifPresent(copy -> reading(() -> {
                    copy.foundAt(access.location());
                    return copy.verify(true);
                }));
        compare();
    }

    /**
     * Reads a backup or another book as a witness. If it is of this book, what it has beyond that is handed in.
     *
     * @return whether the book holds every entry of it
     */
    public boolean hear(String name, Consumer<BookSink> witness) {
        Strays strays = access.read(store -> {
            Strays shown = new Strays(store, store.counters());
            witness.accept(shown);
            return shown;
        });
        boolean ours = strays.areOf(bookId());
        if (ours && !strays.all().isEmpty()) {
            new Stops(access).handIn(strays.all(), name.substring(Math.max(0, name.length() - 100)), "");
        }
        return ours && strays.areAllHeld();
    }

    /** As {@link #hear}, for a folder in which some computer has kept its copies. */
    public void hearCopies(Path folder) {
        Copy copy = new Copy(folder, bookId(), notice -> {});
        hear(
                String.valueOf(folder.getFileName()),
                sink -> reading(() -> {
                    copy.show(sink);
                    return copy;
                }));
    }

    private Optional<Copy> findCopy() {
        Path root = access.keeper.findRoot();
        return root == null ? Optional.empty() : reading(() -> Copy.findAt(root, access.location()));
    }

    private interface FileWork<T> {
        T run() throws IOException;
    }

    private <T> T reading(FileWork<T> work) {
        try {
            return work.run();
        } catch (IOException e) {
            throw FAILED.because(Message.of("copy.unreadable", access.keeper.findRoot(), Disk.why(e)), e);
        }
    }
}
