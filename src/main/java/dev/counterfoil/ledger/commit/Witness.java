package dev.counterfoil.ledger.commit;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.disk.Disk;
import dev.counterfoil.ledger.copy.Copy;
import dev.counterfoil.ledger.copy.CopyComparison;
import dev.counterfoil.ledger.copy.OldNotes;
import dev.counterfoil.ledger.copy.Strays;
import dev.counterfoil.ledger.copy.Tip;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NamedValues;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.StoredEntry;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.nio.file.Path;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.atomic.AtomicReference;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Holds the book against this computer's copy. It compares them whole when it meets a counter that it does not know as it now
 * stands: at first use, and after every stop and every going on. Otherwise it asks only for the tips of the counter at hand and for
 * the latest entry that it has seen, which an older copy of the book lacks if it lacks any.
 */
public final class Witness {
    /** How many of a counter's latest entries are kept when it is read. */
    private static final int KEPT_ON_READING = 100;

    /** Ends a read or a transaction, which is run again once the book has been compared. */
    static final class Uncompared extends RuntimeException {
        private static final long serialVersionUID = 1;

        Uncompared() {
            super(null, null, false, false);
        }
    }

    /**
     * What a comparison came to.
     *
     * @param copy null where none is kept, as of a book that is not live
     * @param cleared the tips that the book lacks, whose entries it has answered or is handed
     * @param strays what is still to be handed in
     * @param doubt why this computer stays off the book, or null
     */
    record Compared(
            @Nullable Copy copy,
            Set<Tip> cleared,
            Map<Long, List<StoredEntry>> strays,
            @Nullable Message doubt,
            AtomicReference<Latest> latest) {
        static final Compared NOTHING = new Compared(null, Set.of(), Map.of(), null);

        Compared(@Nullable Copy copy, Set<Tip> cleared, Map<Long, List<StoredEntry>> strays, @Nullable Message doubt) {
            this(copy, cleared, strays, doubt, new AtomicReference<>(new Latest(0, Tip.START, Long.MIN_VALUE)));
        }

        /** Returns it for where nothing can be handed in. */
        Compared refusing() {
            return strays.isEmpty()
                    ? this
                    : new Compared(
                            copy,
                            cleared,
                            Map.of(),
                            Message.of(
                                    "copy.behind",
                                    strays.values().stream()
                                            .map(Strays::lastNumber)
                                            .filter(number -> !number.isEmpty())
                                            .limit(5)
                                            .toList()));
        }
    }

    /**
     * What the witness has to do with one write.
     *
     * @param doubt why this computer stays off the book, or null
     * @param keep is given the draft once that is stored
     */
    record Watch(@Nullable Message doubt, Consumer<Draft> keep) {}

    /** A history that ends with {@code head} holds these tips. */
    private record Vouched(Tip head, Set<Tip> tips) {}

    private record Latest(long counter, Tip tip, long at) {
        /** If the entry was deleted or edited, the row still tells. */
        boolean isIn(Reading store) {
            return counter == 0
                    || tip.findHash(store, counter).equals(Optional.of(tip.hash()))
                    || store.counters().stream().anyMatch(row -> row.id() == counter && tip.isIn(store, row));
        }
    }

    private final BookAccess access;
    private final Keeper keeper;

    /** By {@linkplain #moment moment}, so that it also serves a data source that leads each thread to another book. */
    private final Map<String, Compared> known = new ConcurrentHashMap<>();

    /** By counter, what the latest write in a caller's transaction knew. The copy lags behind those, so the next would have to ask. */
    private final Map<Long, Vouched> vouched = new ConcurrentHashMap<>();

    private volatile @Nullable Compared last;

    Witness(BookAccess access, Keeper keeper) {
        this.access = access;
        this.keeper = keeper;
    }

    /** Compares the whole book, and hands in what it lacks. */
    public @Nullable Message compare() {
        return compareWhole().doubt;
    }

