package dev.counterfoil.store;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.values.Sha256;
import java.io.IOException;
import java.nio.channels.FileChannel;
import java.nio.charset.CharacterCodingException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Instant;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.function.Supplier;
import java.util.function.UnaryOperator;
import java.util.regex.Pattern;
import java.util.stream.Collectors;
import java.util.stream.Stream;

/**
 * The files in which one computer keeps what it last saw of each counter, outside the database. There is one record for
 * each counter and location, so that trying out a restore elsewhere never stops the live book.
 */
public final class LastSeenFolder {
    /** File locks belong to a process, so its threads take turns here first. */
    private static final Object TURN = new Object();

    private static final Pattern PLACE = Pattern.compile("[0-9a-f]{32}");

    private final Path folder;
    private final Supplier<String> location;

    /** The location is asked for only when it is needed, since a data source must connect to tell it. */
    public LastSeenFolder(Path folder, Supplier<String> location) {
        this.folder = folder;
        this.location = location;
    }

    /**
     * One record as it lies on the disk.
     *
     * @param here whether it is of this location
     */
    public record RecordFile(Path path, String text, boolean here) {
        public long counter() {
            return Long.parseLong(path.getName(path.getNameCount() - 2).toString());
        }
    }

    /** Returns the record of a counter at this location. */
    public Optional<String> find(long counter) {
        return read(records(counter).resolve(fileName(location.get())));
    }

    /** Returns the records of a counter at every location. */
    public List<RecordFile> everywhere(long counter) {
        return readAll(records(counter));
    }

    /** Returns when a record was last written, or damaged. */
    public static Instant modified(Path file) {
        try {
            return Files.getLastModifiedTime(file).toInstant();
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    /** Returns the counter that last had this name here. */
    public Optional<Long> findNamed(String nameKey) {
        return read(names().resolve(fileName(nameKey))).flatMap(LastSeenFolder::id);
    }

    /** Returns every counter that has had a name here. */
    public Set<Long> named() {
        return readAll(names()).stream().flatMap(file -> id(file.text).stream()).collect(Collectors.toSet());
    }

    /** Replaces a counter's record, given the one that is there, unless the change gives none. Other processes are kept out. */
    public void update(long counter, String nameKey, UnaryOperator<Optional<String>> change) throws IOException {
        String place = fileName(location.get());
        Path record = records(counter).resolve(place);
        Path names = folder.resolve("names").resolve(place);
        synchronized (TURN) {
            // The records name customers.
            Disk.createPrivateFolder(folder);
            Files.createDirectories(records(counter));
            try (FileChannel lock =
                    FileChannel.open(folder.resolve("lock"), StandardOpenOption.CREATE, StandardOpenOption.WRITE)) {
                lock.lock();
                Optional<String> after = change.apply(read(record));
                if (after.isEmpty()) {
                    return;
                }
                write(record, after.get());
                if (!read(names.resolve(fileName(nameKey))).equals(Optional.of(Long.toString(counter)))) {
                    Files.createDirectories(names);
                    write(names.resolve(fileName(nameKey)), Long.toString(counter));
                }
            }
        }
    }

    private void write(Path file, String text) throws IOException {
        Path draft = folder.resolve("draft");
        Files.writeString(
                draft, text, StandardOpenOption.CREATE, StandardOpenOption.TRUNCATE_EXISTING, StandardOpenOption.DSYNC);
        Disk.replace(draft, file);
    }

    private Path records(long counter) {
        return folder.resolve("counters").resolve(Long.toString(counter));
    }

    private Path names() {
        return folder.resolve("names").resolve(fileName(location.get()));
    }

    private static Optional<Long> id(String text) {
        return text.matches("\\d{1,18}") ? Optional.of(Long.valueOf(text)) : Optional.empty();
    }

    private static String fileName(String text) {
        return Sha256.hex(text).substring(0, 32);
    }

    private static Optional<String> read(Path file) {
        try {
            return Files.notExists(file) ? Optional.empty() : Optional.of(Disk.read(file));
        } catch (CharacterCodingException damaged) {
            return Optional.of("");
        } catch (IOException e) {
            throw unreadable(file, e);
        }
    }

    private List<RecordFile> readAll(Path directory) {
        // A folder that may not be entered is not known to be missing, and must not pass for "nothing seen".
        if (Files.notExists(directory)) {
            return List.of();
        }
        try (Stream<Path> files = Files.list(directory)) {
            String place = fileName(location.get());
            // Explorer and Finder leave files of their own in folders.
            return files.filter(
                            file -> PLACE.matcher(file.getFileName().toString()).matches())
                    .sorted()
                    .flatMap(file -> read(file).map(text -> new RecordFile(file, text, file.endsWith(place))).stream())
                    .toList();
        } catch (IOException e) {
            throw unreadable(directory, e);
        }
    }

    private static UnavailableException unreadable(Path file, IOException cause) {
        return FAILED.because(Message.of("hold.record-unreadable", file).nothingTaken(), cause);
    }
}
