package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Writing;
import dev.counterfoil.values.StoredEntry;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Collections;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One counter within one transaction: what the rules read, and where they append. Without a transaction it is a preview,
 * whose entries move its state and go nowhere.
 */
public final class Draft {

    private static final int FLUSH_AT = 5_000;

    /** An older book can be moved, and mended so that it can be backed up, without an upgrade. */
    private static final Set<EntryKind> IN_ANY_FORMAT =
            EnumSet.of(EntryKind.HOLD, EntryKind.ACKNOWLEDGE, EntryKind.RETIRE, EntryKind.ACTIVATE);

    public final Reading store;
    public CounterState state;

    /** Set by {@link #searchForDuplicate}. */
    public boolean afterDuplicate;

    /** Why this computer, and no other, stays off the book; or null. */
    public @Nullable Message doubt;

    /** Whether the transaction is the caller's. */
    public boolean joined;

    private final @Nullable Writing transaction;
    private final @Nullable CounterRow row;
    private final Options options;
    private final SettingsHistory storedHistory;
    private final List<StoredEntry> pending = new ArrayList<>();
    private @Nullable Instant now;
    private @Nullable String key;
    private @Nullable String fingerprint;
    private @Nullable String actor;
    private boolean written;
    private boolean needsNewestFormat;
    private boolean rebuilt;
    private boolean bookLocked;

    /** The linked row as read in this transaction, once a rule has needed it. */
    @Nullable
    public LinkedValue linked;

    /** Once an edited row has been rebuilt: the highest values that it knew of and the history has lost, by period. */
    public Map<String, HighestNumber> cutOff = Map.of();

    private Draft(
            Reading store,
            @Nullable Writing transaction,
            @Nullable CounterRow row,
            CounterState state,
            Options options) {
        this.store = store;
        this.transaction = transaction;
        this.row = row;
        this.state = state;
        this.options = options;
        this.storedHistory = state.history;
    }

    public static Draft of(Reading store, @Nullable Writing transaction, CounterRow row, Options options) {
        return new Draft(store, transaction, row, CounterState.read(row, store), options);
    }

    /** Begins a counter that is not stored yet. */
    public static Draft fresh(Reading store, @Nullable Writing transaction, Settings settings, Options options) {
        return new Draft(
                store,
                transaction,
                null,
                new CounterState(RandomIds.newCounterId(), SettingsHistory.of(settings)),
                options);
    }

    public Settings settings() {
        return state.settings();
    }

    /** Returns the row as it was read, unless the counter is new. */
    public Optional<CounterRow> findRow() {
        return Optional.ofNullable(row);
    }

    public boolean isNew() {
        return row == null;
    }

    public boolean isPreview() {
        return transaction == null;
    }

    public static Instant now(Reading store, Options options) {
        Clock clock = options.clock();
        return (clock != null ? clock.instant() : store.now()).truncatedTo(ChronoUnit.MILLIS);
    }

    public Instant now() {
        if (now == null) {
            now = now(store, options);
        }
        return now;
    }

    public Draft at(Instant now) {
        this.now = now;
        return this;
    }

    public LocalDate today() {
        return LocalDate.ofInstant(now(), settings().zone());
    }

    /** Has the entries that follow name an actor, unless it is null, and the first of them carry a key and a fingerprint. */
    public void beginRequest(@Nullable String key, @Nullable String fingerprint, @Nullable String actor) {
        this.key = key;
        this.fingerprint = fingerprint;
        this.actor = actor;
    }

    public Entry append(NewEntry wanted) {
        String carried = wanted.kind == EntryKind.ELSEWHERE ? null : key;
        if (carried != null) {
            wanted.with(Detail.REQUEST, fingerprint);
            key = null;
        }
        Entry entry = wanted.entry(
                state, actor != null ? actor : options.actor(), isPreview() ? null : store.login(), now(), carried);
        post(new StoredEntry(entry, 0, transaction != null && ChainAudit.needsApproval(entry)));
        if (entry.kind() == EntryKind.CREATE || entry.kind() == EntryKind.CHANGE) {
            state.history.requireRoom();
        }
        return entry;
    }