    Compared compareWhole() {
        if (last == null) {
            keeper.hearSecondPlace();
        }
        String location = access.location();
        Compared compared;
        String elsewhere = "";
        try {
            Copy copy = access.read(keeper::findCopy).orElse(null);
            compared = copy == null ? Compared.NOTHING : compareWith(copy, location);
            elsewhere = copy == null || compared.strays.isEmpty()
                    ? ""
                    : copy.findOtherLocation(location).orElse("");
        } catch (IOException | UncheckedIOException e) {
            compared = unreadable(e);
        }
        try {
            new Stops(access).handIn(compared.strays, null, elsewhere);
        } catch (CounterfoilException cannotWrite) {
            // Such as an auditor's login. The stop is for others to make, and this computer says what it knows.
            compared = compared.refusing();
        }
        compared = new Compared(compared.copy, compared.cleared, Map.of(), compared.doubt);
        for (CounterRow row : access.read(Reading::counters)) {
            known.put(moment(row), compared);
            saw(compared, row, false);
        }
        if (last == null) {
            keeper.changed();
        }
        last = compared;
        return compared;
    }

    private Compared compareWith(Copy copy, String location) throws IOException {
        OldNotes.heed(requireNonNull(keeper.findRoot()), copy, access::read, location);
        Compared compared = judge(keeper.compare(copy), location);
        if (compared.doubt == null) {
            keeper.quietly(() -> copy.foundAt(location));
        }
        return compared;
    }

    private Compared judge(CopyComparison comparison, String location) throws IOException {
        Path root = requireNonNull(keeper.findRoot());
        Path ruined = comparison.ends().ruined();
        boolean another = Copy.findAt(root, location)
                .filter(earlier -> !earlier.book.equals(comparison.copy().book))
                .isPresent();
        return new Compared(
                comparison.copy(),
                comparison.lacking().values().stream().flatMap(Set::stream).collect(Collectors.toSet()),
                comparison.strays().all(),
                another
                        ? Message.of("copy.another-book", DetailLine.place(location), Copy.place(root, location))
                        : ruined == null ? null : Message.of("copy.ruined", ruined));
    }

    private Compared unreadable(Exception failure) {
        return new Compared(
                null, Set.of(), Map.of(), Message.of("copy.unreadable", keeper.findRoot(), Disk.why(failure)));
    }

    /**
     * Vouches for a write to a counter that is locked, or missing.
     *
     * @param fresh the comparison that was made for this write, if one was
     */
    Watch watch(Reading store, Optional<CounterRow> row, @Nullable Compared fresh) {
        if (keeper.findRoot() == null) {
            return new Watch(null, draft -> {});
        }
        Compared compared = row.isPresent() ? known.get(moment(row.get())) : fresh;
        if (compared == null || (fresh == null && !isCurrent(store, compared, row.orElseThrow()))) {
            throw new Uncompared();
        }
        Set<Tip> held = row.map(found -> requireTips(store, found, compared)).orElse(Set.of());
        return new Watch(compared.doubt, draft -> {
            CounterState state = draft.state;
            if (compared.copy != null && state.head > 0) {
                known.put(moment(state.id, state.recovery, state.stop), compared);
                compared.latest.set(new Latest(state.id, new Tip(state.head, state.hash), state.writtenAt));
                keeper.keepWritten(compared.copy, draft, held);
            }
        });
    }

    /** A doubt may have been answered since, by another process. The counter's own latest entry is among its tips. */
    private static boolean isCurrent(Reading store, Compared compared, CounterRow row) {
        Latest latest = requireNonNull(compared.latest.get());
        return compared.doubt == null && (latest.counter == row.id() || latest.isIn(store));
    }

    /**
     * As {@link #watch}, in the caller's transaction, where nothing can be committed on the side and no second connection may be
     * waited for. So a book that is behind is only refused here; the keeper hands in, and fetches what the caller commits.
     */
    Watch watchJoined(Reading store, Optional<CounterRow> found) {
        if (keeper.findRoot() == null) {
            return new Watch(null, draft -> {});
        }
        CounterRow row = found.orElse(null);
        Compared compared = row == null ? null : known.get("joined " + moment(row));
        Optional<Set<Tip>> held = row == null || compared == null ? Optional.empty() : findHeld(store, row, compared);
        if (compared == null || held.isEmpty()) {
            compared = compareJoined(store, row).refusing();
            if (row != null && compared.doubt == null) {
                known.put("joined " + moment(row), compared);
            }
            keeper.wake();
        }
        long from = row == null ? 1 : row.head() + 1;
        return new Watch(compared.doubt, draft -> {
            CounterState state = draft.state;
            held.ifPresent(tips -> vouched.put(state.id, new Vouched(new Tip(state.head, state.hash), tips)));
            keeper.await(Texts.fold(state.name()), new Page(from, state.head));
        });
    }

