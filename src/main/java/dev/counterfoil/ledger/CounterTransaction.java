package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.CallGroup;
import dev.counterfoil.ledger.commit.Transaction;
import dev.counterfoil.ledger.guard.RestoreGuard;
import dev.counterfoil.ledger.guard.Verdict;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Writing;
import java.util.Optional;

/** The one transaction that every write is. */
public record CounterTransaction(RestoreGuard guard) implements Transaction {
    @Override
    public Outcome run(Writing transaction, CallGroup calls) {
        // UPDATE first: the row lock makes every read below safe at any isolation level.
        Optional<CounterRow> row = transaction.lock(calls.nameKey());
        Draft draft = calls.open(transaction, row);
        Verdict verdict = guard.judge(draft, calls.takesValues());
        if (verdict instanceof Verdict.Hold hold) {
            draft.append(hold.entry());
        } else {
            calls.decide(draft);
        }
        draft.save();
        return new Outcome(draft, verdict);
    }
}
