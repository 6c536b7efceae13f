package dev.counterfoil.store.raven;

import com.fasterxml.jackson.core.JsonGenerator;
import dev.counterfoil.store.raven.client.RavenDocument;
import dev.counterfoil.store.raven.client.RavenNode;
import java.io.IOException;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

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
        node.commit(PARAMETERS, changes.size(), json -> {
            json.writeStartObject();
            json.writeArrayFieldStart("Commands");
            // Claims come first, so that a lost race is reported as one and not as a duplicate.
            for (Map.Entry<String, Optional<RavenDocument>> claim : claims.entrySet()) {
                Change change = changes.get(claim.getKey());
                if (change != null) {
                    write(
                            json,
                            claim.getKey(),
                            change,
                            claim.getValue().map(RavenDocument::changeVector).orElse(""));
                }
            }
            for (Map.Entry<String, Change> change : changes.entrySet()) {
                if (!claims.containsKey(change.getKey())) {
                    write(
                            json,
                            change.getKey(),
                            change.getValue(),
                            change.getValue().isNew() ? "" : null);
                }
            }
            json.writeEndArray();
            json.writeEndObject();
        });
    }

    private static void write(JsonGenerator json, String id, Change change, @Nullable String changeVector)
            throws IOException {
        write(json, id, change.content() == null ? null : change.content().get(), changeVector);
    }
}
