package dev.counterfoil.store.raven;

import static dev.counterfoil.model.UnavailableException.Reason.NEWER_SCHEMA;
import static dev.counterfoil.model.UnavailableException.Reason.NOT_SET_UP;

import dev.counterfoil.model.Message;
import dev.counterfoil.values.Database;
import java.util.Optional;

/** Finds the document that describes the book. It is read anew for every call, since a database can be replaced. */
final class BookDocument {
    private BookDocument() {}

    static Optional<RavenDocument> find(RavenNode node) {
        return checked(node, node.find(DocumentIds.BOOK));
    }

    private static Optional<RavenDocument> checked(RavenNode node, Optional<RavenDocument> book) {
        long version = book.map(found -> found.number("Version")).orElse(0L);
        if (version > Database.NEWEST_FORMAT) {
            throw NEWER_SCHEMA.because(
                    "raven.newer-format", node.address().location(), version, Database.NEWEST_FORMAT);
        }
        return book;
    }

    static RavenDocument require(RavenNode node) {
        return require(node, node.find(DocumentIds.BOOK));
    }

    static RavenDocument require(RavenNode node, Optional<RavenDocument> book) {
        return checked(node, book)
                .orElseThrow(() ->
                        NOT_SET_UP.because("raven.not-set-up", node.address().location()));
    }

    /** Returns the book's mode, or the one that set-up would choose. */
    static TransactionMode mode(RavenNode node) {
        return find(node)
                .map(StoredDocuments::mode)
                .orElseGet(() -> node.address().clusterWide() || node.replicas() > 1
                        ? TransactionMode.CLUSTER_WIDE
                        : TransactionMode.SINGLE_NODE);
    }

    /** Says why a book cannot be written to, if its database has outgrown its mode. */
    static Optional<Message> findOutgrown(RavenNode node, TransactionMode mode) {
        int replicas = mode == TransactionMode.SINGLE_NODE ? node.replicas() : 1;
        return replicas <= 1
                ? Optional.empty()
                : Optional.of(Message.of("raven.outgrown", node.address().database(), replicas));
    }
}
