package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.ledger.state.ChainAudit;
import dev.counterfoil.ledger.state.ChainReader;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.ledger.state.StoredCounter;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Verification;
import dev.counterfoil.values.Verification.Finding;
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

/** Reads whole histories and compares them with their counters, while others go on writing. */
public record BookVerifier(BookAccess access) {
    private static final Set<Counter.Warning.Kind> FINDINGS = EnumSet.of(
            Counter.Warning.Kind.HELD,
            Counter.Warning.Kind.THIS_COMPUTER,
            Counter.Warning.Kind.BACKWARDS,
            Counter.Warning.Kind.BEHIND_COLUMN);

    public List<Verification> verifyAll(Progress progress) {
        access.witness.compare();
        // Chains first: a counter that is made in between is then among the rows.
        Set<Long> orphans = new TreeSet<>(access.read(Reading::chains));
        List<CounterRow> rows = sorted(access.read(Reading::counters));
        List<Verification> results = each(rows, progress, this::verify);
        orphans.remove(Inbox.ID);
        rows.forEach(row -> orphans.remove(row.id()));
        for (long orphan : orphans) {
            String name = access.read(store -> new EntryLookup(store, orphan).findEntry(1))
                    .map(first -> Detail.NAME.text(first))
                    .orElse("counter " + orphan);
            results.add(absent(name, Message.of("verify.counter-deleted", name)));
        }
        if (rows.isEmpty()
                && access.read(store -> Inbox.read(store).waiting(store)).stream()
                        .anyMatch(parcel -> !parcel.entries().isEmpty())) {
            // No counter is left to warn of it.
            results.add(absent(access.location(), Message.of("copy.behind", List.of())));
        }
        return results;
    }

    public Verification verify(String name, Progress progress) {
        return verify(name, store -> store.findCounter(BookAccess.nameKey(name)), progress);
    }

    /** Verifies a counter that was listed, whatever it is called by now. */
    public Verification verify(CounterRow listed, Progress progress) {
        Predicate<CounterRow> same = row -> row.id() == listed.id();
        return verify(
                listed.name(),
                store -> store.findCounter(listed.nameKey())
                        .filter(same)
                        .or(() -> store.counters().stream().filter(same).findFirst()),
                progress);
    }

    private Verification verify(String name, Function<Reading, Optional<CounterRow>> counter, Progress progress) {
        StoredCounter snapshot = access.inspect(name, counter, draft -> {
            StoredCounter read = StoredCounter.read(draft.store, draft.findRow().orElseThrow());
            BookAccess.requireUnchanged(draft, true);
            return read;
        });
        CounterRow row = snapshot.row();
        List<StoredEntry> outside = access.read(store -> store.entriesOutside(row.id(), row.head(), 1_000));
        long written = head(row);
        ChainAudit audit = new ChainAudit(row.id(), SettingsHistory.parse(row.settings()));
        outside.stream().filter(stray -> stray.entry().position() < 1).forEach(audit::accept);
        stream(row, progress, audit::accept);
        audit.endAt(row.head());
        audit.endWithdrawalsAt(head(row));

        List<Finding> findings = new ArrayList<>(audit.findings());
        outside.stream()
                .map(stray -> stray.entry().position())
                .filter(position -> position > written)
                .findFirst()
                .ifPresent(position ->
                        findings.add(new Finding(position, Message.of("verify.after-head", position), false)));

        snapshot.differencesFrom(audit.state).forEach(difference -> findings.add(new Finding(0, difference, false)));
        new CounterOverview(access)
                .findByKey(row.nameKey()).stream()
                        .flatMap(found -> found.warnings().stream())
                        .filter(warning -> FINDINGS.contains(warning.kind()))
                        .forEach(warning -> findings.add(new Finding(0, warning.description(), false)));
        return new Verification(row.name(), audit.entries(), audit.state.hash, findings);
    }

    /** Hands over a counter's entries up to the head of its row. */
    public void stream(CounterRow row, Progress progress, Consumer<StoredEntry> entries) {
        ChainReader.windows(access::read, row.id(), row.head(), window -> {
            window.forEach(entries);
            if (!window.isEmpty()) {
                progress.at(window.get(window.size() - 1).entry().position(), row.head());
            }
        });
    }

    /** Works through counters, with one progress for them all. */
    public static List<Verification> each(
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

    public static List<CounterRow> sorted(List<CounterRow> rows) {
        return rows.stream().sorted(Comparator.comparing(CounterRow::nameKey)).toList();
    }

    /** Returns the counter's head as it is now. */
    private long head(CounterRow row) {
        return access.read(store -> store.findCounter(row.nameKey()))
                .map(CounterRow::head)
                .orElse(Long.MAX_VALUE);
    }

    private static Verification absent(String name, Message message) {
        return new Verification(name, 0, Chain.ORIGIN, List.of(new Finding(0, message, false)));
    }
}
