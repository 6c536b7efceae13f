package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.values.StoredEntry;
import java.util.Collection;
import java.util.List;
import java.util.Objects;

/**
 * Works out from a stretch of history which numbers its resets have withdrawn.
 *
 * @param resets those that released numbers, oldest first
 */
public record Withdrawals(List<Entry> resets) {
    public static Withdrawals in(Collection<StoredEntry> entries) {
        return new Withdrawals(entries.stream()
                .map(StoredEntry::entry)
                .filter(entry -> entry.kind() == EntryKind.RESET && Detail.RELEASED.isIn(entry))
                .toList());
    }

    /** Returns an entry as the book would hold it after these resets. */
    public StoredEntry mark(StoredEntry stored) {
        Entry entry = stored.entry();
        for (Entry reset : stored.withdrawnBy() == 0 && entry.takesNumber() ? resets : List.<Entry>of()) {
            if (reset.position() > entry.position()
                    && Objects.equals(reset.period(), entry.period())
                    && reset.series() == entry.series()
                    && requireNonNullElse(reset.value(), 0L) <= requireNonNullElse(entry.value(), 0L)) {
                return new StoredEntry(entry, reset.position(), stored.approved());
            }
        }
        return stored;
    }
}
