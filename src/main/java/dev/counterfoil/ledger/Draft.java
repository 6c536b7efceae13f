package dev.counterfoil.ledger;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Writing;
import java.time.Clock;
import java.time.Instant;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * One counter within one transaction: what the rules read, and where they append. Without a transaction it is a preview,
 * whose entries move its state and go nowhere.
 */
final class Draft {
    private static final int FLUSH_AT = 5_000;

    final Reading store;
    CounterState state;

    /** Set after a unique constraint failed: look up what is otherwise left to the constraint, to name the cause. */
    boolean careful;

    private final @Nullable Writing transaction;
    private final @Nullable CounterRow row;
    private final Options options;
    private final Terms storedTerms;
    private final List<StoredEntry> pending = new ArrayList<>();
    private @Nullable Instant now;
    private @Nullable String key;
    private boolean written;
    private boolean rebuilt;
    private boolean bookLocked;

    /** The linked row as read in this transaction, once a rule has needed it. */
    @Nullable
    LinkedValue linked;

    /** Once an edited row has been rebuilt: the highest values that it knew of and the history has lost, by period. */
    Map<String, Seen.Mark> cutOff = Map.of();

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
        this.storedTerms = state.terms;
    }

    static Draft of(Reading store, @Nullable Writing transaction, CounterRow row, Options options) {
        return new Draft(store, transaction, row, CounterState.read(row, store), options);
    }

    /** Begins a counter that is not stored yet. */
    static Draft fresh(Reading store, @Nullable Writing transaction, Settings settings, Options options) {
        return new Draft(store, transaction, null, new CounterState(Keys.newCounterId(), Terms.of(settings)), options);
    }

    Settings settings() {
        return state.settings();
    }

    /** Returns the row as it was read, unless the counter is new. */
    Optional<CounterRow> findRow() {
        return Optional.ofNullable(row);
    }

    boolean isNew() {
        return row == null;
    }

    boolean isPreview() {
        return transaction == null;
    }

    static Instant now(Reading store, Options options) {
        Clock clock = options.clock();
        return (clock != null ? clock.instant() : store.now()).truncatedTo(ChronoUnit.MILLIS);
    }

    Instant now() {
        if (now == null) {
            now = now(store, options);
        }
        return now;
    }

    Draft at(Instant now) {
        this.now = now;
        return this;
    }

    LocalDate today() {
        return LocalDate.ofInstant(now(), settings().zone());
    }

    /** Has the next entry that a request writes carry its key. */
    void keyNext(@Nullable String key) {
        this.key = key;
    }

    Entry append(Note note) {
        boolean requested = note.kind != EntryKind.ELSEWHERE && note.kind != EntryKind.HOLD;
        Entry entry =
                note.entry(state, options.actor(), isPreview() ? null : store.login(), now(), requested ? key : null);
        key = requested ? null : key;
        if (!Posting.post(state, entry)) {
            throw new IllegalStateException("A rule wrote an entry that does not fit its counter: " + entry);
        }
        if (transaction != null) {
            written = true;
            pending.add(new StoredEntry(entry, 0, Replay.needsApproval(entry)));
            if (pending.size() == FLUSH_AT) {
                flush(transaction);
            }
        }
        return entry;
    }

    /** Marks entries as withdrawn by the entry that will be appended next. */
    void withdraw(List<Entry> entries) {
        if (transaction != null && !entries.isEmpty()) {
            transaction.withdraw(state.id, entries, state.head + 1);
        }
    }

    /** Returns the other counters, which cannot change their names, patterns or links until this transaction ends. */
    List<Terms> others() {
        if (transaction != null && !bookLocked) {
            SetUp.requireLive(transaction.lockBook());
            bookLocked = true;
        }
        return store.counters().stream()
                .filter(other -> other.id() != state.id)
                .map(other -> Terms.parse(other.settings()))
                .toList();
    }

    LinkedValue readLinked(Link link) {
        return transaction == null ? store.linked(link) : transaction.lockLinked(link);
    }

    /** Goes on from a state that was rebuilt from the history, in place of all that is stored. */
    void replaceState(CounterState replayed) {
        state = replayed;
        rebuilt = true;
    }

    /** Stores the entries and the state they lead to. */
    void save() {
        if (transaction == null || !written) {
            return;
        }
        if (rebuilt) {
            transaction.replacePeriods(state.id, store.periods(state.id), List.of());
            transaction.replaceSpans(state.id, store.spans(state.id), List.of());
        }
        if (state.periods.save(transaction) || rebuilt) {
            state.revision = state.head;
        }
        if (row == null) {
            // Before the entries, so that racing first uses queue on the name.
            transaction.insert(state.row(state.terms.text()));
            flush(transaction);
        } else {
            boolean sameTerms = !rebuilt && isSame(state.terms, storedTerms);
            transaction.appendAndSave(
                    List.copyOf(pending), state.row(sameTerms ? row.settings() : state.terms.text()), !sameTerms);
        }
        Linking.writeBack(this, transaction);
    }

    @SuppressWarnings("ReferenceEquality") // Terms are replaced whenever they change, and comparing them is slower.
    private static boolean isSame(Terms one, Terms other) {
        return one == other;
    }

    private void flush(Writing transaction) {
        if (!pending.isEmpty()) {
            transaction.append(state.id, List.copyOf(pending));
            pending.clear();
        }
    }
}
