package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.ledger.state.Stop;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.store.Writing;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import org.jspecify.annotations.Nullable;

/** Stores the chains of a copy as they stream in, and makes each counter from the sum of its chain. */
public final class ChainLoader implements BookSink {

    private record Incoming(String name, long head, String hash, ChainAudit audit) {}

    private final BookAccess access;
    private final LongFunction<@Nullable Stop> stops;
    private final List<Verification> done = new ArrayList<>();
    private final List<StoredEntry> pending = new ArrayList<>();
    private @Nullable Incoming incoming;

    private @Nullable String book;

    /** {@code stops} gives the stop with which a counter arrives, by its id. */
    ChainLoader(BookAccess access, LongFunction<@Nullable Stop> stops) {
        this.access = access;
        this.stops = stops;
    }

    @Override
    public void book(String id) {
        book = id;
    }

    /** Returns the book's permanent id, if the source has given one. */
    Optional<String> findBook() {
        return Optional.ofNullable(book).flatMap(BookId::find);
    }

    @Override
    public void counter(long id, String name, String settings, long entries, String hash) {
        endCounter();
        incoming = new Incoming(name, entries, hash, new ChainAudit(id, SettingsHistory.parse(settings)));
    }

    @Override
    public void entry(StoredEntry entry) {
        if (incoming == null) {
            throw InvalidInputException.because("book.copy-stray-entry");
        }
        incoming.audit.accept(entry);
        pending.add(entry);
        if (pending.size() == Page.WIDTH) {
            store(incoming.audit.state, transaction -> {});
        }
    }

    List<Verification> finish() {
        endCounter();
        return done;
    }

    private void endCounter() {
        if (incoming == null) {
            return;
        }
        Verification chain = incoming.audit.conclude(incoming.name, incoming.head, incoming.hash);
        chain.findings().stream()
                .filter(finding -> !finding.acknowledged())
                .findFirst()
                .ifPresent(finding -> {
                    throw InvalidInputException.because("book.copy-unverified", chain.counter(), finding.description());
                });
        CounterState state = incoming.audit.state;
        store(state, transaction -> {
            state.stop = stops.apply(state.id);
            state.origin = transaction.origin();
            state.periods.save(transaction);
            transaction.insert(state.row(state.history.text()));
        });
        done.add(chain);
        incoming = null;
    }

    private void store(CounterState state, Consumer<Writing> more) {
        access.store.write(access.options.waitLimit(), transaction -> {
            if (!pending.isEmpty()) {
                transaction.append(state.id, List.copyOf(pending));
            }
            more.accept(transaction);
            return true;
        });
        pending.clear();
    }
}
