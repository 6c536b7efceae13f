package dev.counterfoil.ledger;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.model.UnavailableException.Reason;
import dev.counterfoil.store.StoreFailure;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import org.jspecify.annotations.Nullable;

/** How long one request goes on trying, and what its caller is told when it stops. */
final class Patience {
    final String key;

    private final Duration limit;
    private final boolean keyGiven;
    private long deadline;
    private int failures;
    private boolean unsure;
    private boolean duplicate;

    Patience(Duration limit, @Nullable String key) {
        this.limit = limit;
        this.keyGiven = key != null;
        this.key = key != null ? key : Keys.newKey();
        this.deadline = System.nanoTime() + limit.toNanos();
    }

    Duration remaining() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }

    /** A key that was made up here cannot be in the history unless an attempt of this request put it there. */
    boolean mustLookUpKey() {
        return keyGiven || failures > 0;
    }

    boolean metDuplicate() {
        return duplicate;
    }

    /** Notes that something was committed on the way, after which the request runs again. */
    void again() {
        failures++;
    }

    /** Returns what to tell the caller after a failure, or nothing if the request should be tried again. */
    Optional<RuntimeException> findVerdict(RuntimeException failure, boolean everConnected) {
        failures++;
        StoreFailure.Kind kind = failure instanceof StoreFailure known ? known.kind() : null;
        if (kind == StoreFailure.Kind.COMMIT_UNKNOWN && !unsure) {
            // Settling gets a wait of its own, however much of the first was spent.
            unsure = true;
            deadline = System.nanoTime() + limit.toNanos();
            return Optional.empty();
        }
        if (kind == StoreFailure.Kind.DUPLICATE && !duplicate) {
            duplicate = true;
            return Optional.empty();
        }
        // A rule refuses only after it has looked for the key under the lock, which settles an unknown commit.
        boolean fromRule = failure instanceof InvalidInputException
                || (failure instanceof RefusedException refusal
                        && refusal.reason() != RefusedException.Reason.NOT_ALLOWED);
        boolean curable = kind != null
                ? kind != StoreFailure.Kind.UNREACHABLE || everConnected
                : unsure && failure instanceof UnavailableException;
        if (curable && !remaining().isZero()) {
            return Optional.empty();
        }
        return Optional.of(unsure && !fromRule ? new OutcomeUnknownException(key, failure) : translated(failure));
    }

    /** Returns what to tell a caller who stops waiting between attempts. */
    RuntimeException giveUp(boolean interrupted, @Nullable RuntimeException lastFailure) {
        if (unsure) {
            return new OutcomeUnknownException(key, lastFailure);
        }
        return interrupted
                ? new UnavailableException(Reason.INTERRUPTED, "The call was interrupted. Nothing was taken.")
                : lastFailure instanceof StoreFailure ? translated(lastFailure) : busy(null);
    }

    /** After a failure, waits a random and growing moment, so that rivals do not meet again. */
    void pause() {
        if (failures == 0) {
            return;
        }
        long ceiling = TimeUnit.MILLISECONDS.toNanos(Math.min(100, 1L << Math.min(failures, 7)));
        LockSupport.parkNanos(
                Math.min(remaining().toNanos(), ThreadLocalRandom.current().nextLong(ceiling)));
    }

    static RuntimeException translated(RuntimeException failure) {
        if (!(failure instanceof StoreFailure known)) {
            return failure;
        }
        return switch (known.kind()) {
            case BUSY, DUPLICATE -> busy(failure);
            case UNREACHABLE ->
                new UnavailableException(Reason.UNREACHABLE, failure.getMessage() + " Nothing was taken.", failure);
            case COMMIT_UNKNOWN ->
                new UnavailableException(
                        Reason.UNREACHABLE, failure.getMessage() + " Run this again to finish it.", failure);
        };
    }

    static UnavailableException busy(@Nullable Throwable cause) {
        return new UnavailableException(
                Reason.BUSY,
                "The database is busy: someone else held it for the whole wait. Nothing was taken; try again.",
                cause);
    }
}