    /** The caller's snapshot may be old, so only a counter that is locked can be judged; or, before one is made, those that are gone. */
    private Compared compareJoined(Reading store, @Nullable CounterRow row) {
        Copy copy = keeper.findCopy(store).orElse(null);
        List<CounterRow> rows = row == null ? store.counters() : List.of(row);
        try {
            return copy == null
                    ? Compared.NOTHING
                    : judge(
                            CopyComparison.of(
                                    copy,
                                    copy.ends(counter -> row == null
                                            ? rows.stream().noneMatch(each -> each.id() == counter)
                                            : counter == row.id()),
                                    store,
                                    rows),
                            access.store.location());
        } catch (IOException | UncheckedIOException e) {
            return unreadable(e);
        }
    }

    /**
     * Vouches for a counter that was read, and keeps its latest entries. A data source that may lend the caller's transaction shows
     * entries that may yet be rolled back, so nothing is made of what it shows.
     *
     * @param from the first entry that is wanted besides
     * @return why this computer stays off the book, or null
     */
    @Nullable
    Message read(Reading store, CounterRow row, long from) {
        if (!access.store.servesAnyThread() || keeper.findRoot() == null) {
            return null;
        }
        Compared compared = known.get(moment(row));
        if (compared == null) {
            throw new Uncompared();
        }
        Set<Tip> held = requireTips(store, row, compared);
        long kept = held.stream().mapToLong(Tip::position).max().orElse(0);
        Page news = new Page(Math.min(from, Math.max(kept, row.head() - KEPT_ON_READING) + 1), row.head());
        if (compared.copy != null && news.size() > 0 && !keeper.onlyWritten) {
            keeper.keep(compared.copy, row.id(), news, ChainReader.within(store), held);
        }
        saw(compared, row, news.size() > 0);
        return compared.doubt;
    }

    /** For a read that speaks of the whole book, whose lost part may be a counter that it does not meet. */
    public void requireCompared(Reading store) {
        Compared compared = last;
        if (access.store.servesAnyThread()
                && keeper.findRoot() != null
                && (compared == null || !requireNonNull(compared.latest.get()).isIn(store))) {
            throw new Uncompared();
        }
    }

    private static void saw(Compared compared, CounterRow row, boolean isNews) {
        long at = CounterState.writtenAt(row);
        compared.latest.updateAndGet(latest ->
                at > latest.at || (isNews && at == latest.at) ? new Latest(row.id(), Tip.of(row), at) : latest);
    }

    private Set<Tip> requireTips(Reading store, CounterRow row, Compared compared) {
        return findHeld(store, row, compared).orElseThrow(Uncompared::new);
    }

    /** Returns the counter's tips that the book holds, unless there is one that the comparison does not cover. */
    private Optional<Set<Tip>> findHeld(Reading store, CounterRow row, Compared compared) {
        try {
            Set<Tip> tips = new HashSet<>(
                    compared.copy == null
                            ? Set.of()
                            : compared.copy.end(row.id()).tips());
            tips.removeAll(compared.cleared);
            return Optional.of(tips)
                    .filter(all -> new Vouched(Tip.of(row), all).equals(vouched.get(row.id()))
                            || all.stream().allMatch(tip -> tip.isIn(store, row)));
        } catch (IOException e) {
            return Optional.of(Set.<Tip>of()).filter(none -> compared.doubt != null);
        }
    }

    /** Names a counter as it stands between one stop or going on and the next. */
    private static String moment(CounterRow row) {
        NamedValues state = NamedValues.parse(row.state());
        return moment(row.id(), state.text("recovery"), state.text("stop"));
    }

    private static String moment(long counter, @Nullable String recovery, @Nullable Object stop) {
        return counter + " " + recovery + " " + stop;
    }
}
