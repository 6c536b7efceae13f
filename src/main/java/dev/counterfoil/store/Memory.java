package dev.counterfoil.store;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.model.Message;
import dev.counterfoil.model.UnavailableException;
import org.jspecify.annotations.Nullable;

/** Running out of memory, which drivers report as an error of their own. */
public final class Memory {
    private Memory() {}

    public static boolean ranOut(Throwable failure) {
        return Causes.include(failure, OutOfMemoryError.class);
    }

    /** Returns the failure of a call that ran out before it could commit. */
    public static UnavailableException nothingTaken(@Nullable Throwable cause) {
        return FAILED.because(Message.outOfMemory().nothingTaken(), cause);
    }
}
