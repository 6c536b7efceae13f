package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.NewEntry;
import org.jspecify.annotations.Nullable;

/** What the guard says of a counter before a write: go on, or hold, and why. */
public sealed interface Verdict {
    /**
     * The write may go on.
     *
     * @param record this computer's record of the counter, if it has one
     * @param compared whether the counter was compared with that record and may replace it
     */
    record GoOn(@Nullable LastSeen record, boolean compared) implements Verdict {}

    /** The entry, which stops the counter for everyone, must be committed before anything else is decided. */
    record Hold(NewEntry entry) implements Verdict {}
}
