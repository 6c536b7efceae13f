package dev.counterfoil.store.raven;

import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.model.UnavailableException.Reason;
import dev.counterfoil.store.Store;
import java.util.Optional;

/** Finds the document that describes the book. It is read anew for every call, since a database can be replaced. */
final class Books {
    private Books() {}

    static Optional<Document> find(Node node) {
        return checked(node, node.find(Ids.BOOK));
    }

    private static Optional<Document> checked(Node node, Optional<Document> book) {
        long version = book.map(found -> found.number("Version")).orElse(0L);
        if (version > Store.VERSION) {
            throw new UnavailableException(
                    Reason.NEWER_SCHEMA,
                    "The book at " + node.address().location() + " has format " + version
                            + ", and this Counterfoil knows only " + Store.VERSION + ". Install a newer one.");
        }
        return book;
    }

    static Document require(Node node) {
        return require(node, node.find(Ids.BOOK));
    }

    static Document require(Node node, Optional<Document> book) {
        return checked(node, book)
                .orElseThrow(() -> new UnavailableException(
                        Reason.NOT_SET_UP,
                        "Counterfoil is not set up in " + node.address().location() + ". Run init first."));
    }

    /** Returns the book's mode, or the one that set-up would choose. */
    static Mode mode(Node node) {
        return find(node)
                .map(Forms::mode)
                .orElseGet(() ->
                        node.address().clusterWide() || node.replicas() > 1 ? Mode.CLUSTER_WIDE : Mode.SINGLE_NODE);
    }

    /** Says why a book cannot be written to, if its database has outgrown its mode. */
    static Optional<String> findOutgrown(Node node, Mode mode) {
        int replicas = mode == Mode.SINGLE_NODE ? node.replicas() : 1;
        return replicas <= 1
                ? Optional.empty()
                : Optional.of(
                        "This book was set up for a single node, but the database "
                                + node.address().database()
                                + " is now on " + replicas + " nodes, and two of them could give out the same number."
                                + " Remove the other nodes, or back the book up and restore it into a new replicated database.");
    }
}
