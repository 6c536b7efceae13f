package dev.counterfoil.ledger.commit;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.rules.IssueRule;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.store.StoreFailure;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.concurrent.ExecutionException;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.TimeoutException;
import org.jspecify.annotations.Nullable;

/**
 * Puts the callers who wait for one counter into one transaction, so that they share its lock and its disk sync.
 *
 * <p>A caller who finds the counter idle runs its own transaction at once. Whoever arrives meanwhile queues, and a
 * worker thread serves the queue in groups: no caller's thread ever does another's work, so interrupting one harms no other.
 */
public final class SharedCommits implements AutoCloseable {
    private static final int MOST_REQUESTS = 500;
    private static final int MOST_NUMBERS = 5_000;

    private final BookAccess access;
    private final Committer committer;
    private final Map<String, Lane> lanes = new HashMap<>();
    private final ExecutorService workers = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "counterfoil-commits");
        thread.setDaemon(true);
        return thread;
    });

    /** The calls that wait for one counter. It is in {@link #lanes} for as long as a thread serves it. */
    private static final class Lane {
        final String nameKey;
        final Deque<Call<?>> waiting = new ArrayDeque<>();
        volatile @Nullable RuntimeException lastFailure;

        Lane(String nameKey) {
            this.nameKey = nameKey;
        }
    }

    public SharedCommits(BookAccess access, Committer committer) {
        this.access = access;
        this.committer = committer;
    }

    public List<Allocation> issue(String name, IssueRule rule, Caller caller) {
        return access.store.servesAnyThread()
                ? access.upgrade.around(null, () -> share(name, rule, caller))
                : committer.write(name, rule, caller);
    }

    private List<Allocation> share(String name, IssueRule rule, Caller caller) {
        String nameKey = BookAccess.nameKey(name);
        Call<List<Allocation>> call = new Call<>(name, rule, caller, Retry.Work.WRITE, access);
        if (Thread.currentThread().isInterrupted()) {
            throw call.retry.giveUp(true, null);
        }
        Lane lane;
        boolean idle;
        synchronized (lanes) {
            idle = !lanes.containsKey(nameKey);
            lane = lanes.computeIfAbsent(nameKey, Lane::new);
            if (!idle) {
                lane.waiting.add(call);
            }
        }
        if (idle) {
            try {
                attempt(lane, new ArrayList<>(List.of(call)), false);
            } finally {
                passToWorker(lane);
            }
        }
        return access.explainingBusy(name, () -> await(lane, call));
    }

    private List<Allocation> await(Lane lane, Call<List<Allocation>> call) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return call.answer.get(
                            Math.max(call.retry.remaining().toNanos(), 50_000_000), TimeUnit.NANOSECONDS);
                } catch (ExecutionException e) {
                    if (e.getCause() instanceof Error error) {
                        throw error;
                    }
                    throw (RuntimeException) requireNonNull(e.getCause());
                } catch (InterruptedException e) {
                    interrupted = true;
                } catch (TimeoutException e) {
                    // Settling a lost commit may have moved the deadline, which is looked at next.
                }
                // A call that is in a transaction cannot leave: its number may be on its way to the disk.
                synchronized (lanes) {
                    if ((interrupted || call.retry.remaining().isZero()) && lane.waiting.remove(call)) {
                        throw call.retry.giveUp(interrupted, lane.lastFailure);
                    }
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void passToWorker(Lane lane) {
        synchronized (lanes) {
            if (lane.waiting.isEmpty() || workers.isShutdown()) {
                lanes.remove(lane.nameKey);
                lane.waiting.forEach(call -> call.answer.completeExceptionally(call.retry.giveUp(true, null)));
            } else {
                workers.execute(() -> serve(lane));
            }
        }
    }

    private void serve(Lane lane) {
        while (true) {
            List<Call<?>> group = new ArrayList<>();
            synchronized (lanes) {
                fill(lane, group);
                if (group.isEmpty()) {
                    lanes.remove(lane.nameKey);
                    return;
                }
            }
            group.get(0).retry.pause();
            attempt(lane, group, true);
        }
    }

    /** Moves waiting calls into a group, in order, up to its bounds. A key that is in it already waits for the next. */
    private void fill(Lane lane, List<Call<?>> group) {
        synchronized (lanes) {
            Set<String> keys = new HashSet<>();
            int numbers = 0;
            for (Call<?> call : group) {
                keys.add(call.key.text());
                numbers += count(call);
            }
            for (Iterator<Call<?>> waiting = lane.waiting.iterator();
                    waiting.hasNext() && group.size() < MOST_REQUESTS; ) {
                Call<?> call = waiting.next();
                if (!group.isEmpty() && (numbers + count(call) > MOST_NUMBERS || call.alone || group.get(0).alone)) {
                    break;
                }
                if (keys.add(call.key.text())) {
                    waiting.remove();
                    group.add(call);
                    numbers += count(call);
                }
            }
        }
    }

    private static int count(Call<?> call) {
        return call.rule instanceof IssueRule issue ? issue.request().count() : 1;
    }

    /** Runs one transaction, after which each call of the group is answered or waits again. */
    private void attempt(Lane lane, List<Call<?>> group, boolean takeLatecomers) {
        try {
            committer.attempt(group, takeLatecomers ? () -> fill(lane, group) : () -> {});
            lane.lastFailure = null;
        } catch (RuntimeException failure) {
            lane.lastFailure = failure instanceof StoreFailure ? failure : null;
            for (Call<?> call : group) {
                if (group.size() > 1 && !(failure instanceof StoreFailure)) {
                    // Such as a reference that the database's character set cannot hold.
                    call.alone = true;
                } else {
                    call.retry.findFinal(failure).ifPresent(call.answer::completeExceptionally);
                }
            }
        } catch (Error error) {
            group.forEach(call -> call.answer.completeExceptionally(error));
        }
        synchronized (lanes) {
            for (int i = group.size() - 1; i >= 0; i--) {
                if (!group.get(i).answer.isDone()) {
                    lane.waiting.addFirst(group.get(i));
                }
            }
        }
    }

    @Override
    public void close() {
        synchronized (lanes) {
            workers.shutdown();
        }
    }
}
