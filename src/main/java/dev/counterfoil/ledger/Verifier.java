package dev.counterfoil.ledger;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Verification;
import dev.counterfoil.model.Verification.Finding;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.EnumSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.BiFunction;
import java.util.function.Consumer;
import java.util.function.Function;
import java.util.function.Predicate;

/** Replays histories and compares them with their counters, while others go on writing. */
public final class Verifier {
    private static final Set<Counter.Warning.Kind> FINDINGS =
            EnumSet.of(Counter.Warning.Kind.HELD, Counter.Warning.Kind.BEHIND_COLUMN);

    private final Transactions transactions;

    Verifier(Transactions transactions) {
        this.transactions = transactions;
    }

    public List<Verification> verifyAll(Progress progress) {
        // Chains first: a counter that is made in between is then among the rows.
        Set<Long> orphans = new TreeSet<>(transactions.read(Reading::chains));
        List<CounterRow> rows = sorted(transactions.read(Reading::counters));
        List<Verification> results = each(rows, progress, this::verify);
        rows.forEach(row -> orphans.remove(row.id()));
        for (long orphan : orphans) {
            String name = transactions
                    .read(store -> new Lookups(store, orphan).findEntry(1))
                    .map(first -> Fields.parse(first.detail()).text("name"))
                    .orElse("counter " + orphan);
            results.add(absent(
                    name,
                    "The history of " + name
                            + " is there, but its counter was deleted. Restore the book from a backup."));
        }
        transactions.witness.vanished(rows).stream()
                .filter(seen -> !orphans.contains(seen.counter()))
                .forEach(seen -> results.add(absent(seen.name(), Witness.vanishedMessage(seen))));
        return results;
    }

    public Verification verify(String name, Progress progress) {
        return verify(name, store -> store.findCounter(Transactions.nameKey(name)), progress);
    }

    /** Verifies a counter that was listed, whatever it is called by now. */
    Verification verify(CounterRow listed, Progress progress) {
        Predicate<CounterRow> same = row -> row.id() == listed.id();
        return verify(
                listed.name(),
                store -> store.findCounter(listed.nameKey())
                        .filter(same)
                        .or(() -> store.counters().stream().filter(same).findFirst()),
                progress);
    }

    private Verification verify(String name, Function<Reading, Optional<CounterRow>> counter, Progress progress) {
        Snapshot snapshot = transactions.preview(name, counter, Transactions.EXISTING, draft -> {
            Snapshot read = Snapshot.read(draft.store, draft.findRow().orElseThrow());
            Transactions.requireUnchanged(draft, true);
            return read;
        });
        CounterRow row = snapshot.row();
        List<StoredEntry> outside = transactions.read(store -> store.entriesOutside(row.id(), row.head(), 1_000));
        long written = head(row);
        Replay replay = new Replay(row.id(), Terms.parse(row.settings()));
        outside.stream().filter(stray -> stray.entry().position() < 1).forEach(replay::accept);
        stream(row, progress, replay::accept);
        replay.endAt(row.head());
        replay.endWithdrawalsAt(head(row));

        List<Finding> findings = new ArrayList<>(replay.findings());
        outside.stream()
                .map(stray -> stray.entry().position())
                .filter(position -> position > written)
                .findFirst()
                .ifPresent(position -> findings.add(new Finding(
                        position, "Entry " + position + " was inserted after the counter's last entry.", false)));

        snapshot.differencesFrom(replay.state).forEach(difference -> findings.add(new Finding(0, difference, false)));
        new Overview(transactions)
                .findByKey(row.nameKey()).stream()
                        .flatMap(found -> found.warnings().stream())
                        .filter(warning -> FINDINGS.contains(warning.kind()))
                        .forEach(warning -> findings.add(new Finding(0, warning.message(), false)));
        return new Verification(row.name(), replay.entries(), replay.state.hash, findings);
    }

    /** Hands over a counter's entries up to the head of its row. */
    void stream(CounterRow row, Progress progress, Consumer<StoredEntry> entries) {
        Scan.windows(transactions::read, row.id(), row.head(), window -> {
            window.forEach(entries);
            if (!window.isEmpty()) {
                progress.at(window.get(window.size() - 1).entry().position(), row.head());
            }
        });
    }

    /** Works through counters, with one progress for them all. */
    static List<Verification> each(
            List<CounterRow> rows, Progress progress, BiFunction<CounterRow, Progress, Verification> work) {
        long total = rows.stream().mapToLong(CounterRow::head).sum();
        List<Verification> results = new ArrayList<>();
        long before = 0;
        for (CounterRow row : rows) {
            long offset = before;
            results.add(work.apply(row, (done, unused) -> progress.at(Math.min(total, offset + done), total)));
            before += row.head();
        }
        return results;
    }

    static List<CounterRow> sorted(List<CounterRow> rows) {
        return rows.stream().sorted(Comparator.comparing(CounterRow::nameKey)).toList();
    }

    /** Returns the counter's head as it is now. */
    private long head(CounterRow row) {
        return transactions
                .read(store -> store.findCounter(row.nameKey()))
                .map(CounterRow::head)
                .orElse(Long.MAX_VALUE);
    }

    private static Verification absent(String name, String message) {
        return new Verification(name, 0, Chain.ORIGIN, List.of(new Finding(0, message, false)));
    }
}
