package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.node.ObjectNode;
import java.util.Comparator;
import java.util.Map;
import java.util.Optional;

/** A batch guarded by change vectors. An empty one means "must not exist". */
final class SingleNodeBatch extends DocumentBatch {
    // A sharded database would otherwise split the batch and commit each part by itself.
    private static final String PARAMETERS = "noreply=true&shardedBatchBehavior=TransactionalSingleBucketOnly";

    SingleNodeBatch(RavenNode node) {
        super(node);
    }

    @Override
    public Optional<RavenDocument> readGuarded(String id) {
        return node.find(id);
    }

    @Override
    public void send() {
        // Claims come first, so that a lost race is reported as one and not as a duplicate.
        node.commit(
                PARAMETERS,
                changes.size(),
                Map.of(
                        "Commands",
                        lazily(() -> changes.entrySet().stream()
                                .sorted(Comparator.comparing(change -> !claims.containsKey(change.getKey())))
                                .map(change -> guarded(change.getKey(), change.getValue())))));
    }

    private ObjectNode guarded(String id, Change change) {
        Optional<RavenDocument> claimed = claims.get(id);
        return command(
                id,
                change.document(),
                claimed != null ? claimed.map(RavenDocument::changeVector).orElse("") : change.isNew() ? "" : null);
    }
}
