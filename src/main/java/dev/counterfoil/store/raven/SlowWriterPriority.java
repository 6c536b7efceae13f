package dev.counterfoil.store.raven;

import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.store.StoreFailure;
import java.time.Duration;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.concurrent.ConcurrentHashMap;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/**
 * Keeps a slow writer from losing every race. One that has been losing for a while adds a ticket to a note, and all stand
 * back for the first ticket until its writer is through or its time is up. The note guards nothing: a writer that misses
 * it only races.
 */
final class SlowWriterPriority {
    private static final Duration TOLERATED = Duration.ofSeconds(1);

    /** Below the default wait limit, so that the ticket of a writer that died fails nobody. */
    private static final long LONGEST_MILLIS = 5_000;

    private static final int TRIES_TO_CHANGE_THE_NOTE = 3;

    /** The most times that losing begins a caller's wait anew. */
    private static final int MOST_RENEWALS = 8;

    /** Since when this process has been losing a counter, how long its longest attempt took, and whom it last saw in front. */
    private record Losing(long since, long attemptNanos, List<Ticket> front, int renewals) {}

    /** A place in the line. Its number tells it from the same writer's earlier ones. */
    private record Ticket(String writer, long millis, long number) {
        static List<Ticket> in(Optional<RavenDocument> note, String counter) {
            return note.filter(found -> found.text("Counter").equals(counter)).stream()
                    .flatMap(found -> found.text("Line").lines())
                    .filter(line -> line.matches("\\S+ \\d{1,18} \\d{1,18}"))
                    .map(line -> line.split(" ", -1))
                    .map(parts -> new Ticket(parts[0], Long.parseLong(parts[1]), Long.parseLong(parts[2])))
                    .toList();
        }

        String text() {
            return writer + " " + millis + " " + number;
        }
    }

    /** A ticket's time runs from when this process first saw it in front, since no two clocks agree. */
    private record Sighting(Ticket first, long at) {}

    private final String writer = UUID.randomUUID().toString();
    private final Map<String, Losing> losing = new ConcurrentHashMap<>();
    private @Nullable Sighting sighting;

    /** One write's dealings with the note, which was read together with the book. */
    final class Attempt {
        private final RavenNode node;
        private final Optional<RavenDocument> note;
        private List<Ticket> line = List.of();
        private @Nullable String counter;
        private long began;

        Attempt(RavenNode node, Optional<RavenDocument> note) {
            this.node = node;
            this.note = note;
        }

        void begin(String id) {
            counter = id;
            began = System.nanoTime();
            line = Ticket.in(note, id);
            if (isBehindAnother() && isOverdue(line.get(0))) {
                Ticket overdue = line.get(0);
                change(id, tickets -> tickets.remove(overdue));
            }
            Losing lost = losing.get(id);
            if (lost != null && began - lost.since() > TOLERATED.toNanos() && !isInLine()) {
                long millis = TOLERATED.plusNanos(3 * lost.attemptNanos()).toMillis();
                change(id, tickets -> tickets.add(new Ticket(writer, millis, System.currentTimeMillis())));
            }
            if (isBehindAnother()) {
                throw RavenFailures.changedMeanwhile();
            }
        }

        /** Returns the failure, which renews the wait if that only begins now or if the line has moved. */
        StoreFailure lost(StoreFailure failure) {
            if (counter == null) {
                return failure;
            }
            long nanos = System.nanoTime() - began;
            List<Ticket> front = line.stream().limit(1).toList();
            Losing before = losing.get(counter);
            if (before == null) {
                losing.put(counter, new Losing(began, nanos, front, 0));
                return failure.renewingWait();
            }
            boolean moved = !front.equals(before.front()) && before.renewals() < MOST_RENEWALS;
            losing.put(
                    counter,
                    new Losing(
                            before.since(),
                            Math.max(before.attemptNanos(), nanos),
                            front,
                            before.renewals() + (moved ? 1 : 0)));
            return moved ? failure.renewingWait() : failure;
        }

        void ended() {
            if (counter != null) {
                losing.remove(counter);
                if (isInLine()) {
                    change(counter, tickets -> tickets.removeIf(this::isOurs));
                }
            }
        }

        private boolean isOurs(Ticket ticket) {
            return ticket.writer().equals(writer);
        }

        private boolean isInLine() {
            return line.stream().anyMatch(this::isOurs);
        }

        private boolean isBehindAnother() {
            return !line.isEmpty() && !isOurs(line.get(0));
        }

        /** Whatever becomes of the note must not change what the caller is told about its write. */
        private void change(String id, Consumer<List<Ticket>> change) {
            for (int tries = 0; tries < TRIES_TO_CHANGE_THE_NOTE; tries++) {
                try {
                    DocumentBatch batch = new SingleNodeBatch(node);
                    List<Ticket> tickets = new ArrayList<>(Ticket.in(batch.claim(DocumentIds.WAITING), id));
                    change.accept(tickets);
                    store(batch, id, tickets);
                    line = tickets;
                    return;
                } catch (StoreFailure | CounterfoilException e) {
                    if (!(e instanceof StoreFailure failure && failure.kind() == StoreFailure.Kind.BUSY)) {
                        return;
                    }
                }
            }
        }
    }

    private static void store(DocumentBatch batch, String counter, List<Ticket> tickets) {
        if (tickets.isEmpty()) {
            batch.delete(DocumentIds.WAITING);
        } else {

            batch.put(
                    DocumentIds.WAITING,
                    () -> RavenDocument.blank(StoredDocuments.COLLECTION + "Waiting")
                            .put("Counter", counter)
                            .put("Line", tickets.stream().map(Ticket::text).collect(Collectors.joining("\n"))));
        }
        batch.commit();
    }

    private synchronized boolean isOverdue(Ticket first) {
        if (sighting == null || !sighting.first().equals(first)) {
            sighting = new Sighting(first, System.nanoTime());
        }
        return Duration.ofNanos(System.nanoTime() - sighting.at()).toMillis()
                >= Math.min(first.millis(), LONGEST_MILLIS);
    }
}
