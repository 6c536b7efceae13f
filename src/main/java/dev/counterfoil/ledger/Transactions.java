package dev.counterfoil.ledger;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RestartTransactionException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.Writing;
import java.nio.file.Path;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.Function;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** The one transaction that every write is, and the reads that take no lock. */
final class Transactions {
    /** What to do about a counter that is not there. */
    interface Opening {
        /** Returns the draft of a new counter, or nothing to refuse. */
        Optional<Draft> begin(Reading store, @Nullable Writing transaction);
    }

    static final Opening EXISTING = (store, transaction) -> Optional.empty();

    /** Unless the counter was {@code compared} with this computer's record and found in step, the record must stay. */
    private record Outcome<T>(Draft draft, @Nullable Seen seen, boolean compared, Optional<T> answer) {}

    final Store store;
    final Options options;
    final Witness witness;

    private volatile boolean everConnected;

    Transactions(Store store, Options options) {
        this.store = store;
        this.options = options;
        Path folder = options.lastSeenFolder();
        this.witness = new Witness(folder == null ? null : new LastSeenFolder(folder, store.location()));
    }

    /** Makes one attempt in a transaction of its own. Nothing is returned if it wrote a hold and must be run again. */
    <T> Optional<T> attempt(String name, Duration wait, Opening opening, boolean careful, Function<Draft, T> rule) {
        Outcome<T> outcome = store.write(wait, transaction -> decide(transaction, name, opening, careful, true, rule));
        if (outcome.answer.isPresent() && outcome.compared) {
            witness.remember(outcome.draft, outcome.seen);
        }
        return outcome.answer;
    }

    private <T> Outcome<T> decide(
            Writing transaction, String name, Opening opening, boolean careful, boolean own, Function<Draft, T> rule) {
        // UPDATE first: the row lock makes every read below safe at any isolation level.
        Optional<CounterRow> row = transaction.lock(nameKey(name));
        everConnected = true;
        Draft draft = open(transaction, transaction, name, row, opening);
        draft.careful = careful;
        if (careful
                && !draft.isNew()
                && transaction.entriesOutside(draft.state.id, draft.state.head, 1_000).stream()
                        .anyMatch(stray -> stray.entry().position() > 0)) {
            draft.state.sealed = false;
        }
        Seen seen = witness.find(transaction, draft.state.id, name).orElse(null);
        boolean compared = seen == null || draft.state.sealed;
        Optional<T> answer;
        try {
            if (seen != null && !draft.isNew() && draft.state.sealed) {
                if (draft.state.retired) {
                    compared = witness.missing(draft, seen).isEmpty();
                } else {
                    witness.guard(draft, seen);
                }
            }
            if (seen != null && draft.isNew()) {
                // A counter that this computer knows is being made afresh: store it, so that it can be put on hold.
                if (draft.state.head == 0) {
                    T unused = rule.apply(draft);
                }
                throw new Interim(Witness.vanishedMessage(seen));
            }
            answer = Optional.of(rule.apply(draft));
        } catch (Interim interim) {
            if (!own) {
                throw new RefusedException(RefusedException.Reason.ON_HOLD, Objects.toString(interim.getMessage()));
            }
            answer = Optional.empty();
        } catch (Periods.Altered e) {
            throw Refusals.moved(name);
        }
        draft.save();
        return new Outcome<>(draft, seen, compared, answer);
    }

    private Draft open(
            Reading reading, @Nullable Writing transaction, String name, Optional<CounterRow> row, Opening opening) {
        return row.map(found -> Draft.of(reading, transaction, found, options))
                .or(() -> opening.begin(reading, transaction))
                .orElseThrow(() -> missing(reading, name));
    }

    RefusedException missing(Reading reading, String name) {
        return witness.findVanished(reading, name)
                .map(seen -> new RefusedException(RefusedException.Reason.ON_HOLD, Witness.vanishedMessage(seen)))
                .orElseGet(() -> Refusals.noSuchCounter(name));
    }

    /** Runs a request until it is done or refused. If its key is in the history, {@code replay} answers instead of {@code rule}. */
    <T> T write(
            String name,
            @Nullable String key,
            Opening opening,
            Function<Draft, T> rule,
            BiFunction<Draft, Entry, T> replay) {
        Patience patience = new Patience(options.waitLimit(), key);
        return persist(
                patience,
                () -> attempt(
                        name,
                        patience.remaining(),
                        opening,
                        patience.metDuplicate(),
                        draft -> keyed(
                                draft, patience.mustLookUpKey() ? patience.key : null, patience.key, rule, replay)));
    }

    /** Runs a transaction that is not a counter's, and that does no harm when run twice. */
    <T> T repeatable(Function<Writing, T> work) {
        Patience patience = new Patience(options.waitLimit(), null);
        try {
            return persist(patience, () -> Optional.of(store.write(patience.remaining(), work)));
        } catch (OutcomeUnknownException e) {
            throw new UnavailableException(
                    UnavailableException.Reason.UNREACHABLE,
                    "The database did not confirm a step. Run this again to finish it.",
                    e);
        }
    }

