package dev.counterfoil.store.raven;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NOT_ALLOWED;
import static dev.counterfoil.model.UnavailableException.Reason.FAILED;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.Users;
import dev.counterfoil.store.Writing;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Engine;
import dev.counterfoil.values.Role;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import net.ravendb.client.documents.IDocumentStore;

/** A book in one RavenDB database. */
public final class RavenStore implements Store {
    private final RavenClient client;
    private final SlowWriterPriority priority = new SlowWriterPriority();

    private RavenStore(RavenClient client) {
        this.client = client;
    }

    /** Opens {@code ravendb:http://host:port/database}, and connects on first use. */
    public static Store open(String url, Options options) {
        RavenUrl address = RavenUrl.parse(url);
        if (RavenStore.class.getResource("/net/ravendb/client/documents/DocumentStore.class") == null) {
            throw FAILED.because("raven.client-missing");
        }
        return new RavenStore(new RavenClient(address, options));
    }

    /** Opens the default database of an initialised document store, which stays the caller's to close. */
    public static Store open(IDocumentStore documents, Options options) {
        return new RavenStore(new RavenClient(documents, options));
    }

    @Override
    public String location() {
        return client.address().location();
    }

    @Override
    public Server describe() {
        return new Server(Engine.RAVENDB, client.version(), null, Role.ADMIN, false);
    }

    @Override
    public Optional<BookRow> findBook() {
        try {
            return client.onceLoaded(
                    () -> BookDocument.find(new RavenNode(client)).map(StoredDocuments::book));
        } catch (UnavailableException e) {
            if (RavenFailures.isNotSetUp(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    @Override
    public void setUp(BookRow book) {
        client.onceLoaded(() -> {
            RavenNode node = new RavenNode(client);
            TransactionMode mode = modeOnceCreated(node);
            DocumentBatch batch = DocumentBatch.of(mode, node);
            if (batch.claim(DocumentIds.BOOK).isEmpty()) {
                batch.create(DocumentIds.BOOK, () -> StoredDocuments.of(book, mode));
                batch.commit();
            }
            return mode;
        });
    }

    private TransactionMode modeOnceCreated(RavenNode node) {
        try {
            return BookDocument.mode(node);
        } catch (UnavailableException e) {
            if (!RavenFailures.isNotSetUp(e)) {
                throw e;
            }
            client.createDatabase();
            return BookDocument.mode(node);
        }
    }

    @Override
    public void removeCounters() {
        RavenNode node = new RavenNode(client);
        TransactionMode mode = StoredDocuments.mode(BookDocument.require(node));
        for (String prefix : DocumentIds.OF_COUNTERS) {
            List<RavenDocument> page;
            do {
                page = node.page(prefix, null, Long.MAX_VALUE);
                DocumentBatch batch = DocumentBatch.of(mode, node);
                for (RavenDocument document : page) {
                    if (prefix.equals(DocumentIds.COUNTERS)) {
                        batch.claim(document.id());
                    }
                    batch.delete(document.id());
                }
                batch.commit();
            } while (!page.isEmpty());
        }
    }

    @Override
    public <T> T read(Function<Reading, T> work) {
        RavenNode node = new RavenNode(client);
        return work.apply(new RavenReading(node, BookDocument.require(node)));
    }

    @Override
    public <T> T write(Duration wait, Function<Writing, T> work) {
        RavenNode node = new RavenNode(client);
        List<RavenDocument> first = node.load(List.of(DocumentIds.BOOK, DocumentIds.WAITING));
        RavenDocument book = BookDocument.require(node, findAmong(first, DocumentIds.BOOK));
        TransactionMode mode = StoredDocuments.mode(book);
        BookDocument.findOutgrown(node, mode).ifPresent(why -> {
            throw NOT_ALLOWED.because(why);
        });
        DocumentBatch batch = DocumentBatch.of(mode, node);
        SlowWriterPriority.Attempt attempt = priority.new Attempt(node, findAmong(first, DocumentIds.WAITING));
        try (DocumentLocks locks = new DocumentLocks(location(), wait)) {
            T result = work.apply(new RavenWriting(node, book, batch, locks, attempt));
            batch.commit();
            attempt.ended();
            return result;
        } catch (RefusedException e) {
            // Reads share no snapshot: what looks like a repeated number may be another writer's commit.
            if (batch.isOvertaken()) {
                throw attempt.lost(RavenFailures.changedMeanwhile());
            }
            attempt.ended();
            throw e;
        } catch (StoreFailure e) {
            throw e.kind() == StoreFailure.Kind.BUSY ? attempt.lost(e) : e;
        }
    }

    private static Optional<RavenDocument> findAmong(List<RavenDocument> documents, String id) {
        return documents.stream()
                .filter(document -> document.id().equalsIgnoreCase(id))
                .findFirst();
    }

    @Override
    public <T> T join(Connection connection, Duration wait, Function<Writing, T> work) {
        throw InvalidInputException.because("raven.cannot-join");
    }

    @Override
    public Catalogue catalogue() {
        return new RavenCatalogue(client);
    }

    /** RavenDB gives rights to a whole database, so there is no role between reading everything and writing everything. */
    @Override
    public Users users() {
        throw CONFLICT.because("raven.no-roles");
    }

    @Override
    public List<Check> diagnose() {
        return new RavenDoctor(client).examine();
    }

    @Override
    public void close() {
        client.close();
    }
}
