package dev.counterfoil.exchange.backup;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Database;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.IntSupplier;
import java.util.stream.Stream;

/** Writes a book to a file, and restores one from it. Both stream, so a book of any size fits. */
public final class BackupFile {
    /** The usual ending of a backup's name. A file is read whatever it is called. */
    public static final String EXTENSION = ".cfbackup";

    private BackupFile() {}

    /**
     * Writes the file whole or not at all, readable only by its owner. It replaces nothing but an earlier backup, and
     * not even that with one that could not be restored.
     *
     * @return how each chain verified on the way
     */
    public static List<Verification> write(Book book, Path file, Progress progress) {
        return write(file, () -> book.describe().format(), sink -> book.backup(sink, progress));
    }

    /** As {@link #write(Book, Path, Progress)}, from this computer's copy of the book. The database is not asked. */
    public static List<Verification> writeCopy(Book book, Path file) {
        return write(file, () -> Database.NEWEST_FORMAT, book.copies()::backUp);
    }

    /** Reads a backup as a witness, and tells whether the book holds all of it. One that is not whole tells nothing. */
    public static boolean hear(Book book, Path file) {
        try {
            return book.copies().hear(String.valueOf(file.getFileName()), sink -> read(file, sink));
        } catch (InvalidInputException unreadable) {
            return false;
        }
    }

    private static List<Verification> write(
            Path file, IntSupplier format, Function<BookSink, List<Verification>> source) {
        boolean replaces = holdsEarlierBackup(file);
        List<Verification> chains = new ArrayList<>();
        WholeFile.writePrivate(file, out -> {
            BackupWriter writer = new BackupWriter(out, format.getAsInt());
            chains.addAll(source.apply(writer));
            for (Verification chain : chains) {
                if (replaces && !chain.passed()) {
                    throw CONFLICT.because("backup.would-replace-good-one", chain.counter(), file);
                }
            }
            writer.finish();
        });
        return List.copyOf(chains);
    }

    /** Restores into a database without counters, which is not touched until the whole file has been checked. */
    public static List<Verification> restore(Book book, Path file, Progress progress) {
        return book.restore(checked(file, progress));
    }

    /** As {@link #restore}, for a copy that can be read and verified and never issues. */
    public static List<Verification> restoreTrial(Book book, Path file, Progress progress) {
        return book.recovery().restoreTrial(checked(file, progress));
    }

    private static Consumer<BookSink> checked(Path file, Progress progress) {
        Tally checked = new Tally(List.of(), Progress.NONE, 0);
        read(file, checked);
        return sink -> read(file, new Tally(List.of(sink), progress, checked.count));
    }

    /**
     * Verifies a backup with no database. Damage to the file comes last among the results, under the file's name, after
     * what could be read.
     */
    public static List<Verification> verify(Path file, Checkpoint kept, Progress progress) {
        return verify(file, kept, progress, List.of());
    }

    /** As {@link #verify(Path, Checkpoint, Progress)}, and hands what it reads to onlookers too. */
    public static List<Verification> verify(Path file, Checkpoint kept, Progress progress, List<BookSink> onlookers) {
        List<Verification> damage = new ArrayList<>();
        try (InputStream in = Files.newInputStream(file)) {
            BackupReader reader = BackupReader.begin(in);
            List<Verification> chains = Book.verifyCopy(
                    sink -> {
                        try {
                            reader.readRest(new Tally(
                                    Stream.concat(Stream.of(sink), onlookers.stream())
                                            .toList(),
                                    progress,
                                    0));
                        } catch (BackupReader.Unreadable e) {
                            damage.add(new Verification(
                                    String.valueOf(file.getFileName()),
                                    0,
                                    "0".repeat(64),
                                    List.of(new Verification.Finding(0, e.about(file), false))));
                        } catch (IOException e) {
                            throw new InvalidInputException(why(file, e), e);
                        }
                    },
                    kept);
            return Stream.concat(chains.stream(), damage.stream()).toList();
        } catch (IOException e) {
            throw new InvalidInputException(why(file, e), e);
        }
    }

    /** Returns where each history ends in a backup that is whole. */
    static Checkpoint checkpoint(Path file) {
        Tally tally = new Tally(List.of(), Progress.NONE, 0);
        try (InputStream in = Files.newInputStream(file)) {
            BackupReader.read(in, tally);
        } catch (IOException e) {
            throw new InvalidInputException(why(file, e), e);
        }
        return new Checkpoint(tally.ends);
    }

    static Message why(Path file, IOException failure) {
        if (failure instanceof BackupReader.Unreadable unreadable) {
            return unreadable.about(file);
        }
        return failure instanceof NoSuchFileException
                ? Message.of("backup.missing", file)
                : Message.of("backup.unreadable", file, Disk.why(failure));
    }

    private static void read(Path file, BookSink sink) {
        try (InputStream in = Files.newInputStream(file)) {
            BackupReader.read(in, sink);
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("backup.nothing-restored", why(file, e)), e);
        }
    }

    private static boolean holdsEarlierBackup(Path file) {
        if (!Files.isRegularFile(file)) {
            return false;
        }
        try (InputStream in = Files.newInputStream(file)) {
            if (Files.size(file) == 0) {
                return false;
            }
            BackupReader.begin(in);
            return true;
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("backup.would-replace-other-file", file), e);
        }
    }

    /** Counts entries and notes the ends of their chains, on their way to any other sinks. */
    private static final class Tally implements BookSink {
        private final List<BookSink> next;
        private final Progress progress;
        private final long total;
        private final List<Checkpoint.End> ends = new ArrayList<>();
        private long count;

        Tally(List<BookSink> next, Progress progress, long total) {
            this.next = next;
            this.progress = progress;
            this.total = total;
        }

        @Override
        public void book(String id) {
            next.forEach(sink -> sink.book(id));
        }

        @Override
        public void counter(long id, String name, String settings, long entries, String hash) {
            ends.add(new Checkpoint.End(name, entries, hash));
            next.forEach(sink -> sink.counter(id, name, settings, entries, hash));
        }

        @Override
        public void entry(StoredEntry entry) {
            next.forEach(sink -> sink.entry(entry));
            if (++count % 1000 == 0) {
                progress.at(count, total);
            }
        }
    }
}
