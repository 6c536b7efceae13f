package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Request;
import dev.counterfoil.store.StoreFailure;
import java.time.Duration;
import java.util.ArrayDeque;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.Deque;
import java.util.HashMap;
import java.util.HashSet;
import java.util.Iterator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.concurrent.CompletableFuture;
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
final class SharedCommits implements AutoCloseable {
    private static final int MOST_REQUESTS = 500;
    private static final int MOST_NUMBERS = 5_000;

    private final Transactions transactions;
    private final Map<String, Lane> lanes = new HashMap<>();
    private final ExecutorService workers = Executors.newCachedThreadPool(work -> {
        Thread thread = new Thread(work, "counterfoil-commits");
        thread.setDaemon(true);
        return thread;
    });

    private static final class Call {
        final String name;
        final Request request;
        final Patience patience;
        final CompletableFuture<List<Allocation>> answer = new CompletableFuture<>();

        /** Set once its group has failed for a cause that may lie in a single request. */
        boolean alone;

        Call(String name, Request request, Duration wait) {
            this.name = name;
            this.request = request;
            this.patience = new Patience(wait, request.key());
        }
    }

    /** The calls that wait for one counter. It is in {@link #lanes} for as long as a thread serves it. */
    private static final class Lane {
        final String nameKey;
        final Deque<Call> waiting = new ArrayDeque<>();
        volatile @Nullable RuntimeException lastFailure;

        Lane(String nameKey) {
            this.nameKey = nameKey;
        }
    }

    SharedCommits(Transactions transactions) {
        this.transactions = transactions;
    }

    List<Allocation> issue(String name, Request request) {
        String nameKey = Transactions.nameKey(name);
        Call call = new Call(name, request, transactions.options.waitLimit());
        if (Thread.currentThread().isInterrupted()) {
            throw call.patience.giveUp(true, null);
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
                handOver(lane);
            }
        }
        return await(lane, call);
    }

    private List<Allocation> await(Lane lane, Call call) {
        boolean interrupted = false;
        try {
            while (true) {
                try {
                    return call.answer.get(
                            Math.max(call.patience.remaining().toNanos(), 50_000_000), TimeUnit.NANOSECONDS);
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
                    if ((interrupted || call.patience.remaining().isZero()) && lane.waiting.remove(call)) {
                        throw call.patience.giveUp(interrupted, lane.lastFailure);
                    }
                }
            }
        } finally {
            if (interrupted) {
                Thread.currentThread().interrupt();
            }
        }
    }

    private void handOver(Lane lane) {
        synchronized (lanes) {
            if (lane.waiting.isEmpty() || workers.isShutdown()) {
                lanes.remove(lane.nameKey);
                lane.waiting.forEach(call -> call.answer.completeExceptionally(call.patience.giveUp(true, null)));
            } else {
                workers.execute(() -> serve(lane));
            }
        }
    }

    private void serve(Lane lane) {
        while (true) {
            List<Call> group = new ArrayList<>();
            synchronized (lanes) {
                fill(lane, group);
                if (group.isEmpty()) {
                    lanes.remove(lane.nameKey);
                    return;
                }
            }
            group.get(0).patience.pause();
            attempt(lane, group, true);
        }
    }

    /** Moves waiting calls into a group, in order, up to its bounds. A key that is in it already waits for the next. */
    private void fill(Lane lane, List<Call> group) {
        synchronized (lanes) {
            Set<String> keys = new HashSet<>();
            int numbers = 0;
            for (Call call : group) {
                keys.add(call.patience.key);
                numbers += call.request.count();
            }
            for (Iterator<Call> waiting = lane.waiting.iterator();
                    waiting.hasNext() && group.size() < MOST_REQUESTS; ) {
                Call call = waiting.next();
                if (!group.isEmpty()
                        && (numbers + call.request.count() > MOST_NUMBERS || call.alone || group.get(0).alone)) {
                    break;
                }
                if (keys.add(call.patience.key)) {
                    waiting.remove();
                    group.add(call);
                    numbers += call.request.count();
                }
            }
        }
    }

    /** Runs one transaction, after which each call of the group is answered or waits again. */
    private void attempt(Lane lane, List<Call> group, boolean takeLatecomers) {
        List<Call> again = new ArrayList<>();
        try {
            Duration wait = group.stream()
                    .map(call -> call.patience.remaining())
                    .min(Comparator.naturalOrder())
                    .orElseThrow();
            Call creator = group.stream()
                    .filter(call -> call.request.createIfMissing())
                    .findFirst()
                    .orElse(group.get(0));
            boolean careful = group.stream().anyMatch(call -> call.patience.metDuplicate());
            Optional<List<Runnable>> answers = transactions.attempt(
                    creator.name,
                    wait,
                    Ledger.firstUse(creator.name, creator.request, transactions.options, true),
                    careful,
                    draft -> {
                        if (takeLatecomers) {
                            fill(lane, group);
                        }
                        return decide(draft, group);
                    });
            lane.lastFailure = null;
            answers.ifPresentOrElse(all -> all.forEach(Runnable::run), () -> again.addAll(group));
        } catch (RuntimeException failure) {
            lane.lastFailure = failure instanceof StoreFailure ? failure : null;
            for (Call call : group) {
                if (group.size() > 1 && !(failure instanceof StoreFailure)) {
                    // Such as a reference that the database's character set cannot hold.
                    call.alone = true;
                    again.add(call);
                } else {
                    transactions
                            .findVerdict(call.patience, failure)
                            .ifPresentOrElse(call.answer::completeExceptionally, () -> again.add(call));
                }
            }
        } catch (Error error) {
            group.forEach(call -> call.answer.completeExceptionally(error));
        }
        synchronized (lanes) {
            for (int i = again.size() - 1; i >= 0; i--) {
                lane.waiting.addFirst(again.get(i));
            }
        }
    }

    /** Lets the rules decide each request, and returns the answers to give once the commit is on disk. */
    private static List<Runnable> decide(Draft draft, List<Call> group) {
        Map<String, Entry> earlier = draft.isNew()
                ? Map.of()
                : new Lookups(draft)
                        .keyed(group.stream()
                                .filter(call -> call.patience.mustLookUpKey())
                                .map(call -> call.patience.key)
                                .toList());
        Issuing issuing = new Issuing(draft);
        List<Runnable> answers = new ArrayList<>(group.size());
        for (Call call : group) {
            long head = draft.state.head;
            try {
                Entry first = earlier.get(call.patience.key);
                draft.keyNext(call.patience.key);
                List<Allocation> numbers =
                        first == null ? issuing.issue(call.request) : issuing.replay(first, call.request);
                answers.add(() -> call.answer.complete(numbers));
            } catch (RefusedException | InvalidInputException refusal) {
                // The store's own refusals may have spoiled the transaction, and a lone refused call should leave
                // nothing.
                boolean ofStore = refusal instanceof RefusedException refused
                        && (refused.reason() == RefusedException.Reason.NOT_ALLOWED
                                || refused.reason() == RefusedException.Reason.BROKEN_LINK);
                if (ofStore || group.size() == 1 || (draft.state.head != head && draft.linked == null)) {
                    throw refusal;
                }
                answers.add(() -> call.answer.completeExceptionally(refusal));
            }
        }
        return answers;
    }

    @Override
    public void close() {
        synchronized (lanes) {
            workers.shutdown();
        }
    }
}
