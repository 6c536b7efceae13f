package dev.counterfoil.model;

import java.util.List;

/** Tells what is about to go wrong in a database. */
public interface Inspection {

    /**
     * Returns what is wrong with the book's counters and with those of other programs, worst first and without mere notes. It reads every
     * history, writes nothing, and works before set-up and with a read-only login.
     */
    List<Problem> check(Progress progress);
}
