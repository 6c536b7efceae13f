package dev.counterfoil.cli.counters;

import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.model.CounterfoilException;

/** Warns, after a counter has been given a pattern, of the other counters whose numbers it can come to. */
final class OverlapWarnings {
    private OverlapWarnings() {}

    static void print(Invocation invocation, String counter) {
        try {
            invocation.book().patternOverlaps(counter).forEach(invocation.out()::warn);
        } catch (CounterfoilException e) {
            // The write stands, so its exit code must not say that nothing was done.
            invocation.out().warn(e.description().causeOnly());
        }
    }
}
