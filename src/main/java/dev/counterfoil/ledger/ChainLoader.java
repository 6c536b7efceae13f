package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Posting;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.store.Writing;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stores the chains of a copy as they stream in, and makes each counter from the sum of its chain. */
public final class ChainLoader implements BookSink {
    /** But for a move, each chain ends in an entry that records the restore and stops the counter. */
    enum Purpose {
        MOVE,
        RESTORE,
        TRIAL
    }

    private record Incoming(String name, long head, String hash, ChainAudit audit) {}

    private final BookAccess access;
    private final Purpose purpose;
    private final List<Verification> done = new ArrayList<>();
    private final List<StoredEntry> pending = new ArrayList<>();
    private @Nullable Incoming incoming;

    ChainLoader(BookAccess access, Purpose purpose) {
        this.access = access;
        this.purpose = purpose;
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
            if (purpose != Purpose.MOVE) {
                Entry restore = new NewEntry(EntryKind.RESTORE)
                        .with(Detail.LAST, state.latest)
                        .with(Detail.TRIAL, purpose == Purpose.TRIAL)
                        .entry(
                                state,
                                access.options.actor(),
                                transaction.login(),
                                Draft.now(transaction, access.options),
                                null);
                Posting.post(state, restore);
                transaction.append(state.id, List.of(new StoredEntry(restore, 0, true)));
            }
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
