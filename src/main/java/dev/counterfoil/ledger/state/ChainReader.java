package dev.counterfoil.ledger.state;

import dev.counterfoil.store.Reading;
import dev.counterfoil.values.StoredEntry;
import java.util.List;
import java.util.function.Consumer;
import java.util.function.Function;

/** Streams a chain in windows of positions. Each window is a read of its own, so others can write in between. */
public final class ChainReader {
    /** Runs one short read: in a transaction at hand, or on its own. */
    public interface Reader {
        List<StoredEntry> read(Function<Reading, List<StoredEntry>> work);
    }

    private ChainReader() {}

    public static Reader within(Reading store) {
        return work -> work.apply(store);
    }

    /** Hands over the entries from 1 to {@code head}, jumping over stretches that are missing. */
    public static void windows(Reader reader, long counter, long head, Consumer<List<StoredEntry>> windows) {
        for (long done = 0; done < head; ) {
            long after = done;
            long to = head - after > Page.WIDTH ? after + Page.WIDTH : head;
            List<StoredEntry> window = reader.read(store -> store.entries(counter, after + 1, to));
            windows.accept(window);
            done = !window.isEmpty()
                    ? to
                    : reader.read(store -> store.entriesOutside(counter, to, 1_000)).stream()
                            .mapToLong(stored -> stored.entry().position() - 1)
                            .filter(before -> before >= to)
                            .findFirst()
                            .orElse(head);
        }
    }

    /** Replays every entry that there is, wherever the counter's row says that they end. */
    public static ChainAudit auditAll(Reading store, long counter, SettingsHistory history) {
        ChainAudit audit = new ChainAudit(counter, history);
        store.entriesOutside(counter, Long.MAX_VALUE, 1_000).forEach(audit::accept);
        windows(within(store), counter, Long.MAX_VALUE, window -> window.forEach(audit::accept));
        return audit;
    }
}
