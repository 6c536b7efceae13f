package dev.counterfoil.exchange.backup;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.model.BookSink;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Verification;
import java.io.IOException;
import java.io.InputStream;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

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
    public static List<Verification> write(Counterfoil book, Path file, Progress progress) {
        boolean replaces = holdsEarlierBackup(file);
        List<Verification> chains = new ArrayList<>();
        WholeFile.writePrivate(file, out -> {
            BackupWriter writer = new BackupWriter(out, book.format().version());
            chains.addAll(book.backup(writer, progress));
            for (Verification chain : chains) {
                if (replaces && !chain.passed()) {
                    throw new RefusedException(
                            RefusedException.Reason.CONFLICT,
                            Message.of("backup.would-replace-good-one", chain.counter(), file));
                }
            }
            writer.finish();
        });
        return List.copyOf(chains);
    }

    /** Restores into a database without counters, which is not touched until the whole file has been checked. */
    public static List<Verification> restore(Counterfoil book, Path file, Progress progress) {
        return book.restore(checked(file, progress));
    }

    /** As {@link #restore}, for a copy that can be read and verified and never issues. */
    public static List<Verification> restoreTrial(Counterfoil book, Path file, Progress progress) {
        return book.recovery().restoreTrial(checked(file, progress));
    }

    private static Consumer<BookSink> checked(Path file, Progress progress) {
        Tally checked = new Tally(null, Progress.NONE, 0);
        read(file, checked);
        return sink -> read(file, new Tally(sink, progress, checked.count));
    }

    private static void read(Path file, BookSink sink) {
        try (InputStream in = Files.newInputStream(file)) {
            BackupReader.read(in, sink);
        } catch (BackupReader.Unreadable e) {
            throw new InvalidInputException(e.about(file), e);
        } catch (NoSuchFileException e) {
            throw new InvalidInputException(Message.of("backup.missing", file), e);
        } catch (IOException e) {
            throw new InvalidInputException(Message.of("backup.unreadable", file, e.toString()), e);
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

    /** Counts entries on their way to another sink, if there is one. */
    private static final class Tally implements BookSink {
        private final @Nullable BookSink next;
        private final Progress progress;
        private final long total;
        private long count;

        Tally(@Nullable BookSink next, Progress progress, long total) {
            this.next = next;
            this.progress = progress;
            this.total = total;
        }

        @Override
        public void counter(long id, String name, String settings, long entries, String hash) {
            if (next != null) {
                next.counter(id, name, settings, entries, hash);
            }
        }

        @Override
        public void entry(StoredEntry entry) {
            if (next != null) {
                next.entry(entry);
            }
            if (++count % 1000 == 0) {
                progress.at(count, total);
            }
        }
    }
}
