package dev.counterfoil.ledger.commit;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.copy.Copy;
import dev.counterfoil.ledger.copy.CopyComparison;
import dev.counterfoil.ledger.copy.CopyFile;
import dev.counterfoil.ledger.copy.Tip;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.values.StoredEntry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.channels.OverlappingFileLockException;
import java.nio.file.FileSystemException;
import java.nio.file.Files;
import java.nio.file.NoSuchFileException;
import java.nio.file.Path;
import java.time.Duration;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.Executor;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/**
 * Writes this computer's copy. What a call has written or read is kept before it returns. The rest makes nobody wait, and is done on
 * another thread: the whole book, its second place, and what a caller has committed in its own transaction.
 */
public final class Keeper {
    private static final System.Logger LOG = System.getLogger(Keeper.class.getName());
    private static final Duration ROUND = Duration.ofSeconds(1);
    private static final Duration SECOND_PLACE_WAIT = Duration.ofMillis(500);
    private static final Duration LONGEST_TRANSACTION = Duration.ofMinutes(1);

    private static final Executor THREAD = work -> {
        Thread thread = new Thread(work, "counterfoil-copy");
        thread.setDaemon(true);
        thread.start();
    };

    /** Whether entries that others wrote are left out, but for the one that made their counter. */
    public volatile boolean onlyWritten;

    private final BookAccess access;
    private final Map<Path, Copy> copies = new ConcurrentHashMap<>();

    /** By the key of a counter's name, the entries that were written in callers' transactions and have not been seen committed. */
    private final Map<String, Page> awaited = new ConcurrentHashMap<>();

    private final AtomicBoolean due = new AtomicBoolean();
    private final AtomicBoolean told = new AtomicBoolean();
    private volatile boolean rootKnown;
    private volatile @Nullable Path root;
    private volatile boolean whole;
    private volatile Supplier<Optional<Path>> secondPlace = Optional::empty;
    private volatile @Nullable Message secondPlaceFailure;
    private volatile CompletableFuture<Boolean> atSecondPlace = CompletableFuture.completedFuture(true);
    private volatile long lastAwaited;
    private volatile boolean closed;

    Keeper(BookAccess access) {
        this.access = access;
    }

    /** Has it keep the whole book, and that also in a second place, whose parent must exist. */
    public void keepWhole(Supplier<Optional<Path>> secondPlace) {
        this.whole = true;
        this.secondPlace = secondPlace;
    }

    /** Returns the folder of this computer's copies, or null if it keeps none. */
    public @Nullable Path findRoot() {
        if (!rootKnown) {
            root = access.options.isLastSeenFolderChosen()
                    ? access.options.lastSeenFolder()
                    : findUsualRoot().orElse(null);
            rootKnown = true;
        }
        return root;
    }

    private Optional<Path> findUsualRoot() {
        String home = Objects.toString(System.getenv("COUNTERFOIL_HOME"), "");
        String named = System.getProperty(
                "counterfoil.copy",
                (home.isBlank() ? System.getProperty("user.home") + "/.counterfoil" : home) + "/last-seen");
        return named.equals("off") || access.store.location().matches("jdbc:h2:(.*/)?mem:.*")
                ? Optional.empty()
                : Optional.of(Path.of(named)).filter(folder -> quietly(() -> Disk.createPrivateFolder(folder)));
    }

    /** Returns the copy of the book, unless none is kept or the book is not live. */
    public Optional<Copy> findCopy(Reading store) {
        return Optional.ofNullable(findRoot()).flatMap(folder -> findCopy(folder, store));
    }

    private Optional<Copy> findCopy(Path folder, Reading store) {
        return Optional.of(store.book())
                .filter(book -> book.status() == BookRow.Status.LIVE)
                .map(book -> BookId.of(store, book))
                .map(id -> copies.computeIfAbsent(folder.resolve(id), unused -> new Copy(folder, id, this::tell)));
    }

    /** Keeps what a transaction has committed, or the head that it found. */
    void keepWritten(Copy copy, Draft draft, Set<Tip> held) {
        CounterState state = draft.state;
        List<StoredEntry> own = draft.latestEntries();
        Tip before = draft.findRow().map(Tip::of).orElse(Tip.START);
        long from = own.isEmpty() && !onlyWritten && !held.contains(before) ? state.head : before.position() + 1;
        Set<Tip> tips = keep(copy, state.id, new Page(from, state.head - own.size()), access::read, held);
        if (!own.isEmpty()) {
            boolean follows = own.size() == state.head - before.position();
            quietly(() ->
                    copy.add(state.id, own, tips, !whole ? null : follows ? before : findAfter(copy, state.id, own)));
            changed();
        }
    }

