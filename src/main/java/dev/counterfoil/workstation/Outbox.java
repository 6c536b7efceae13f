package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.KeyedWrite;
import dev.counterfoil.model.OutcomeUnknownException;
import dev.counterfoil.workstation.PendingRequests.Pending;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.Callable;
import java.util.concurrent.CancellationException;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Sends writes so that what became of each can always be told. A write is on this computer's disk from before it is
 * sent until its answer is known. Every method blocks.
 */
public record Outbox(Workstation workstation, SavedConnection connection, Book book) {
    /** The keys that this process is sending, whichever time it opened the book. */
    private static final Set<String> UNDER_WAY = ConcurrentHashMap.newKeySet();

    /** Sending again failed, but the history shows that the first attempt was done. The request stays on disk. */
    public static final class DoneEarlier extends RuntimeException {
        private static final long serialVersionUID = 1;

        private DoneEarlier(Exception failure) {
            super(failure);
        }
    }

    /**
     * Runs a write that carries the request's key. After a lost answer, call it again with the very same write.
     *
     * @throws OutcomeUnknownException as long as nobody can tell whether it was done
     * @throws DoneEarlier if it was done, but its answer cannot be had again
     * @throws Exception the write's own failure, only once it is certain that no attempt was done
     */
    public <T extends @Nullable Object> T send(Pending request, Callable<T> write) throws Exception {
        String key = request.key();
        boolean again = workstation.pending().holds(key);
        UNDER_WAY.add(key);
        try {
            workstation.pending().put(connection, request);
            T answer = write.call();
            forget(key);
            return answer;
        } catch (OutcomeUnknownException lost) {
            throw lost;
        } catch (Exception failure) {
            // A refusal speaks only for the attempt that met it.
            boolean certain =
                    !again && (failure instanceof CounterfoilException || failure instanceof CancellationException);
            if (!certain && settle(key).isPresent()) {
                throw new DoneEarlier(failure);
            }
            forget(key);
            throw failure;
        } finally {
            UNDER_WAY.remove(key);
        }
    }

    /** Returns the requests whose answers were lost, also before a restart. */
    public List<Pending> unsettled() {
        PendingRequests pending = workstation.pending();
        // In this order, so that one that is answered meanwhile is not among them.
        return pending.list(connection).stream()
                .filter(request -> !UNDER_WAY.contains(request.key()) && pending.holds(request.key()))
                .toList();
    }

    /**
     * Returns what a request wrote, or nothing if it is certain that it never will.
     *
     * @throws OutcomeUnknownException with the cause, if the database does not tell
     */
    public Optional<KeyedWrite> settle(String key) {
        try {
            return book.recovery().settle(key);
        } catch (CounterfoilException e) {
            throw new OutcomeUnknownException(key, e);
        }
    }

    /** A request that stays on the disk is merely settled once more, so failing here must not hide the answer. */
    public void forget(String key) {
        try {
            workstation.pending().remove(key);
        } catch (CounterfoilException e) {
            workstation.log().error("A settled request could not be removed", e);
        }
    }
}
