package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.guard.Verdict;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.rules.UpkeepRule;
import dev.counterfoil.ledger.state.Periods;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Writing;
import java.sql.Connection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;

/** Takes calls through the transaction until each is answered, which happens only once its commit is on disk. */
public final class Committer {
    private final BookAccess access;
    private final Transaction transaction;
    private volatile BooleanSupplier upgrade = () -> false;

    public Committer(BookAccess access, Transaction transaction) {
        this.access = access;
        this.transaction = transaction;
    }

    /** Sets what is tried when a write needs version 2; it tells whether the book has that version now. */
    public void onUpgradeNeeded(BooleanSupplier upgrade) {
        this.upgrade = upgrade;
    }

    /** Runs a request in transactions of its own, on the caller's thread. */
    public <T> T write(String name, Rule<T> rule, Envelope envelope) {
        try {
            return run(new Call<>(name, rule, envelope, Retry.Work.WRITE, access));
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NEEDS_UPGRADE || !upgrade.getAsBoolean()) {
                throw refusal;
            }
            return run(new Call<>(name, rule, envelope, Retry.Work.WRITE, access));
        }
    }

    private <T> T run(Call<T> call) {
        return run(call, () -> attempt(List.of(call), () -> {}) ? Optional.of(call.answer.join()) : Optional.empty());
    }

    private <T> T run(Call<T> call, Supplier<Optional<T>> attempt) {
        return access.explainingBusy(call.name, () -> call.retry.run(attempt));
    }

    /** Runs a request in the caller's transaction, which it never commits or retries. */
    public <T> T join(Connection connection, String name, Rule<T> rule, Envelope envelope) {
        Call<T> call = new Call<>(name, rule, envelope, Retry.Work.JOINED, access);
        return run(call, () -> {
            CallGroup group = new CallGroup(List.of(call), () -> {}, access, true);
            access.store.join(connection, access.options.waitLimit(), writing -> {
                Transaction.Outcome outcome = decide(writing, group, name);
                if (outcome.verdict() instanceof Verdict.Hold) {
                    // Nothing can be committed on the side here, so the hold is only told.
                    throw new RefusedException(
                            RefusedException.Reason.ON_HOLD, Preconditions.holdMessage(outcome.draft().state));
                }
                return outcome;
            });
            group.answer();
            return Optional.of(call.answer.join());
        });
    }

    /** Runs one transaction, and tells whether it answered the calls. If not, they are to be sent through again. */
    boolean attempt(List<Call<?>> calls, Runnable takeLatecomers) {
        Call<?> first = calls.get(0);
        CallGroup group = new CallGroup(calls, takeLatecomers, access, false);
        Transaction.Outcome outcome;
        try {
            outcome = access.store.write(group.waitLimit(), writing -> decide(writing, group, first.name));
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NO_SUCH_COUNTER
                    || calls.size() > 1
                    || !first.mayBeInHistory()) {
                throw refusal;
            }
            first.name = access.read(store -> first.key.findRenamed(store, first.name))
                    .orElseThrow(() -> refusal);
            first.alone = true;
            return false;
        }
        if (!(outcome.verdict() instanceof Verdict.GoOn goOn)) {
            return false;
        }
        if (goOn.compared()) {
            access.guard.remember(outcome.draft(), goOn.record());
        } else if (outcome.draft().isNew()) {
            // A counter that this computer knew was made afresh. Now that it is stored, it can be put on hold.
            try {
                write(first.name, UpkeepRule.INSPECT, Envelope.NONE);
            } catch (CounterfoilException e) {
                // The commit stands and its caller must hear of it; the next write puts the counter on hold.
            }
        }
        group.answer();
        return true;
    }

    private Transaction.Outcome decide(Writing writing, CallGroup group, String name) {
        try {
            return transaction.run(writing, group);
        } catch (Periods.Altered e) {
            throw Preconditions.editedOutside(name);
        }
    }
}