    /** Reads a stretch of a history and keeps it, with the entry that made the counter. Returns the tips that the book then holds. */
    Set<Tip> keep(Copy copy, long counter, Page stretch, ChainReader.Reader reader, Set<Tip> held) {
        Set<Tip> tips = new HashSet<>(held);
        quietly(() -> {
            List<Page> pages =
                    new ArrayList<>(copy.lacks(counter) && stretch.from() > 1 ? List.of(new Page(1, 1)) : List.of());
            Page.forward(stretch.from(), stretch.to()).forEach(pages::add);
            for (Page page : pages) {
                List<StoredEntry> entries = reader.read(store -> page.read(store, counter));
                if (!entries.isEmpty()) {
                    copy.add(counter, entries, tips, whole ? findAfter(copy, counter, entries) : null);
                    tips.add(Tip.of(entries.get(entries.size() - 1).entry()));
                    changed();
                }
            }
        });
        return tips;
    }

    /** Returns where the whole part of the copy ends if these entries follow on from there, and otherwise what it cannot be. */
    private static Tip findAfter(Copy copy, long counter, List<StoredEntry> entries) throws IOException {
        Tip end = copy.end(counter).whole();
        Entry first = entries.get(0).entry();
        return Chain.hash(end.hash(), first).equals(first.hash()) ? end : new Tip(-1, "");
    }

