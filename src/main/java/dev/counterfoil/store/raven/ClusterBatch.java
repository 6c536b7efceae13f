package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.JsonNodeFactory;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.StoreFailure;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.UUID;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A cluster-wide transaction. Each claimed document has a compare-exchange value under the same name, and both hold the
 * id of the batch that wrote them last. RavenDB's own atomic guards are off: they would put every entry and number into
 * the cluster's state for good, while the counter's guard already orders them all.
 */
final class ClusterBatch extends DocumentBatch {
    private static final String REVISION = "Revision";

    private final String revision = UUID.randomUUID().toString();
    private final Map<String, Long> guards = new HashMap<>();

    ClusterBatch(RavenNode node) {
        super(node);
    }

    @Override
    public Optional<RavenDocument> readGuarded(String id) {
        JsonNode guard =
                node.get("/cmpxchg?key=" + RavenNode.encode(id)).path("Results").path(0);
        guards.put(id, Math.max(0, guard.path("Index").asLong()));
        String agreed = guard.path("Value").path("Object").asText("");
        Optional<RavenDocument> document = node.find(id);
        if (document.map(found -> found.text(REVISION)).orElse("").equals(agreed)) {
            return document;
        }
        // A node applies documents some time after the cluster has agreed on them. It does so in order, and answers a
        // transaction only once it has applied it, so after an empty one the document is at least as new as its guard.
        ClusterBatch barrier = new ClusterBatch(node);
        barrier.delete(DocumentIds.SCRATCH + "barrier");
        barrier.commitAside();
        return node.find(id);
    }

    /** Commits something that is no part of the caller's write, whose outcome therefore stays known. */
    private void commitAside() {
        try {
            send();
        } catch (StoreFailure e) {
            throw new StoreFailure(StoreFailure.Kind.UNREACHABLE, Message.of("raven.node-behind"), e);
        }
    }

    @Override
    public void send() {
        // The cluster checks no change vectors. Looking is enough, since whoever adds a document moves a guard.
        List<String> fresh = changes.entrySet().stream()
                .filter(change -> change.getValue().isNew())
                .map(Map.Entry::getKey)
                .toList();
        if (!node.load(fresh).isEmpty()) {
            throw isOvertaken() ? RavenFailures.changedMeanwhile() : RavenFailures.duplicate();
        }
        Map<String, Object> batch = new LinkedHashMap<>();
        // The server reads the commands only if they come first.
        batch.put(
                "Commands",
                lazily(() -> changes.entrySet().stream()
                        .flatMap(change ->
                                guarded(change.getKey(), change.getValue().document()))));
        batch.put("TransactionMode", "ClusterWide");
        node.commit("disableAtomicDocumentWrites=true&raft-request-id=" + revision, changes.size(), batch);
    }

    private Stream<ObjectNode> guarded(String id, @Nullable ObjectNode content) {
        Long index = guards.get(id);
        if (index == null) {
            return Stream.of(command(id, content, null));
        }
        ObjectNode guard = JsonNodeFactory.instance
                .objectNode()
                .put("Type", content == null ? "CompareExchangeDELETE" : "CompareExchangePUT")
                .put("Id", id)
                .put("Index", index);
        if (content != null) {
            guard.putObject("Document").put("Object", revision);
            content.put(REVISION, revision);
        }
        return Stream.of(guard, command(id, content, null));
    }
}
