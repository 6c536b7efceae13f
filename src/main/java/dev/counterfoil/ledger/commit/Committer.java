package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.guard.Verdict;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.model.Message;
import java.sql.Connection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Takes calls through the transaction until each is answered, which happens only once its commit is on disk. */
public final class Committer {
    private final BookAccess access;
    private final CounterTransaction transaction;
    private final BookHolds holds;

    public Committer(BookAccess access) {
        this.access = access;
        this.transaction = new CounterTransaction(access);
        this.holds = new BookHolds(access);
    }

    /** Runs a request in transactions of its own, on the caller's thread. */
    public <T> T write(String name, Rule<T> rule, Caller caller) {
        return access.upgrade.around(null, () -> {
            Call<T> call = new Call<>(name, rule, caller, Retry.Work.WRITE, access);
            return run(call, () -> attempt(List.of(call), () -> {}));
        });
    }

    /** Runs a request in the caller's transaction, which it never commits or retries. */
    public <T> T join(Connection connection, String name, Rule<T> rule, Caller caller) {
        return access.upgrade.around(connection, () -> {
            Call<T> call = new Call<>(name, rule, caller, Retry.Work.JOINED, access);
            return run(call, () -> {
                transaction.join(connection, new CallGroup(access, call));
                return true;
            });
        });
    }

    private <T> T run(Call<T> call, BooleanSupplier answers) {
        return access.explainingBusy(
                call.name,
                () -> call.retry.run(
                        () -> answers.getAsBoolean() ? Optional.of(call.answer.join()) : Optional.empty()));
    }

    /** Puts the book on hold for everyone if it is behind what this computer has seen. */
    public void holdIfBehind() {
        access.tell(store -> holds.inspect(row -> true));
    }

    /** Runs one transaction, and tells whether it answered the calls. If not, they are to be sent through again. */
    boolean attempt(List<Call<?>> calls, Runnable takeLatecomers) {
        Call<?> first = calls.get(0);
        String nameKey = BookAccess.nameKey(first.name);
        // After a lost answer the key comes first: a refusal about another counter would pass for its settlement.
        Message doubt = calls.stream().allMatch(call -> call.retry.isUnsure())
                ? null
                : holds.beforeWrite(nameKey).orElse(null);
        Verdict verdict = transaction
                .commit(new CallGroup(access, calls, takeLatecomers, doubt))
                .orElse(null);
        if (verdict instanceof Verdict.Hold) {
            holds.holdWhereDue();
        } else {
            holds.afterWrite(nameKey, first.rule.takesValues() && doubt == null);
        }
        return verdict instanceof Verdict.GoOn;
    }
}
