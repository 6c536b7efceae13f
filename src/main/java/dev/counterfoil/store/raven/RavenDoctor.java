package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.store.raven.client.RavenClient;
import dev.counterfoil.store.raven.client.RavenDocument;
import dev.counterfoil.store.raven.client.RavenFailures;
import dev.counterfoil.store.raven.client.RavenNode;
import dev.counterfoil.values.Check;
import dev.counterfoil.values.Check.Outcome;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Examines a server. The race and the rollback use scratch documents, which are removed again. */
final class RavenDoctor {
    private static final long CLOCK_TOLERANCE_SECONDS = 60;

    private final RavenClient client;
    private final RavenNode node;
    private final String counter = DocumentIds.SCRATCH + UUID.randomUUID();
    private final String entry = counter + "/entry";

    RavenDoctor(RavenClient client) {
        this.client = client;
        this.node = new RavenNode(client);
    }

    List<Check> examine() {
        List<Check> checks = new ArrayList<>(List.of(version()));
        TransactionMode mode;
        try {
            mode = BookDocument.mode(node);
        } catch (UnavailableException e) {
            if (!RavenFailures.isNotSetUp(e)) {
                throw e;
            }
            checks.add(new Check("database", Outcome.FAILED, e.description()));
            return checks;
        }
        checks.add(nodes(mode));
        checks.add(clock());
        checks.add(durability());
        try {
            DocumentBatch first = claimed(mode);
            first.put(counter, () -> scratch(0));
            first.commit();
        } catch (RefusedException e) {
            checks.add(new Check("privileges", Outcome.WARNING, Message.of("raven.check-read-only", e.description())));
            checks.add(new Check("race", Outcome.SKIPPED, Message.of("raven.check-needs-write")));
            checks.add(new Check("rollback", Outcome.SKIPPED, Message.of("raven.check-needs-write")));
            return checks;
        }
        checks.add(new Check("privileges", Outcome.PASSED, Message.of("raven.check-may-write")));
        try {
            checks.addAll(race(mode));
        } finally {
            DocumentBatch last = claimed(mode);
            last.delete(counter);
            last.delete(entry);
            last.commit();
        }
        return checks;
    }

    private Check version() {
        String version = client.version();
        return version.startsWith("6.")
                ? new Check("version", Outcome.PASSED, Message.of("raven.check-version", version))
                : new Check("version", Outcome.WARNING, Message.of("raven.check-version-untested", version));
    }

    private Check nodes(TransactionMode mode) {
        return BookDocument.findOutgrown(node, mode)
                .map(why -> new Check("nodes", Outcome.FAILED, why))
                .orElseGet(() -> new Check(
                        "nodes", Outcome.PASSED, Message.of("raven.check-nodes", mode.word(), node.replicas())));
    }

    private Check clock() {
        long seconds = node.clockAhead().abs().toSeconds();
        return seconds <= CLOCK_TOLERANCE_SECONDS
                ? new Check("clock", Outcome.PASSED, Message.of("raven.check-clock-agrees"))
                : new Check("clock", Outcome.WARNING, Message.of("raven.check-clock-differs", seconds));
    }

    private Check durability() {
        try {
            for (JsonNode setting : node.get("/admin/configuration/settings").path("Settings")) {
                if (setting.path("Metadata").path("Keys").path(0).asText().equals("RunInMemory")) {
                    JsonNode own =
                            setting.path("DatabaseValues").path("RunInMemory").path("Value");
                    JsonNode value = own.isTextual()
                            ? own
                            : setting.path("ServerValues").path("RunInMemory").path("Value");
                    return Boolean.parseBoolean(value.asText())
                            ? new Check("durability", Outcome.FAILED, Message.of("raven.check-in-memory"))
                            : new Check("durability", Outcome.PASSED, Message.of("raven.check-on-disk"));
                }
            }
        } catch (UnavailableException e) {
            if (e.reason() != UnavailableException.Reason.LOGIN_FAILED) {
                throw e;
            }
        }
        return new Check("durability", Outcome.SKIPPED, Message.of("raven.check-memory-unknown"));
    }

    /** Two writers read the same value. The second to commit must fail, and leave none of its batch behind. */
    private List<Check> race(TransactionMode mode) {
        DocumentBatch winner = claimed(mode);
        DocumentBatch loser = claimed(mode);
        winner.put(counter, () -> scratch(1));
        loser.put(entry, () -> scratch(2));
        loser.put(counter, () -> scratch(2));
        winner.commit();
        boolean refused = false;
        try {
            loser.commit();
        } catch (StoreFailure e) {
            if (e.kind() != StoreFailure.Kind.BUSY) {
                throw e;
            }
            refused = true;
        }
        return List.of(
                refused
                        ? new Check("race", Outcome.PASSED, Message.of("raven.check-race-passed"))
                        : new Check("race", Outcome.FAILED, Message.of("raven.check-race-failed")),
                node.find(entry).isEmpty()
                        ? new Check("rollback", Outcome.PASSED, Message.of("raven.check-rollback-passed"))
                        : new Check("rollback", Outcome.FAILED, Message.of("raven.check-rollback-failed")));
    }

    private DocumentBatch claimed(TransactionMode mode) {
        DocumentBatch batch = DocumentBatch.of(mode, node);
        batch.claim(counter);
        return batch;
    }

    private static ObjectNode scratch(int value) {
        return RavenDocument.blank(StoredDocuments.COLLECTION + "Scratch").put("Value", value);
    }
}
