package dev.counterfoil.ledger;

import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.Checkpoint;
import dev.counterfoil.values.Checkpoint.End;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import dev.counterfoil.values.Verification.Finding;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.Collectors;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Replays histories as they stream past, with no database, and notes which lead through a checkpoint. */
public final class CopyAudit implements BookSink {
    private record Incoming(String name, Settings settings, long head, String hash, ChainAudit audit) {}

    /** The counter in which an end was met, and the first thing that was wrong on the way to it. */
    private record Met(String counter, @Nullable Finding flaw) {}

    private final Checkpoint kept;
    private final Map<String, List<End>> byHash;
    private final Map<End, Met> met = new HashMap<>();
    private final Map<String, Long> heads = new HashMap<>();
    private final List<Verification> chains = new ArrayList<>();
    private final Set<String> names = new HashSet<>();
    private @Nullable Incoming incoming;

    CopyAudit(Checkpoint kept) {
        this.kept = kept;
        this.byHash = kept.ends().stream().collect(Collectors.groupingBy(End::hash));
    }

    public static List<Verification> verify(Consumer<BookSink> source, Checkpoint kept) {
        CopyAudit copy = new CopyAudit(kept);
        source.accept(copy);
        copy.endCounter();
        return copy.compared(copy.chains);
    }

    @Override
    public void counter(long id, String name, String settings, long entries, String hash) {
        endCounter();
        SettingsHistory history = SettingsHistory.parse(settings);
        incoming = new Incoming(name, history.settings(), entries, hash, new ChainAudit(id, history));
    }

    @Override
    public void entry(StoredEntry stored) {
        Incoming chain = Objects.requireNonNull(incoming, "An entry follows its counter");
        chain.audit.accept(stored);
        heads.put(Texts.fold(chain.name), stored.entry().position());
        for (End end : byHash.getOrDefault(stored.entry().hash(), List.of())) {
            if (end.entry() == stored.entry().position()) {
                // Asked now, so that what an admin acknowledged only after the checkpoint does not pass.
                Finding flaw = chain.audit.findings().stream()
                        .filter(finding -> !finding.acknowledged())
                        .findFirst()
                        .orElse(null);
                met.put(end, new Met(chain.name, flaw));
            }
        }
    }

    /** Returns the results with a finding for each end of the checkpoint that no history has led to. */
    List<Verification> compared(List<Verification> verified) {
        List<Verification> results = new ArrayList<>(verified);
        for (End end : kept.ends()) {
            Met found = met.get(end);
            Long head = heads.get(Texts.fold(end.counter()));
            if (found != null) {
                if (found.flaw != null) {
                    add(results, found.counter, found.flaw.entry(), Message.of("checkpoint.altered", end.entry()));
                }
            } else if (head == null) {
                add(results, end.counter(), 0, Message.of("checkpoint.gone", end.counter(), end.entry()));
            } else if (head < end.entry()) {
                add(results, end.counter(), 0, Message.of("checkpoint.cut", head, end.entry()));
            } else {
                add(results, end.counter(), end.entry(), Message.of("checkpoint.rewritten", end.entry(), end.hash()));
            }
        }
        return results;
    }

    private void endCounter() {
        if (incoming == null) {
            return;
        }
        Verification chain = incoming.audit.conclude(incoming.name, incoming.head, incoming.hash);
        Settings recorded = incoming.audit.state.settings();
        if (!recorded.equals(incoming.settings) || !recorded.name().equals(incoming.name)) {
            chain = with(chain, 0, Message.of("verify.settings-edited"));
        }
        if (!names.add(Texts.fold(incoming.name))) {
            chain = with(chain, 0, Message.of("checkpoint.name-twice"));
        }
        chains.add(chain);
    }

    private static void add(List<Verification> results, String counter, long entry, Message finding) {
        IntStream.range(0, results.size())
                .filter(i -> Texts.fold(results.get(i).counter()).equals(Texts.fold(counter)))
                .findFirst()
                .ifPresentOrElse(
                        i -> results.set(i, with(results.get(i), entry, finding)),
                        () -> results.add(with(new Verification(counter, 0, Chain.ORIGIN, List.of()), entry, finding)));
    }

    private static Verification with(Verification chain, long entry, Message finding) {
        return new Verification(
                chain.counter(),
                chain.entries(),
                chain.hash(),
                Stream.concat(chain.findings().stream(), Stream.of(new Finding(entry, finding, false)))
                        .toList());
    }
}
