package dev.counterfoil.ledger.copy;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.ledger.state.Withdrawals;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.Sha256;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.attribute.FileTime;
import java.time.Instant;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.function.LongPredicate;
import org.jspecify.annotations.Nullable;

/** What a computer keeps of one book: a folder under the book's permanent id, with a file for each counter. */
public final class Copy {

    /**
     * How the files of some counters stood at one moment.
     *
     * @param ruined a file of which nobody can tell what it held, or null
     */
    public record Ends(
            Map<Long, CopyFile.End> byCounter, @Nullable Path ruined) {}

    public final String book;
    private final Path folder;
    private final Consumer<Message> notices;
    private final Map<Long, CopyFile> files = new ConcurrentHashMap<>();

    public Copy(Path root, String book, Consumer<Message> notices) {
        this.book = book;
        this.folder = root.resolve(book);
        this.notices = notices;
    }

    /** Returns the copy of the book that this computer last found at a location, unless it has nothing of it. */
    public static Optional<Copy> findAt(Path root, String location) throws IOException {
        Path place = place(root, location);
        Optional<Copy> copy = Files.notExists(place)
                ? Optional.empty()
                : BookId.find(Disk.read(place).split(" ", 2)[0]).map(book -> new Copy(root, book, notice -> {}));
        return copy.isPresent() && !copy.get().files().isEmpty() ? copy : Optional.empty();
    }

    /** Returns the file that says which book a location had. Its time is when that book was last heard from. */
    public static Path place(Path root, String location) {
        return root.resolve("places").resolve(Sha256.hex(location).substring(0, 32));
    }

    public void foundAt(String location) throws IOException {
        Path place = place(Disk.folderOf(folder), location);
        if (Files.exists(place) && Disk.read(place).startsWith(book)) {
            Files.setLastModifiedTime(place, FileTime.from(Instant.now()));
        } else {
            Disk.createPrivateFolder(Disk.folderOf(place));
            Disk.publish(
                    Files.writeString(Files.createTempFile(Disk.folderOf(place), ".", ".new"), book + " " + location),
                    place);
        }
    }

    /** Returns the other location at which this computer has last found this book. It only explains, and decides nothing. */
    public Optional<String> findOtherLocation(String location) throws IOException {
        NavigableMap<FileTime, String> others = new TreeMap<>();
        for (Path place : Disk.list(folder.resolveSibling("places"), "[0-9a-f]{32}")) {
            String[] found = Disk.read(place).split(" ", 2);
            if (found[0].equals(book) && found.length > 1 && !found[1].equals(location)) {
                others.put(Files.getLastModifiedTime(place), found[1]);
            }
        }
        return Optional.ofNullable(others.lastEntry()).map(Map.Entry::getValue);
    }

    CopyFile file(long counter) {
        return files.computeIfAbsent(counter, id -> new CopyFile(id, folder.resolve(id + ".entries"), notices));
    }

    List<CopyFile> files() throws IOException {
        return Disk.list(folder, "\\d{1,18}\\.entries").stream()
                .map(file ->
                        file(Long.parseLong(String.valueOf(file.getFileName()).split("\\.", 2)[0])))
                .toList();
    }

    public Ends ends(LongPredicate wanted) throws IOException {
        Map<Long, CopyFile.End> ends = new TreeMap<>();
        Path ruined = null;
        for (CopyFile file : files()) {
            try {
                if (wanted.test(file.counter)) {
                    ends.put(file.counter, file.end());
                }
            } catch (CopyFile.Ruined e) {
                ruined = file.file;
            }
        }
        return new Ends(ends, ruined);
    }

    public CopyFile.End end(long counter) throws IOException {
        return file(counter).end();
    }

    /** Tells whether the counter had no file when its {@link #end} was last asked for. */
    public boolean lacks(long counter) {
        return file(counter).isNew();
    }

    /**
     * Adds entries that follow each other in the book.
     *
     * @param held tips that the same book holds
     * @param after for a copy of the whole book, the entry that they follow; otherwise null
     */
    public void add(long counter, List<StoredEntry> entries, Set<Tip> held, @Nullable Tip after) throws IOException {
        CopyFile file = file(counter);
        Tip last = Tip.of(entries.get(entries.size() - 1).entry());
        if (file.isNew()) {
            // The entries name customers.
            Disk.createPrivateFolder(folder);
        }
        file.add(
                entries,
                end -> new CopyFile.End(end.whole().equals(after) ? last : end.whole(), end.tips())
                        .without(tip -> held.contains(tip) && tip.position() <= last.position())
                        .with(last),
                after != null);
    }

    /** Adds a counter's last entry, and the one that made it if that may be missing. */
    void addHead(Reading store, CounterRow row) throws IOException {
        for (long position : file(row.id()).end().tips().isEmpty() ? List.of(1L, row.head()) : List.of(row.head())) {
            for (StoredEntry stored : store.entries(row.id(), position, position)) {
                add(row.id(), List.of(stored), Set.of(), null);
            }
        }
    }

    /** Reads all of it, mends what is damaged, and names the files that were. */
    public List<Path> verify(boolean evenIfRuined) throws IOException {
        List<Path> damaged = new ArrayList<>();
        for (CopyFile file : files()) {
            try {
                damaged.addAll(file.verify(evenIfRuined) ? List.of() : List.of(file.file));
            } catch (CopyFile.Ruined e) {
                damaged.add(file.file);
            }
        }
        return damaged;
    }

    /** Hands over every entry, in no order and perhaps more than once. */
    public void show(BookSink witnessed) throws IOException {
        witnessed.book(book);
        for (CopyFile file : files()) {
            witnessed.counter(file.counter, "", "", 0, "");
            file.read(witnessed::entry);
        }
    }

    /**
     * Hands over each history from its beginning as far as it leads without a hole, as a backup of the book would. What lies beyond
     * is handed in once that is restored.
     */
    public List<Verification> backUp(BookSink sink) throws IOException {
        List<Verification> chains = new ArrayList<>();
        sink.book(book);
        for (CopyFile file : files()) {
            List<StoredEntry> history = history(file);
            ChainAudit audit = new ChainAudit(file.counter, SettingsHistory.UNREADABLE);
            history.forEach(audit::accept);
            CounterState state = audit.state;
            if (!history.isEmpty()) {
                sink.counter(state.id, state.name(), state.history.text(), state.head, state.hash);
                history.forEach(sink::entry);
                chains.add(audit.conclude(state.name(), state.head, state.hash));
            }
        }
        return chains;
    }

    /** Of two entries at one position, the later is of the branch that this computer has last been with. */
    private static List<StoredEntry> history(CopyFile file) throws IOException {
        file.verify(true);
        NavigableMap<Long, StoredEntry> byPosition = new TreeMap<>();
        file.read(stored -> byPosition.put(stored.entry().position(), stored));
        long whole = file.end().whole().position();
        List<StoredEntry> history = new ArrayList<>();
        String hash = Chain.ORIGIN;
        for (StoredEntry stored : byPosition.values()) {
            // Up to there it is as the book had it, with any flaw that an admin has accepted.
            if (stored.entry().position() > whole
                    && !Chain.hash(hash, stored.entry()).equals(stored.entry().hash())) {
                break;
            }
            history.add(stored);
            hash = stored.entry().hash();
        }
        return history.stream().map(Withdrawals.in(history)::mark).toList();
    }
}
