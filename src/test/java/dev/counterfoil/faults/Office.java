package dev.counterfoil.faults;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.io.IOException;
import java.nio.file.Path;
import java.time.ZoneOffset;
import java.util.ArrayList;
import java.util.List;
import java.util.Random;
import java.util.concurrent.ExecutorService;
import java.util.concurrent.Executors;
import java.util.concurrent.Future;
import java.util.concurrent.TimeUnit;
import java.util.concurrent.atomic.AtomicLong;

/** Three client processes at work on one database. The callers of the last share its commits. */
final class Office implements AutoCloseable {
    private static final List<Integer> CALLERS_PER_CLIENT = List.of(1, 1, 4);

    private final Site site;
    private final List<Client> clients = new ArrayList<>();
    private final List<Caller> callers = new ArrayList<>();
    private final List<Future<List<Call>>> results = new ArrayList<>();
    private final ExecutorService threads = Executors.newCachedThreadPool();
    private final AtomicLong failures = new AtomicLong();
    private volatile Answer lastFailure;

    Office(Site site, Path folder, Random random, boolean keepsLastSeen) throws IOException {
        this.site = site;
        try (Book book = Book.open(site.url())) {
            book.init();
            book.create(Settings.named(Caller.PLAIN).build());
            book.create(Settings.named(Caller.DAILY)
                    .pattern("{YYYY}{MM}{DD}-{N}")
                    .restart(Restart.DAILY)
                    .zone(ZoneOffset.UTC)
                    .build());
        }
        for (int count : CALLERS_PER_CLIENT) {
            Client client = new Client(site.url(), folder.resolve("client" + clients.size()), keepsLastSeen);
            clients.add(client);
            for (int i = 0; i < count; i++) {
                callers.add(new Caller("caller" + callers.size(), client, random.nextLong(), this::hear));
            }
        }
        callers.forEach(caller -> results.add(threads.submit(caller)));
    }

    private void hear(Answer answer) {
        if (answer.outcome() != Answer.Outcome.DONE) {
            lastFailure = answer;
            if (answer.outcome() != Answer.Outcome.REFUSED) {
                failures.incrementAndGet();
            }
        }
    }

    Site site() {
        return site;
    }

    List<Client> clients() {
        return clients;
    }

    /** Returns how often a caller has been told that the database failed, or has had no answer. */
    long failures() {
        return failures.get();
    }

    long done() {
        return clients.stream().mapToLong(Client::done).sum();
    }

    /** Waits until every client carries out calls again. */
    void awaitRecovery() throws Exception {
        List<Long> before = clients.stream().map(Client::done).toList();
        for (int i = 0; i < clients.size(); i++) {
            Client client = clients.get(i);
            long needed = before.get(i) + CALLERS_PER_CLIENT.get(i) + 1;
            try {
                Os.await("client " + i + " works again", () -> client.done() >= needed);
            } catch (AssertionError e) {
                throw new AssertionError(e.getMessage() + " The last failure: " + lastFailure, e);
            }
        }
    }

    /** Lets every caller settle its last request, ends the clients, and returns all that was asked and told. */
    List<Call> finish() throws Exception {
        callers.forEach(Caller::stop);
        List<Call> calls = new ArrayList<>();
        for (Future<List<Call>> result : results) {
            calls.addAll(result.get(2, TimeUnit.MINUTES));
        }
        close();
        return calls;
    }

    @Override
    public void close() {
        threads.shutdownNow();
        clients.forEach(Client::close);
    }
}
