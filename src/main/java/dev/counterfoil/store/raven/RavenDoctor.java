package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.StoreFailure;
import dev.counterfoil.values.Check;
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
            checks.add(Check.failed("database", e.description()));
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
            checks.add(Check.warning("privileges", Message.of("raven.check-read-only", e.description())));
            checks.add(Check.skipped("race", Message.of("raven.check-needs-write")));
            checks.add(Check.skipped("rollback", Message.of("raven.check-needs-write")));
            return checks;
        }
        checks.add(Check.passed("privileges", Message.of("raven.check-may-write")));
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
                ? Check.passed("version", Message.of("raven.check-version", version))
                : Check.warning("version", Message.of("raven.check-version-untested", version));
    }

    private Check nodes(TransactionMode mode) {
        return BookDocument.findOutgrown(node, mode)
                .map(why -> Check.failed("nodes", why))
                .orElseGet(() -> Check.passed("nodes", Message.of("raven.check-nodes", mode.word(), node.replicas())));
    }

    private Check clock() {
        long seconds = node.clockAhead().abs().toSeconds();
        return seconds <= CLOCK_TOLERANCE_SECONDS
                ? Check.passed("clock", Message.of("raven.check-clock-agrees"))
                : Check.warning("clock", Message.of("raven.check-clock-differs", seconds));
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
                            ? Check.failed("durability", Message.of("raven.check-in-memory"))
                            : Check.passed("durability", Message.of("raven.check-on-disk"));
                }
            }
        } catch (UnavailableException e) {
            if (e.reason() != UnavailableException.Reason.LOGIN_FAILED) {
                throw e;
            }
        }
        return Check.skipped("durability", Message.of("raven.check-memory-unknown"));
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
                        ? Check.passed("race", Message.of("raven.check-race-passed"))
                        : Check.failed("race", Message.of("raven.check-race-failed")),
                node.find(entry).isEmpty()
                        ? Check.passed("rollback", Message.of("raven.check-rollback-passed"))
                        : Check.failed("rollback", Message.of("raven.check-rollback-failed")));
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
