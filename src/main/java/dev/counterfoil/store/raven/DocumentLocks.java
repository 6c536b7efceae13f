package dev.counterfoil.store.raven;

import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.concurrent.ConcurrentHashMap;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.locks.ReentrantLock;

/** The turns that one write holds. Writers of a document in one process queue for it, where they would only conflict. */
final class DocumentLocks implements AutoCloseable {
    /** A lock, and how many hold it or wait for it; it is forgotten when none does. */
    private record Queue(ReentrantLock lock, int length) {}

    private static final Map<String, Queue> QUEUES = new ConcurrentHashMap<>();

    private final String location;
    private final Duration wait;
    private final List<Runnable> releases = new ArrayList<>();

    DocumentLocks(String location, Duration wait) {
        this.location = location;
        this.wait = wait;
    }

    void take(String id) {
        String key = location + " " + id;
        ReentrantLock lock = QUEUES.merge(
                        key,
                        new Queue(new ReentrantLock(true), 1),
                        (queue, one) -> new Queue(queue.lock(), queue.length() + 1))
                .lock();
        releases.add(() -> QUEUES.computeIfPresent(
                key, (unused, queue) -> queue.length() == 1 ? null : new Queue(lock, queue.length() - 1)));
        try {
            if (!lock.tryLock(wait.toNanos(), TimeUnit.NANOSECONDS)) {
                throw new StoreFailure(StoreFailure.Kind.BUSY, Message.of("database.busy"), null);
            }
            releases.add(0, lock::unlock);
        } catch (InterruptedException e) {
            Thread.currentThread().interrupt();
            throw RavenFailures.interrupted(e);
        }
    }

    @Override
    public void close() {
        releases.forEach(Runnable::run);
    }
}
