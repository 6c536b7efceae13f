package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.rules.Rule;
import java.sql.Connection;
import java.util.List;
import java.util.Optional;
import java.util.function.BooleanSupplier;

/** Takes calls through the transaction until each is answered, which happens only once its commit is on disk. */
public final class Committer {
    private final BookAccess access;
    private final CounterTransaction transaction;

    public Committer(BookAccess access) {
        this.access = access;
        this.transaction = new CounterTransaction(access);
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

    /** Runs one transaction, and tells whether it answered the calls. If not, they are to be sent through again. */
    boolean attempt(List<Call<?>> calls, Runnable takeLatecomers) {
        try {
            return transaction.commit(new CallGroup(access, calls, takeLatecomers), null);
        } catch (Witness.Uncompared first) {
            try {
                return transaction.commit(new CallGroup(access, calls, takeLatecomers), access.witness.compareWhole());
            } catch (Witness.Uncompared changedMeanwhile) {
                return false;
            }
        }
    }
}
