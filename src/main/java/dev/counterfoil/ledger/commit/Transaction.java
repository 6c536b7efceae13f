package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.guard.Verdict;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.store.Writing;

/** The work between the beginning of a transaction and its commit. */
public interface Transaction {
    /** What was stored; the calls were decided only if the verdict is to go on. */
    record Outcome(Draft draft, Verdict verdict) {}

    Outcome run(Writing transaction, CallGroup calls);
}
