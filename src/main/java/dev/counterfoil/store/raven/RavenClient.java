package dev.counterfoil.store.raven;

import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.StoreFailure;
import java.nio.file.Path;
import java.time.Duration;
import java.util.Objects;
import java.util.concurrent.locks.LockSupport;
import java.util.function.Function;
import java.util.function.Supplier;
import net.ravendb.client.documents.DocumentStore;
import net.ravendb.client.documents.IDocumentStore;
import net.ravendb.client.exceptions.ConcurrencyException;
import net.ravendb.client.serverwide.DatabaseRecord;
import net.ravendb.client.serverwide.operations.CreateDatabaseOperation;
import net.ravendb.client.serverwide.operations.GetBuildNumberOperation;
import org.jspecify.annotations.Nullable;

/** The RavenDB client's document store: the caller's, or one that is opened on first use. */
public final class RavenClient implements AutoCloseable {
    private static final Duration LEAST_TIMEOUT = Duration.ofSeconds(30);

    private final RavenUrl address;
    private final Options options;
    private final boolean owned;
    private @Nullable IDocumentStore documents;
    private boolean closed;

    public RavenClient(RavenUrl address, Options options) {
        if (options.clientCertificate() != null && !address.server().startsWith("https:")) {
            throw InvalidInputException.because("raven.certificate-needs-https");
        }
        this.address = address;
        this.options = options;
        this.owned = true;
    }

    public RavenClient(IDocumentStore documents, Options options) {
        if (documents.getDatabase() == null || documents.getUrls() == null || documents.getUrls().length == 0) {
            throw InvalidInputException.because("raven.store-incomplete");
        }
        this.address = new RavenUrl(documents.getUrls()[0], documents.getDatabase(), false);
        this.options = options;
        this.owned = false;
        this.documents = documents;
    }

    public RavenUrl address() {
        return address;
    }

    /** Returns how long the server may take to answer. It never waits for a lock, so this only ends a hang. */
    Duration timeout() {
        return options.waitLimit().compareTo(LEAST_TIMEOUT) > 0 ? options.waitLimit() : LEAST_TIMEOUT;
    }

    public String version() {
        return ask(store ->
                store.maintenance().server().send(new GetBuildNumberOperation()).getFullVersion());
    }

    public void createDatabase() {
        ask(store -> {
            try {
                store.maintenance().server().send(new CreateDatabaseOperation(new DatabaseRecord(address.database())));
                return true;
            } catch (ConcurrencyException createdMeanwhile) {
                return false;
            }
        });
    }

    /** Repeats a step of set-up that met another's: RavenDB locks a database while a request to create it is checked. */
    public <T> T onceLoaded(Supplier<T> step) {
        long deadline = System.nanoTime() + timeout().toNanos();
        while (true) {
            try {
                return step.get();
            } catch (StoreFailure e) {
                if (e.kind() == StoreFailure.Kind.UNREACHABLE
                        || System.nanoTime() - deadline > 0
                        || Thread.currentThread().isInterrupted()) {
                    throw e;
                }
                LockSupport.parkNanos(Duration.ofMillis(100).toNanos());
            }
        }
    }

    /** Sends something that commits no batch. */
    public <T> T ask(Function<IDocumentStore, T> request) {
        IDocumentStore store = documents();
        try {
            return request.apply(store);
        } catch (RuntimeException e) {
            throw RavenFailures.ofRequest(e, address);
        }
    }

    public synchronized IDocumentStore documents() {
        if (closed) {
            throw FAILED.because("database.closed");
        }
        if (documents == null) {
            documents = connect();
        }
        return documents;
    }

    private IDocumentStore connect() {
        DocumentStore store = new DocumentStore(address.server(), address.database());
        // The URL that a node advertises is often out of reach, as behind a port mapping. Keep to the one given.
        store.getConventions().setDisableTopologyUpdates(true);
        store.getConventions().setRequestTimeout(timeout());
        Path certificate = options.clientCertificate();
        return certificate == null
                ? store.initialize()
                : ClientCertificate.initialize(
                        store,
                        certificate,
                        Objects.toString(options.password(), "").toCharArray());
    }

    @Override
    public synchronized void close() {
        if (owned && !closed && documents != null) {
            documents.close();
        }
        closed = true;
    }
}
