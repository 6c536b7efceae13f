package dev.counterfoil.ledger.commit;

import static dev.counterfoil.model.UnavailableException.Reason.BUSY;
import static dev.counterfoil.model.UnavailableException.Reason.INTERRUPTED;
import static dev.counterfoil.model.UnavailableException.Reason.UNREACHABLE;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RestartTransactionException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.StoreFailure;
import java.time.Duration;
import java.util.Optional;
import java.util.concurrent.ThreadLocalRandom;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.LockSupport;
import java.util.function.BooleanSupplier;
import java.util.function.Supplier;
import org.jspecify.annotations.Nullable;

/** How long one call goes on trying, and what its caller is told when it stops. Every retry goes through here. */
final class Retry {
    /** An attempt that only wrote a hold or followed a rename is repeated even without time to wait, but not for ever. */
    private static final int MOST_UNANSWERED = 10;

    /** What is tried, which decides what may be tried again. */
    enum Work {
        /** A transaction of our own: again after anything that passes. */
        WRITE,
        /** As a write, but a lost connection only once, for a pooled one that had gone stale. */
        READ,
        /** Part of the caller's transaction: again only after losing a race for a counter's first use. */
        JOINED
    }

    private final Work work;
    private final Duration limit;
    private final BooleanSupplier everConnected;
    private final String key;
    private long deadline;
    private int failures;
    private boolean unsure;
    private boolean duplicate;

    /** The key is the one with which a lost answer can be settled. */
    Retry(Work work, Duration limit, BooleanSupplier everConnected, String key) {
        this.work = work;
        this.limit = limit;
        this.everConnected = everConnected;
        this.key = key;
        this.deadline = System.nanoTime() + limit.toNanos();
    }

    /** Makes attempts until one gives an answer or fails for good. */
    <T> T run(Supplier<Optional<T>> attempt) {
        int unanswered = 0;
        while (true) {
            if (Thread.currentThread().isInterrupted()) {
                throw giveUp(true, null);
            }
            if (unanswered > MOST_UNANSWERED && remaining().isZero()) {
                throw giveUp(false, null);
            }
            try {
                Optional<T> answer = attempt.get();
                if (answer.isPresent()) {
                    return answer.get();
                }
                unanswered++;
            } catch (RuntimeException failure) {
                findFinal(failure).ifPresent(last -> {
                    throw last;
                });
                pause();
            }
        }
    }

    Duration remaining() {
        return Duration.ofNanos(Math.max(0, deadline - System.nanoTime()));
    }

    boolean hasFailed() {
        return failures > 0;
    }

    boolean metDuplicate() {
        return duplicate;
    }

    /** Returns what to tell the caller after a failure, or nothing if the call should be tried again. */
    Optional<RuntimeException> findFinal(RuntimeException failure) {
        failures++;
        StoreFailure.Kind kind = failure instanceof StoreFailure known ? known.kind() : null;
        if (kind == StoreFailure.Kind.DUPLICATE && !duplicate) {
            duplicate = true;
            return Optional.empty();
        }
        if (work == Work.JOINED) {
            return Optional.of(
                    kind == null || kind == StoreFailure.Kind.BUSY
                            ? translated(failure)
                            : new RestartTransactionException(failure));
        }
        if (kind == StoreFailure.Kind.COMMIT_UNKNOWN && !unsure) {
            // Settling gets a wait of its own, however much of the first was spent.
            unsure = true;
            deadline = System.nanoTime() + limit.toNanos();
            return Optional.empty();
        }
        if (failure instanceof StoreFailure known && known.renewsWait()) {
            deadline = System.nanoTime() + limit.toNanos();
        }
        // A rule refuses only after it has looked for the key under the lock, which settles an unknown commit.
        boolean fromRule = failure instanceof InvalidInputException
                || (failure instanceof RefusedException refusal
                        && refusal.reason() != RefusedException.Reason.NOT_ALLOWED);
        boolean reconnects = everConnected.getAsBoolean() && (work == Work.WRITE || failures == 1);
        boolean curable = kind != null
                ? kind != StoreFailure.Kind.UNREACHABLE || reconnects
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
                ? INTERRUPTED.because(Message.of("request.interrupted").nothingTaken())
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

    /** Puts a failure of the store in the API's terms. */
    static RuntimeException translated(RuntimeException failure) {
        if (!(failure instanceof StoreFailure known)) {
            return failure;
        }
        return switch (known.kind()) {
            case BUSY -> BUSY.because(known.description().nothingTaken(), failure);
            case DUPLICATE -> busy(failure);
            case UNREACHABLE -> UNREACHABLE.because(known.description().nothingTaken(), failure);
            case COMMIT_UNKNOWN -> UNREACHABLE.because(Message.of("request.run-again", known.description()), failure);
        };
    }

    private static UnavailableException busy(@Nullable Throwable cause) {
        return BUSY.because(Message.of("request.busy").nothingTaken(), cause);
    }
}
