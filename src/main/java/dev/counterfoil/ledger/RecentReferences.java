package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.copy.Tip;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.values.StoredEntry;
import java.util.Comparator;
import java.util.List;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/** Finds the numbers that a counter has lately given a reference. It is asked before each issue, so it reads each entry only once. */
final class RecentReferences {
    private static final int RECENT = 50_000;
    private static final int MOST_FOUND = 20;

    /** A folded reference, and the position of the entry that took the number which was given it. */
    private record Given(String reference, long holder) {}

    /** By the position of the entry that gave it. */
    private final NavigableMap<Long, Given> given = new TreeMap<>();

    private Tip read = Tip.START;

    /** Returns the latest numbers that stand with a reference, of those that the latest 50,000 entries gave it. */
    synchronized List<Allocation> numbersFor(BookAccess access, String counter, String reference) {
        String wanted = Texts.fold(Objects.toString(Texts.reference(reference), ""));
        CounterRow row = new History(access).row(counter);
        catchUp(access, row);
        return access.read(store -> given.values().stream()
                .filter(each -> each.reference.equals(wanted))
                .map(Given::holder)
                .distinct()
                .sorted(Comparator.reverseOrder())
                .flatMap(holder -> store.entries(row.id(), holder, holder).stream())
                .map(new EntryLookup(store, row.id())::standing)
                .filter(number -> number.status() == Allocation.Status.ISSUED
                        && Texts.fold(Objects.toString(number.reference(), "")).equals(wanted))
                .limit(MOST_FOUND)
                .toList());
    }

    /** A history that no longer holds what was read is another, as after a restore. */
    private void catchUp(BookAccess access, CounterRow row) {
        if (!access.read(store -> read.isIn(store, row))) {
            given.clear();
            read = Tip.START;
        }
        long oldest = row.head() - RECENT + 1;
        for (Page page : Page.forward(Math.max(oldest, read.position() + 1), row.head())) {
            for (StoredEntry stored : access.read(store -> page.read(store, row.id()))) {
                Entry entry = stored.entry();
                if (entry.reference() != null && (entry.takesNumber() || entry.kind() == EntryKind.CORRECT)) {
                    long holder = entry.takesNumber() ? entry.position() : entry.about();
                    given.put(entry.position(), new Given(Texts.fold(entry.reference()), holder));
                }
                read = Tip.of(entry);
            }
        }
        given.headMap(oldest).clear();
    }
}
