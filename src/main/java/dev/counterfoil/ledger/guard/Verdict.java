package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.NewEntry;

/** What the guard says of a counter before a write: go on, or hold, and why. */
public sealed interface Verdict {
    /** The rules may decide. Once their commit is on disk, {@code remember} notes on this computer how the counter stands. */
    record GoOn(Runnable remember) implements Verdict {}

    /** The entry, which stops the counter for everyone, must be committed before anything else is decided. */
    record Hold(NewEntry entry) implements Verdict {}
}
