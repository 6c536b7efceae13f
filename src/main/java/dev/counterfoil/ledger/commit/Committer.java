package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.guard.Verdict;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.period.Periods;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.Memory;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.Writing;
import java.sql.Connection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** Takes calls through the transaction until each is answered, which happens only once its commit is on disk. */
public final class Committer {
    private final BookAccess access;
    private final Transaction transaction;
    private final BookHolds holds;
    private volatile BooleanSupplier upgrade = () -> false;

    public Committer(BookAccess access, Transaction transaction) {
        this.access = access;
        this.transaction = transaction;
        this.holds = new BookHolds(access, this);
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

    /** Puts the book on hold for everyone if it is behind what this computer has seen. */
    public void holdIfBehind() {
        access.tell(store -> holds.inspect(row -> true));
    }

    /** Runs a write that is part of putting the book on hold, and so does not look at the book again. */
    <T> void upkeep(String name, Rule<T> rule) {
        Call<T> call = new Call<>(name, rule, Envelope.NONE, Retry.Work.WRITE, access);
        call.retry.run(() -> commit(List.of(call), () -> {}, null).filter(Verdict.GoOn.class::isInstance));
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
        String nameKey = BookAccess.nameKey(first.name);
        // After a lost answer the key comes first: a refusal about another counter would pass for its settlement.
        Message doubt = calls.stream().allMatch(call -> call.retry.isUnsure())
                ? null
                : holds.beforeWrite(nameKey).orElse(null);
        Verdict verdict = commit(calls, takeLatecomers, doubt).orElse(null);
        if (verdict instanceof Verdict.Hold) {
            holds.holdWhereDue();
        } else {
            holds.afterWrite(nameKey, first.rule.takesValues() && doubt == null);
        }
        return verdict instanceof Verdict.GoOn;
    }

    /** Returns the guard's verdict, or nothing if the counter was renamed. */
    private Optional<Verdict> commit(List<Call<?>> calls, Runnable takeLatecomers, @Nullable Message doubt) {
        Call<?> first = calls.get(0);
        CallGroup group = new CallGroup(calls, takeLatecomers, access, false);
        group.bookDoubt = doubt;
        Transaction.Outcome outcome;
        try {
            outcome = access.store.write(group.waitLimit(), writing -> {
                Transaction.Outcome decided = decide(writing, group, first.name);
                group.mayCommit = true;
                return decided;
            });
        } catch (OutOfMemoryError e) {
            throw group.mayCommit
                    ? new StoreFailure(StoreFailure.Kind.COMMIT_UNKNOWN, Message.outOfMemory(), e)
                    : Memory.nothingTaken(e);
        } catch (RefusedException refusal) {
            if (refusal.reason() != RefusedException.Reason.NO_SUCH_COUNTER
                    || calls.size() > 1
                    || !first.mayBeInHistory()) {
                throw refusal;
            }
            first.name = access.read(store -> first.key.findRenamed(store, first.name))
                    .orElseThrow(() -> refusal);
            first.alone = true;
            return Optional.empty();
        }
        if (outcome.verdict() instanceof Verdict.GoOn goOn) {
            goOn.remember().run();
            group.answer();
        }
        return Optional.of(outcome.verdict());
    }

    private Transaction.Outcome decide(Writing writing, CallGroup group, String name) {
        try {
            return transaction.run(writing, group);
        } catch (Periods.Altered e) {
            throw Preconditions.editedOutside(name);
        }
    }
}
