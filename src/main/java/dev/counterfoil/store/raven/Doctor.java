package dev.counterfoil.store.raven;

import com.fasterxml.jackson.databind.JsonNode;
import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.counterfoil.model.Check;
import dev.counterfoil.model.Check.Outcome;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.UnavailableException;
import dev.counterfoil.store.StoreFailure;
import java.util.ArrayList;
import java.util.List;
import java.util.UUID;

/** Examines a server. The race and the rollback use scratch documents, which are removed again. */
final class Doctor {
    private static final long CLOCK_TOLERANCE_SECONDS = 60;

    private final Client client;
    private final Node node;
    private final String counter = Ids.SCRATCH + UUID.randomUUID();
    private final String entry = counter + "/entry";

    Doctor(Client client) {
        this.client = client;
        this.node = new Node(client);
    }

    List<Check> examine() {
        List<Check> checks = new ArrayList<>(List.of(version()));
        Mode mode;
        try {
            mode = Books.mode(node);
        } catch (UnavailableException e) {
            if (!Failures.isNotSetUp(e)) {
                throw e;
            }
            checks.add(new Check("database", Outcome.FAILED, String.valueOf(e.getMessage())));
            return checks;
        }
        checks.add(nodes(mode));
        checks.add(clock());
        checks.add(durability());
        try {
            Batch first = claimed(mode);
            first.put(counter, () -> scratch(0));
            first.commit();
        } catch (RefusedException e) {
            checks.add(new Check("privileges", Outcome.WARNING, e.getMessage() + " It can read, but not issue."));
            checks.add(new Check("race", Outcome.SKIPPED, "It needs the right to write."));
            checks.add(new Check("rollback", Outcome.SKIPPED, "It needs the right to write."));
            return checks;
        }
        checks.add(new Check("privileges", Outcome.PASSED, "This connection may read and write."));
        try {
            checks.addAll(race(mode));
        } finally {
            Batch last = claimed(mode);
            last.delete(counter);
            last.delete(entry);
            last.commit();
        }
        return checks;
    }

    private Check version() {
        String version = client.version();
        return version.startsWith("6.")
                ? new Check("version", Outcome.PASSED, "RavenDB " + version + ".")
                : new Check("version", Outcome.WARNING, "RavenDB " + version + "; Counterfoil is tested with 6.0.");
    }

    private Check nodes(Mode mode) {
        return Books.findOutgrown(node, mode)
                .map(why -> new Check("nodes", Outcome.FAILED, why))
                .orElseGet(() -> new Check(
                        "nodes",
                        Outcome.PASSED,
                        "Transactions are " + mode.word() + "; nodes: " + node.replicas() + "."));
    }

    private Check clock() {
        long seconds = node.clockAhead().abs().toSeconds();
        return seconds <= CLOCK_TOLERANCE_SECONDS
                ? new Check("clock", Outcome.PASSED, "The server's clock agrees with this computer's.")
                : new Check(
                        "clock",
                        Outcome.WARNING,
                        "The server's clock, which dates the numbers, differs from this computer's by " + seconds
                                + " seconds.");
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
                            ? new Check(
                                    "durability",
                                    Outcome.FAILED,
                                    "The database runs in memory: a restart loses every number. Turn RunInMemory off.")
                            : new Check("durability", Outcome.PASSED, "The database is kept on disk.");
                }
            }
        } catch (UnavailableException e) {
            if (e.reason() != UnavailableException.Reason.LOGIN_FAILED) {
                throw e;
            }
        }
        return new Check("durability", Outcome.SKIPPED, "Only a database admin can see whether it runs in memory.");
    }

    /** Two writers read the same value. The second to commit must fail, and leave none of its batch behind. */
    private List<Check> race(Mode mode) {
        Batch winner = claimed(mode);
        Batch loser = claimed(mode);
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
                        ? new Check(
                                "race", Outcome.PASSED, "Of two writers that read the same value, only one committed.")
                        : new Check("race", Outcome.FAILED, "Two writers that read the same value both committed."),
                node.find(entry).isEmpty()
                        ? new Check("rollback", Outcome.PASSED, "A batch that lost left nothing behind.")
                        : new Check("rollback", Outcome.FAILED, "A batch that lost left a document behind."));
    }

    private Batch claimed(Mode mode) {
        Batch batch = Batch.of(mode, node);
        batch.claim(counter);
        return batch;
    }

    private static ObjectNode scratch(int value) {
        return Document.blank(Forms.COLLECTION + "Scratch").put("Value", value);
    }
}
