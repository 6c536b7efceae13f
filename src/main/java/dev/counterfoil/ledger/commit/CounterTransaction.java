package dev.counterfoil.ledger.commit;

import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;

import dev.counterfoil.ledger.guard.Verdict;
import dev.counterfoil.ledger.state.Draft;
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

/** The one transaction that every write is. */
record CounterTransaction(BookAccess access) {
    /** What was stored; the calls were decided only if the verdict is to go on. */
    record Outcome(Draft draft, Verdict verdict) {}

    /** Runs it, commits, and only then answers the calls. Returns the guard's verdict, or nothing if the counter was renamed. */
    Optional<Verdict> commit(CallGroup calls) {
        AtomicBoolean onlyCommitLeft = new AtomicBoolean();
        Verdict verdict;
        try {
            verdict = access.store.write(calls.waitLimit(), writing -> {
                Outcome outcome = runUnlessEdited(writing, calls);
                onlyCommitLeft.set(true);
                return outcome.verdict();
            });
        } catch (OutOfMemoryError e) {
            throw onlyCommitLeft.get()
                    ? new StoreFailure(StoreFailure.Kind.COMMIT_UNKNOWN, Message.outOfMemory(), e)
                    : Memory.nothingTaken(e);
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NO_SUCH_COUNTER || !calls.followRename()) {
                throw refusal;
            }
            return Optional.empty();
        }
        if (verdict instanceof Verdict.GoOn goOn) {
            goOn.remember().run();
            calls.answer();
        }
        return Optional.of(verdict);
    }

    /** Runs it inside the caller's transaction, which it never commits. */
    void join(Connection connection, CallGroup calls) {
        access.store.join(connection, access.options.waitLimit(), writing -> {
            Outcome outcome = runUnlessEdited(writing, calls);
            if (outcome.verdict() instanceof Verdict.Hold) {
                // Nothing can be committed on the side here, so the hold is only told.
                throw ON_HOLD.because(Preconditions.holdMessage(outcome.draft().state));
            }
            return outcome;
        });
        calls.answer();
    }

    private Outcome runUnlessEdited(Writing transaction, CallGroup calls) {
        try {
            return run(transaction, calls);
        } catch (Periods.Altered e) {
            throw Preconditions.editedOutside(calls.name());
        }
    }

    private Outcome run(Writing transaction, CallGroup calls) {
        // UPDATE first: the row lock makes every read below safe at any isolation level.
        Optional<CounterRow> row = transaction.lock(BookAccess.nameKey(calls.name()));
        Draft draft = calls.open(transaction, row);
        Verdict verdict = access.guard.judge(draft, calls.takesValues());
        if (verdict instanceof Verdict.Hold hold) {
            draft.append(hold.entry());
        } else {
            calls.decide(draft);
        }
        if (draft.needsNewestFormat()) {
            access.upgrade.requireDone(draft);
        }
        draft.save();
        return new Outcome(draft, verdict);
    }
}
