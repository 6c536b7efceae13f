package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.Periods;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Memory;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.Writing;
import java.sql.Connection;
import java.util.Optional;
import java.util.concurrent.atomic.AtomicBoolean;
import java.util.function.Function;
import org.jspecify.annotations.Nullable;

/** The one transaction that every write is. */
record CounterTransaction(BookAccess access) {
    /**
     * What was stored.
     *
     * @param decided false if the counter was put on hold instead, which must be committed before the calls are refused
     * @param keep adds it to this computer's copy
     */
    private record Outcome(Draft draft, boolean decided, Runnable keep) {}

    /** Runs it, commits, keeps a copy, and only then answers the calls. Tells whether it did, or they must be sent again. */
    boolean commit(CallGroup calls, Witness.@Nullable Compared fresh) {
        AtomicBoolean onlyCommitLeft = new AtomicBoolean();
        Outcome outcome;
        try {
            outcome = access.store.write(calls.waitLimit(), writing -> {
                Outcome done = runUnlessEdited(writing, calls, row -> access.witness.watch(writing, row, fresh));
                onlyCommitLeft.set(true);
                return done;
            });
        } catch (OutOfMemoryError e) {
            throw onlyCommitLeft.get()
                    ? new StoreFailure(StoreFailure.Kind.COMMIT_UNKNOWN, Message.outOfMemory(), e)
                    : Memory.nothingTaken(e);
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NO_SUCH_COUNTER || !calls.followRename()) {
                throw refusal;
            }
            return false;
        }
        outcome.keep.run();
        calls.answer();
        return outcome.decided;
    }

    /** Runs it inside the caller's transaction, which it never commits. */
    void join(Connection connection, CallGroup calls) {
        access.store
                .join(connection, access.options.waitLimit(), writing -> {
                    Outcome outcome = runUnlessEdited(writing, calls, row -> access.witness.watchJoined(writing, row));
                    if (!outcome.decided) {
                        // Nothing can be committed on the side here, so the hold is only told.
                        Preconditions.requireRunning(outcome.draft);
                    }
                    return outcome;
                })
                .keep
                .run();
        calls.answer();
    }

    private Outcome runUnlessEdited(
            Writing transaction, CallGroup calls, Function<Optional<CounterRow>, Witness.Watch> witness) {
        try {
            return run(transaction, calls, witness);
        } catch (Periods.Altered e) {
            throw Preconditions.editedOutside(calls.name());
        }
    }

    private Outcome run(Writing transaction, CallGroup calls, Function<Optional<CounterRow>, Witness.Watch> witness) {
        // UPDATE first: the row lock makes every read below safe at any isolation level.
        Optional<CounterRow> row = transaction.lock(BookAccess.nameKey(calls.name()));
        Witness.Watch watch = witness.apply(row);
        Draft draft = calls.open(transaction, row);
        draft.doubt = watch.doubt();
        boolean decided = !calls.takesValues() || LinkedRow.followOrHold(draft);
        if (decided) {
            calls.decide(draft);
        }
        if (draft.needsNewestFormat()) {
            access.upgrade.requireDone(draft);
        }
        draft.save();
        return new Outcome(draft, decided, () -> watch.keep().accept(draft));
    }
}
