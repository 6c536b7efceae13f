package dev.counterfoil.store.raven;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.raven.client.RavenDocument;
import dev.counterfoil.store.raven.client.RavenFailures;
import dev.counterfoil.store.raven.client.RavenNode;
import java.time.Duration;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a slow writer from losing every race. One that has been losing for a while leaves a note, and the others stand
 * back until it is through or the note's time is up. The note guards nothing: a writer that misses it only races.
 */
final class SlowWriterPriority {
    private static final Duration TOLERATED = Duration.ofSeconds(1);
    /** Below the default wait limit, so that the note of a writer that died fails nobody. */
    private static final long LONGEST_MILLIS = 5_000;

    /** Since when this process has been losing a counter, and how long its longest attempt took. */
    private record Losing(long since, long attemptNanos) {}

    /** A note's time runs from when this process first saw it, since no two clocks agree. */
    private record Sighting(String changeVector, long at) {}

    private final String writer = UUID.randomUUID().toString();
    private final Map<String, Losing> losing = new ConcurrentHashMap<>();
    private @Nullable Sighting sighting;

    /** One write's dealings with the note, which was read together with the book. */
    final class Attempt {
        private final RavenNode node;
        private final Optional<RavenDocument> note;
        private @Nullable String counter;
        private long began;
        private boolean removesNote;

        Attempt(RavenNode node, Optional<RavenDocument> note) {
            this.node = node;
            this.note = note;
        }

        void begin(String id) {
            counter = id;
            began = System.nanoTime();
            Optional<RavenDocument> concerning =
                    note.filter(found -> found.text("Counter").equals(id));
            if (concerning.filter(SlowWriterPriority.this::isAnothersAndCurrent).isPresent()) {
                throw RavenFailures.changedMeanwhile();
            }
            removesNote = concerning.isPresent();
            Losing lost = losing.get(id);
            if (lost != null && began - lost.since() > TOLERATED.toNanos()) {
                long millis = 500 + 3 * Duration.ofNanos(lost.attemptNanos()).toMillis();
                DocumentBatch batch = new SingleNodeBatch(node);
                batch.put(
                        DocumentIds.WAITING,
                        () -> RavenDocument.blank(StoredDocuments.COLLECTION + "Waiting")
                                .put("Counter", id)
                                .put("Writer", writer)
                                .put("Millis", millis));
                removesNote |= tryToCommit(batch);
            }
        }

        void lost() {
            if (counter != null) {
                losing.merge(
                        counter,
                        new Losing(began, System.nanoTime() - began),
                        (first, last) ->
                                new Losing(first.since(), Math.max(first.attemptNanos(), last.attemptNanos())));
            }
        }

        void ended() {
            if (counter != null) {
                losing.remove(counter);
            }
            if (removesNote) {
                DocumentBatch batch = new SingleNodeBatch(node);
                batch.delete(DocumentIds.WAITING);
                tryToCommit(batch);
            }
        }
    }

    private synchronized boolean isAnothersAndCurrent(RavenDocument note) {
        if (note.text("Writer").equals(writer)) {
            return false;
        }
        if (sighting == null || !sighting.changeVector().equals(note.changeVector())) {
            sighting = new Sighting(note.changeVector(), System.nanoTime());
        }
        return Duration.ofNanos(System.nanoTime() - sighting.at()).toMillis()
                < Math.min(note.number("Millis"), LONGEST_MILLIS);
    }

    /** Whatever becomes of the note must not change what the caller is told about its write. */
    private static boolean tryToCommit(DocumentBatch batch) {
        try {
            batch.commit();
            return true;
        } catch (StoreFailure | CounterfoilException e) {
            return false;
        }
    }
}
