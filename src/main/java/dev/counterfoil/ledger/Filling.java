package dev.counterfoil.ledger;

import dev.counterfoil.model.BookSink;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Verification;
import dev.counterfoil.store.Writing;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores the chains of a copy as they stream in, and makes each counter from the replay of its chain. */
final class Filling implements BookSink {
    private record Incoming(String name, long head, String hash, Replay replay) {}

    private final Transactions transactions;
    private final boolean hold;
    private final List<Verification> done = new ArrayList<>();
    private final List<StoredEntry> pending = new ArrayList<>();
    private @Nullable Incoming incoming;

    /** With {@code hold}, each chain ends in an entry that records the restore and stops the counter. */
    Filling(Transactions transactions, boolean hold) {
        this.transactions = transactions;
        this.hold = hold;
    }

    @Override
    public void counter(long id, String name, String settings, long entries, String hash) {
        endCounter();
        incoming = new Incoming(name, entries, hash, new Replay(id, Terms.parse(settings)));
    }

    @Override
    public void entry(StoredEntry entry) {
        if (incoming == null) {
            throw new InvalidInputException("The copy has an entry that belongs to no counter.");
        }
        incoming.replay.accept(entry);
        pending.add(entry);
        if (pending.size() == Lookups.WINDOW) {
            store(incoming.replay.state, transaction -> {});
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
        Verification chain = incoming.replay.conclude(incoming.name, incoming.head, incoming.hash);
        chain.findings().stream()
                .filter(finding -> !finding.acknowledged())
                .findFirst()
                .ifPresent(finding -> {
                    throw new InvalidInputException(
                            "The history of " + chain.counter() + " does not verify: " + finding.message());
                });
        CounterState state = incoming.replay.state;
        store(state, transaction -> {
            if (hold) {
                Entry restore = new Note(EntryKind.RESTORE)
                        .detail(new Fields().put("last", state.latest))
                        .entry(
                                state,
                                transactions.options.actor(),
                                transaction.login(),
                                Draft.now(transaction, transactions.options),
                                null);
                Posting.post(state, restore);
                transaction.append(state.id, List.of(new StoredEntry(restore, 0, true)));
            }
            state.periods.save(transaction);
            transaction.insert(state.row(state.terms.text()));
        });
        done.add(chain);
        incoming = null;
    }

    private void store(CounterState state, Consumer<Writing> more) {
        transactions.store.write(transactions.options.waitLimit(), transaction -> {
            if (!pending.isEmpty()) {
                transaction.append(state.id, List.copyOf(pending));
            }
            more.accept(transaction);
            return true;
        });
        pending.clear();
    }
}
