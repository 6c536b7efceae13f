package dev.counterfoil.ledger.commit;

import static dev.counterfoil.model.UnavailableException.Reason.UNREACHABLE;

import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.Periods;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.StoredCounter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.Writing;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Supplier;

/** The ledger's way to its store for all but a counter's writes: reads, previews, and steps on the book's row. */
public final class BookAccess {
    public final Store store;
    public final Options options;
    public final Keeper keeper = new Keeper(this);
    public final Witness witness = new Witness(this, keeper);
    public final Upgrade upgrade = new Upgrade(this);
    private volatile boolean everConnected;

    public BookAccess(Store store, Options options) {
        this.store = store;
        this.options = options;
    }

    Retry retry(Retry.Work work, String key) {
        return new Retry(work, options.waitLimit(), () -> everConnected, key);
    }

    /** A database that has answered once is waited for; one that never has is more likely mistyped. */
    void connected() {
        everConnected = true;
    }

    public String location() {
        return ask(Store::location);
    }

    /** Runs a transaction that is not a counter's, and that does no harm when run twice. */
    public <T> T repeatable(Function<Writing, T> work) {
        Retry retry = retry(Retry.Work.WRITE, "");
        try {
            return retry.run(() -> Optional.of(store.write(retry.remaining(), work)));
        } catch (OutcomeUnknownException e) {
            throw UNREACHABLE.because(Message.of("request.step-unconfirmed"), e);
        }
    }

    /** Runs one short read, again if the database was busy or a pooled connection had gone stale. */
    public <T> T read(Function<Reading, T> work) {
        T result = retry(Retry.Work.READ, "").run(() -> {
            try {
                return Optional.of(store.read(work));
            } catch (Witness.Uncompared e) {
                witness.compare();
                return Optional.empty();
            }
        });
        connected();
        return result;
    }

    /** Returns what a rule would answer, or refuses as it would. */
    public <T> T preview(String name, Rule<T> rule) {
        return read(reading -> consistently(
                reading.findCounter(nameKey(name))
                        .map(row -> draft(reading, row))
                        .or(() -> rule.findNewCounter(name).map(settings -> {
                            Draft draft = Draft.fresh(reading, null, settings, options);
                            rule.create(draft);
                            return draft;
                        }))
                        .orElseThrow(() -> Preconditions.noSuchCounter(reading, name)),
                rule::decide));
    }

    /** Looks at a counter without a lock, with a row, periods and spans that fit each other. */
    public <T> T inspect(String name, Function<Draft, T> look) {
        return inspect(name, reading -> reading.findCounter(nameKey(name)), look);
    }

    /** As above, for a counter that is not looked up by its name. */
    public <T> T inspect(String name, Function<Reading, Optional<CounterRow>> counter, Function<Draft, T> look) {
        return read(reading -> {
            CounterRow row = counter.apply(reading).orElseThrow(() -> Preconditions.noSuchCounter(reading, name));
            return consistently(draft(reading, row), look);
        });
    }

    /** Begins the preview of a row. Every read goes through here, so that this computer keeps what it has seen. */
    public Draft draft(Reading reading, CounterRow row) {
        Draft draft = Draft.of(reading, null, row, options);
        draft.doubt = witness.read(reading, row, Long.MAX_VALUE);
        return draft;
    }

    /** Runs a rule on a preview, and fails as busy if a writer changed the counter's periods or spans meanwhile. */
    private static <T> T consistently(Draft draft, Function<Draft, T> rule) {
        Periods periods = draft.state.periods;
        T result;
        try {
            result = rule.apply(draft);
        } catch (Periods.Altered | RefusedException e) {
            requireUnchanged(draft, periods.hasFetched());
            throw e instanceof RefusedException refusal ? refusal : Preconditions.editedOutside(draft.state.name());
        }
        requireUnchanged(draft, periods.hasFetched());
        return result;
    }

    public static void requireUnchanged(Draft draft, boolean fetched) {
        CounterRow row = draft.findRow().orElse(null);
        if (fetched
                && row != null
                && draft.store
                        .findCounter(row.nameKey())
                        .filter(now -> StoredCounter.revision(now) == StoredCounter.revision(row))
                        .isEmpty()) {
            throw new StoreFailure(StoreFailure.Kind.BUSY, Message.of("request.busy"), null);
        }
    }

    /** Runs a write, and if it ends as busy through no one else's doing, says whose it was. On the caller's thread. */
    <T> T explainingBusy(String name, Supplier<T> write) {
        try {
            return write.get();
        } catch (UnavailableException failure) {
            throw failure.reason() != UnavailableException.Reason.BUSY
                    ? failure
                    : store.findOwnLock(nameKey(name))
                            .map(why ->
                                    new UnavailableException(failure.reason(), why.nothingTaken(), failure.getCause()))
                            .orElse(failure);
        }
    }

    /** Runs a call on the store once, with its failures in the API's terms. */
    public <T> T ask(Function<Store, T> call) {
        try {
            return call.apply(store);
        } catch (StoreFailure failure) {
            throw Retry.translated(failure);
        }
    }

    /** Checks a name as its settings would, and returns the form in which it is stored. */
    public static String nameKey(String name) {
        return Texts.fold(Texts.name(name));
    }

    public void tell(Consumer<Store> call) {
        ask(each -> {
            call.accept(each);
            return true;
        });
    }
}