    /** A commit stands and its caller must hear of it, so a copy that cannot be written only lags. That is told once. */
    boolean quietly(Disk.Work work) {
        // An interrupt would close the file.
        boolean interrupted = Thread.interrupted();
        try {
            work.run();
            return true;
        } catch (CopyFile.Ruined toldByTheWitness) {
            return false;
        } catch (IOException | OverlappingFileLockException e) {
            if (!told.getAndSet(true)) {
                tell(Message.of(
                        "copy.unwritable",
                        e instanceof FileSystemException known ? known.getFile() : root,
                        Disk.why(e)));
            }
            return false;
        } catch (CounterfoilException | StoreFailure bookIsAway) {
            return false;
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void tell(Message notice) {
        if (!whole) {
            LOG.log(System.Logger.Level.WARNING, notice.text());
        }
        access.options.notices().accept(notice);
    }

    void await(String nameKey, Page written) {
        if (written.size() > 0 && access.store.servesAnyThread()) {
            awaited.merge(
                    nameKey, written, (earlier, later) -> new Page(Math.min(earlier.from(), later.from()), later.to()));
            lastAwaited = System.nanoTime();
            wake();
        }
    }

    void changed() {
        if (whole) {
            wake();
        }
    }

    /** Has a round done soon, so that a burst of writes is served by one. */
    void wake() {
        if (access.store.servesAnyThread() && !due.getAndSet(true)) {
            CompletableFuture.delayedExecutor(ROUND.toMillis() / 4, TimeUnit.MILLISECONDS, THREAD)
                    .execute(this::round);
        }
    }

    /**
     * Does what is due now, for a second or two at most, and returns why the second place cannot be written if it cannot.
     *
     * @param anyway whether to look also if this process knows of nothing new
     */
    public Optional<Message> catchUp(boolean anyway) {
        due.compareAndSet(false, anyway);
        return outwait(start(this::round), ROUND.multipliedBy(3)) && outwait(atSecondPlace, ROUND)
                ? Optional.ofNullable(secondPlaceFailure)
                : secondPlace.get().map(place -> Message.of("copy.second-place-slow", Disk.folderOf(place)));
    }

    public void close() {
        if (due.get() || whole) {
            outwait(start(this::round), ROUND.multipliedBy(3));
        }
        closed = true;
    }

    private synchronized void round() {
        if (!due.getAndSet(false) || closed) {
            return;
        }
        try {
            long deadline = System.nanoTime() + ROUND.toNanos();
            Copy copy =
                    whole || awaited.isEmpty() ? access.witness.compareWhole().copy() : null;
            awaited.forEach(this::fetch);
            boolean done = !whole || copy == null || quietly(() -> fill(copy, deadline));
            if (whole && done) {
                visitSecondPlace(
                        second -> fill(second, Math.max(deadline, System.nanoTime() + ROUND.toNanos() / 2)),
                        ROUND.multipliedBy(2));
            }
        } catch (CounterfoilException | StoreFailure bookIsAway) {
            // Whoever uses it next is told, and has another round done.
        }
    }

    private void fetch(String nameKey, Page written) {
        long head = access.read(store -> store.findCounter(nameKey)
                .map(row -> {
                    access.witness.read(store, row, written.from());
                    return row.head();
                })
                .orElse(0L));
        // What is still missing after a minute was rolled back.
        boolean waiting = System.nanoTime() - lastAwaited < LONGEST_TRANSACTION.toNanos();
        if (awaited.computeIfPresent(
                        nameKey,
                        (key, now) -> head >= now.to() || !waiting
                                ? null
                                : new Page(Math.max(now.from(), head + 1), now.to()))
                != null) {
            wake();
        }
    }

    /** Fetches what a copy of the whole book lacks. It is written between the reads, so that a slow disk holds no connection. */
    private void fill(Copy copy, long deadline) throws IOException {
        for (CounterRow row : access.read(Reading::counters)) {
            for (CopyFile.End end = copy.end(row.id()); end.whole().position() < row.head(); end = copy.end(row.id())) {
                if (System.nanoTime() > deadline || closed) {
                    wake();
                    return;
                }
                Tip after = end.whole();
                Set<Tip> held = new HashSet<>(end.tips());
                List<StoredEntry> entries = access.read(store -> {
                    held.removeIf(tip -> !tip.isIn(store, row));
                    return after.isIn(store, row)
                            ? store.entries(
                                    row.id(), after.position() + 1, Math.min(row.head(), after.position() + Page.WIDTH))
                            : List.of();
                });
                if (entries.isEmpty()) {
                    break;
                }
                copy.add(row.id(), entries, held, after);
            }
        }
    }

    /** The computer's own copy may have gone back together with the book, as with an image of its disk. */
    void hearSecondPlace() {
        if (whole && secondPlace.get().isPresent() && !Thread.holdsLock(this)) {
            visitSecondPlace(second -> {}, SECOND_PLACE_WAIT);
        }
    }

    /** A place that hangs, as a dead share does, keeps one thread waiting and nothing else. */
    private void visitSecondPlace(Writing writing, Duration limit) {
        if (outwait(atSecondPlace, limit)) {
            CompletableFuture<Boolean> visit = start(() -> updateSecondPlace(writing));
            // A failure is for this caller to hear, and must not end the visits.
            atSecondPlace = visit.exceptionally(failure -> true);
            outwait(visit, limit);
        }
    }

    private interface Writing {
        void to(Copy copy) throws IOException;
    }

    private void updateSecondPlace(Writing writing) {
        Path place = secondPlace.get().orElse(null);
        try {
            // A chosen folder that is gone is likely an unplugged disk, and must not be made again on this one.
            if (place != null && !Files.isDirectory(Disk.folderOf(place))) {
                throw new NoSuchFileException(place.toString());
            }
            Copy second = place == null
                    ? null
                    : access.read(store -> findCopy(place, store)).orElse(null);
            if (second != null) {
                if (second.ends(counter -> true).ruined() != null) {
                    second.verify(true);
                }
                Map<Long, List<StoredEntry>> strays = compare(second).strays().all();
                if (!strays.isEmpty()) {
                    new Stops(access)
                            .handIn(strays, String.valueOf(requireNonNull(place).getFileName()), "");
                }
                writing.to(second);
            }
            secondPlaceFailure = null;
        } catch (IOException | UncheckedIOException e) {
            secondPlaceFailure =
                    Message.of("workstation.backup-folder", Disk.folderOf(requireNonNull(place)), Disk.why(e));
        } catch (CounterfoilException bookIsAway) {
            // That says nothing of the second place.
        }
    }

    /** Compares a copy with the whole book, and has it follow that. */
    CopyComparison compare(Copy copy) throws IOException {
        Copy.Ends ends = copy.ends(counter -> true);
        return access.read(store -> {
            CopyComparison comparison = CopyComparison.of(copy, ends, store, store.counters());
            quietly(() -> comparison.follow(store));
            return comparison;
        });
    }

    private static CompletableFuture<Boolean> start(Runnable work) {
        return CompletableFuture.runAsync(work, THREAD).thenApply(ended -> true);
    }

    /** Tells whether the work ended in time. If not, it goes on by itself. */
    private static boolean outwait(CompletableFuture<Boolean> work, Duration limit) {
        return work.copy()
                .completeOnTimeout(false, limit.toMillis(), TimeUnit.MILLISECONDS)
                .join();
    }
}
