package dev.counterfoil.store.raven;

import dev.counterfoil.model.Check;
import dev.counterfoil.model.Engine;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Options;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Role;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Catalogue;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Server;
import dev.counterfoil.store.Store;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.Users;
import dev.counterfoil.store.Writing;
import java.sql.Connection;
import java.time.Duration;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import net.ravendb.client.documents.IDocumentStore;

/** A book in one RavenDB database. */
public final class RavenStore implements Store {
    private final Client client;
    private final Precedence precedence = new Precedence();

    private RavenStore(Client client) {
        this.client = client;
    }

    /** Opens {@code ravendb:http://host:port/database}, and connects on first use. */
    public static Store open(String url, Options options) {
        Address address = Address.parse(url);
        if (RavenStore.class.getResource("/net/ravendb/client/documents/DocumentStore.class") == null) {
            throw new UnavailableException(
                    UnavailableException.Reason.FAILED,
                    "The RavenDB client, net.ravendb:ravendb, is not on the class path.");
        }
        return new RavenStore(new Client(address, options));
    }

    /** Opens the default database of an initialised document store, which stays the caller's to close. */
    public static Store open(IDocumentStore documents, Options options) {
        return new RavenStore(new Client(documents, options));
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
            return client.onceLoaded(() -> Books.find(new Node(client)).map(Forms::book));
        } catch (UnavailableException e) {
            if (Failures.isNotSetUp(e)) {
                return Optional.empty();
            }
            throw e;
        }
    }

    @Override
    public void setUp(BookRow book) {
        client.onceLoaded(() -> {
            Node node = new Node(client);
            Mode mode = modeOnceCreated(node);
            Batch batch = Batch.of(mode, node);
            if (batch.claim(Ids.BOOK).isEmpty()) {
                batch.create(Ids.BOOK, () -> Forms.of(book, mode));
                batch.commit();
            }
            return mode;
        });
    }

    private Mode modeOnceCreated(Node node) {
        try {
            return Books.mode(node);
        } catch (UnavailableException e) {
            if (!Failures.isNotSetUp(e)) {
                throw e;
            }
            client.createDatabase();
            return Books.mode(node);
        }
    }

    @Override
    public void removeCounters() {
        Node node = new Node(client);
        Mode mode = Forms.mode(Books.require(node));
        for (String prefix : Ids.OF_COUNTERS) {
            List<Document> page;
            do {
                page = node.page(prefix, null, Long.MAX_VALUE);
                Batch batch = Batch.of(mode, node);
                for (Document document : page) {
                    if (prefix.equals(Ids.COUNTERS)) {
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
        Node node = new Node(client);
        return work.apply(new RavenReading(node, Books.require(node)));
    }

    @Override
    public <T> T write(Duration wait, Function<Writing, T> work) {
        Node node = new Node(client);
        List<Document> first = node.load(List.of(Ids.BOOK, Ids.WAITING));
        Document book = Books.require(node, findAmong(first, Ids.BOOK));
        Mode mode = Forms.mode(book);
        Books.findOutgrown(node, mode).ifPresent(why -> {
            throw new RefusedException(RefusedException.Reason.NOT_ALLOWED, why);
        });
        Batch batch = Batch.of(mode, node);
        Precedence.Attempt attempt = precedence.new Attempt(node, findAmong(first, Ids.WAITING));
        try (Turns turns = new Turns(location(), wait)) {
            T result = work.apply(new RavenWriting(node, book, batch, turns, attempt));
            batch.commit();
            attempt.ended();
            return result;
        } catch (RefusedException e) {
            // Reads share no snapshot: what looks like a repeated number may be another writer's commit.
            if (batch.isOvertaken()) {
                attempt.lost();
                throw Failures.changedMeanwhile();
            }
            attempt.ended();
            throw e;
        } catch (StoreFailure e) {
            if (e.kind() == StoreFailure.Kind.BUSY) {
                attempt.lost();
            }
            throw e;
        }
    }

    private static Optional<Document> findAmong(List<Document> documents, String id) {
        return documents.stream()
                .filter(document -> document.id().equalsIgnoreCase(id))
                .findFirst();
    }

    @Override
    public <T> T join(Connection connection, Duration wait, Function<Writing, T> work) {
        throw new InvalidInputException("A book in RavenDB cannot join a JDBC transaction. Issue the number without a"
                + " connection, and void it if it goes unused.");
    }

    @Override
    public Catalogue catalogue() {
        return new RavenCatalogue(client);
    }

    @Override
    public Users users() {
        return new NoUsers();
    }

    @Override
    public List<Check> diagnose() {
        return new Doctor(client).examine();
    }

    @Override
    public void close() {
        client.close();
    }
}
