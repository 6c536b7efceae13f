package dev.counterfoil.model.inspection;

import dev.counterfoil.model.Progress;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** Tells what is about to go wrong in a database, and mends a native sequence that is behind. */
public interface Inspection {
    /** The archived counter whose history records every reseed. The first reseed makes it. */
    String RESEEDS = "reseeds";

    /**
     * Returns what is wrong with the book's counters and with those of other programs, worst first. It reads every
     * history, writes nothing, and works before set-up and with a read-only login.
     */
    List<Problem> check(Progress progress);

    /** Returns what {@link #reseed} would do, or refuses as it would. Writes nothing, and works before set-up. */
    Reseed previewReseed(String sequence, @Nullable Long next);

    /**
     * Moves a native sequence or identity column forward, and never back. The history of {@link #RESEEDS} gets one entry
     * before the move and one after it.
     *
     * @param next the value that it is to give next, or null for the first one past the columns that it fills
     */
    Reseed reseed(String sequence, @Nullable Long next, String reason);
}
