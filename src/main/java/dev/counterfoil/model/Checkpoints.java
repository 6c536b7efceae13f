package dev.counterfoil.model;

import java.util.List;

/** Takes checkpoints of a book, and holds the book against one. */
public interface Checkpoints {
    /** Returns where each history ends now. It verifies nothing. */
    Checkpoint take();

    /**
     * Verifies every counter. It is also a finding if a history no longer leads through the checkpoint, or if one of
     * its counters is gone; no later acknowledgement changes that.
     */
    List<Verification> verify(Checkpoint kept, Progress progress);
}
