package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;
import java.util.function.Supplier;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes that are kept until they are committed, all or none, and only if no claimed document has changed. */
abstract sealed class DocumentBatch permits SingleNodeBatch, ClusterBatch {
    /**
     * What becomes of one document.
     *
     * @param content made only when it is sent, which keeps a large batch small; null to delete
     * @param isNew whether the batch fails if the document exists
     */
    record Change(@Nullable Supplier<ObjectNode> content, boolean isNew) {
        @Nullable
        ObjectNode document() {
            return content == null ? null : content.get();
        }
    }

    final RavenNode node;
    /** The claimed documents as they were read. */
    final Map<String, Optional<RavenDocument>> claims = new LinkedHashMap<>();

    final Map<String, Change> changes = new LinkedHashMap<>();

    DocumentBatch(RavenNode node) {
        this.node = node;
    }

    static DocumentBatch of(TransactionMode mode, RavenNode node) {
        return mode == TransactionMode.SINGLE_NODE ? new SingleNodeBatch(node) : new ClusterBatch(node);
    }

    /**
     * Reads a document, and makes the commit depend on nobody else writing it meanwhile. If it exists it is written
     * again even when nothing changes, so that an earlier commit that is still on its way can no longer succeed.
     */
    final Optional<RavenDocument> claim(String id) {
        Optional<RavenDocument> claimed = claims.get(id);
        if (claimed == null) {
            claimed = readGuarded(id);
            claims.put(id, claimed);
            claimed.ifPresent(document -> changes.putIfAbsent(id, new Change(document::copy, false)));
        }
        return claimed;
    }

    final void put(String id, Supplier<ObjectNode> content) {
        changes.merge(id, new Change(content, false), (earlier, next) -> new Change(content, earlier.isNew()));
    }

    final void create(String id, Supplier<ObjectNode> content) {
        Change earlier = changes.put(id, new Change(content, !changes.containsKey(id)));
        if (earlier != null && earlier.content() != null) {
            throw RavenFailures.duplicate();
        }
    }

    final void delete(String id) {
        changes.put(id, new Change(null, false));
    }

    /** Returns what this batch is going to put at an id. */
    final Optional<ObjectNode> findPending(String id) {
        return Optional.ofNullable(changes.get(id)).map(Change::content).map(Supplier::get);
    }

    /** Tells whether another writer has got in since the claims, so that later reads may not fit them. */
    final boolean isOvertaken() {
        return claims.entrySet().stream()
                .anyMatch(claim -> !node.find(claim.getKey())
                        .map(RavenDocument::changeVector)
                        .equals(claim.getValue().map(RavenDocument::changeVector)));
    }

    final void commit() {
        if (!changes.isEmpty()) {
            send();
        }
    }

    abstract Optional<RavenDocument> readGuarded(String id);

    abstract void send();

    /** Returns commands as JSON that is made only while it is sent. */
    static Iterable<ObjectNode> lazily(Supplier<Stream<ObjectNode>> commands) {
        return () -> commands.get().iterator();
    }

    static ObjectNode command(String id, @Nullable JsonNode content, @Nullable String changeVector) {
        ObjectNode command = JsonNodeFactory.instance
                .objectNode()
                .put("Type", content == null ? "DELETE" : "PUT")
                .put("Id", id)
                .put("ChangeVector", changeVector);
        return content == null ? command : command.set("Document", content);
    }
}