    private <T> T persist(Patience patience, Supplier<Optional<T>> attempt) {
        while (true) {
            if (Thread.currentThread().isInterrupted()) {
                throw patience.giveUp(true, null);
            }
            try {
                Optional<T> answer = attempt.get();
                if (answer.isPresent()) {
                    return answer.get();
                }
                patience.again();
            } catch (RuntimeException failure) {
                Optional<RuntimeException> verdict = findVerdict(patience, failure);
                if (verdict.isPresent()) {
                    throw verdict.get();
                }
                patience.pause();
            }
        }
    }

    Optional<RuntimeException> findVerdict(Patience patience, RuntimeException failure) {
        return patience.findVerdict(failure, everConnected);
    }

    /** Runs a request in the caller's transaction, which it never commits or retries. */
    <T> T join(
            Connection connection,
            String name,
            @Nullable String key,
            Opening opening,
            Function<Draft, T> rule,
            BiFunction<Draft, Entry, T> replay) {
        for (boolean careful = false; ; careful = true) {
            boolean second = careful;
            try {
                return store.join(
                                connection,
                                options.waitLimit(),
                                transaction -> decide(
                                        transaction,
                                        name,
                                        opening,
                                        second,
                                        false,
                                        draft -> keyed(draft, key, key, rule, replay)))
                        .answer
                        .orElseThrow();
            } catch (StoreFailure failure) {
                if (failure.kind() == StoreFailure.Kind.BUSY) {
                    throw Patience.busy(failure);
                }
                // Losing a race for a counter's first use is no failure: the counter is there now, to be locked.
                if (failure.kind() != StoreFailure.Kind.DUPLICATE || careful) {
                    throw new RestartTransactionException(failure);
                }
            }
        }
    }

    private static <T> T keyed(
            Draft draft,
            @Nullable String lookUp,
            @Nullable String key,
            Function<Draft, T> rule,
            BiFunction<Draft, Entry, T> replay) {
        Entry earlier = lookUp == null || draft.isNew()
                ? null
                : new Lookups(draft).keyed(List.of(lookUp)).get(lookUp);
        if (earlier != null) {
            return replay.apply(draft, earlier);
        }
        draft.keyNext(key);
        return rule.apply(draft);
    }

    /** Runs one short read, again if the database was busy or a pooled connection had gone stale. */
    <T> T read(Function<Reading, T> work) {
        Patience patience = new Patience(options.waitLimit(), "");
        for (boolean first = true; ; first = false) {
            try {
                T result = store.read(work);
                everConnected = true;
                return result;
            } catch (StoreFailure failure) {
                if (patience.findVerdict(failure, everConnected && first).isPresent()
                        || Thread.currentThread().isInterrupted()) {
                    throw Patience.translated(failure);
                }
                patience.pause();
            }
        }
    }

    /** Runs a rule without a lock, on a counter whose row, periods and spans fit each other. */
    <T> T preview(String name, Opening opening, Function<Draft, T> rule) {
        return preview(name, reading -> reading.findCounter(nameKey(name)), opening, rule);
    }

    /** As above, for a counter that is not looked up by its name. */
    <T> T preview(String name, Function<Reading, Optional<CounterRow>> row, Opening opening, Function<Draft, T> rule) {
        return read(reading -> consistently(open(reading, null, name, row.apply(reading), opening), rule));
    }

    /** Runs a rule on a preview, and fails as busy if a writer changed the counter's periods or spans meanwhile. */
    static <T> T consistently(Draft draft, Function<Draft, T> rule) {
        Periods periods = draft.state.periods;
        T result;
        try {
            result = rule.apply(draft);
        } catch (Periods.Altered | RefusedException e) {
            requireUnchanged(draft, periods.hasFetched());
            throw e instanceof RefusedException refusal ? refusal : Refusals.moved(draft.state.name());
        }
        requireUnchanged(draft, periods.hasFetched());
        return result;
    }

    static void requireUnchanged(Draft draft, boolean fetched) {
        CounterRow row = draft.findRow().orElse(null);
        if (fetched
                && row != null
                && draft.store
                        .findCounter(row.nameKey())
                        .filter(now -> Snapshot.revision(now) == Snapshot.revision(row))
                        .isEmpty()) {
            throw new StoreFailure(StoreFailure.Kind.BUSY, "The counter changed while it was read.", null);
        }
    }

    /** Runs a call on the store once, with its failures in the API's terms. */
    <T> T ask(Function<Store, T> call) {
        try {
            return call.apply(store);
        } catch (StoreFailure failure) {
            throw Patience.translated(failure);
        }
    }

    /** Checks a name as its settings would, and returns the form in which it is stored. */
    static String nameKey(String name) {
        return Texts.fold(Texts.name(name));
    }
}