    /** Adds an entry as it is: one that was just made, or one that the history had lost. */
    public void post(StoredEntry stored) {
        if (!Posting.post(state, stored.entry())) {
            throw new IllegalStateException("A rule wrote an entry that does not fit its counter: " + stored.entry());
        }
        if (transaction != null) {
            written = true;
            needsNewestFormat |= !IN_ANY_FORMAT.contains(stored.entry().kind());
            if (pending.size() == FLUSH_AT) {
                flush(transaction);
            }
            pending.add(stored);
        }
    }

    /** Tells whether what was appended may be stored only in a book of the newest format. */
    public boolean needsNewestFormat() {
        return needsNewestFormat;
    }

    /** Returns the last entries that this transaction wrote; all of them, unless they are thousands. */
    public List<StoredEntry> latestEntries() {
        return Collections.unmodifiableList(pending);
    }

    /** Marks stored entries as withdrawn by the one that will be added at a position. */
    public void withdraw(List<Entry> entries, long by) {
        if (transaction != null && !entries.isEmpty()) {
            transaction.withdraw(state.id, entries, by);
        }
    }

    /**
     * Returns the other counters of a live book, which cannot change their names, patterns or links until this transaction
     * ends. In a caller's transaction the book is only read, since its lock would be held until the caller commits.
     */
    public List<CounterRow> others() {
        if (transaction != null && !bookLocked) {
            Preconditions.requireLive(joined ? store.book() : transaction.lockBook());
            bookLocked = true;
        }
        List<CounterRow> others = store.counters().stream()
                .filter(other -> other.id() != state.id)
                .toList();
        if (isNew() && state.stop == null) {
            // A counter that is made in a stopped book may take the place of one that it has lost.
            state.stop = Stream.concat(
                            Stream.ofNullable(Inbox.read(store).stop()),
                            others.stream()
                                    .flatMap(other -> Stream.ofNullable(Stop.of(other, store)))
                                    .filter(Stop::isUnrecorded))
                    .findFirst()
                    .orElse(null);
        }
        return others;
    }

    /** After a unique constraint failed, looks up what is otherwise left to it, so that a refusal can name the cause. */
    public void searchForDuplicate() {
        afterDuplicate = true;
        if (!isNew()
                && store.entriesOutside(state.id, state.head, 1_000).stream()
                        .anyMatch(stray -> stray.entry().position() > 0)) {
            state.sealed = false;
        }
    }

    LinkedValue readLinked(Link link) {
        return transaction == null ? store.linked(link) : transaction.lockLinked(link);
    }

    /** Goes on from a state that was rebuilt from the history, in place of all that is stored. */
    public void replaceState(CounterState fromHistory) {
        fromHistory.stop = state.stop;
        state = fromHistory;
        rebuilt = true;
    }

    /** Moves a linked row that is behind the counter up to it, also if nothing else is written. */
    public void bringLinkedRowAlong() {
        written |= !LinkedRow.catchUp(this);
    }

    /** Stores the entries and the state they lead to. */
    public void save() {
        if (transaction == null || !written) {
            return;
        }
        state.origin = store.origin();
        if (rebuilt) {
            transaction.replacePeriods(state.id, store.periods(state.id), List.of());
            transaction.replaceSpans(state.id, store.spans(state.id), List.of());
        }
        if (state.periods.save(transaction) || rebuilt) {
            state.revision = state.head;
        }
        if (row == null) {
            // Before the entries, so that racing first uses queue on the name.
            transaction.insert(state.row(state.history.text()));
            transaction.append(state.id, List.copyOf(pending));
        } else {
            boolean sameSettings = !rebuilt && isSame(state.history, storedHistory);
            transaction.appendAndSave(
                    List.copyOf(pending),
                    state.row(sameSettings ? row.settings() : state.history.text()),
                    !sameSettings);
        }
        LinkedRow.writeBack(this, transaction);
    }

    @SuppressWarnings("ReferenceEquality") // It is replaced whenever it changes, and comparing it is slower.
    private static boolean isSame(SettingsHistory one, SettingsHistory other) {
        return one == other;
    }

    private void flush(Writing transaction) {
        transaction.append(state.id, List.copyOf(pending));
        pending.clear();
    }
}
