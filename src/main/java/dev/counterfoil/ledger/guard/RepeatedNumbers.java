package dev.counterfoil.ledger.guard;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.StoredEntry;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;

/**
 * Finds the numbers that a history has issued again, after losing the part in which a computer saw them. A reserved block
 * is named by its first.
 */
final class RepeatedNumbers {
    private static final int MOST = 200;

    private RepeatedNumbers() {}

    static List<NumberGivenTwice> find(Draft draft, LastSeen seen) {
        EntryLookup lookup = new EntryLookup(draft);
        NavigableMap<Long, NumberGivenTwice> found = new TreeMap<>();
        // Numbers that it saw no reference of: whatever was issued later, yet no higher, must have been issued before.
        for (StoredEntry stored :
                draft.store.entries(draft.state.id, Math.max(1, draft.state.head - Page.WIDTH + 1), draft.state.head)) {
            Entry entry = stored.entry();
            HighestNumber mark = seen.marks().get(LastSeen.key(Objects.toString(entry.period()), entry.series()));
            if ((entry.kind() == EntryKind.ISSUE || entry.kind() == EntryKind.RESERVE)
                    && seen.writtenAt() > 0
                    && entry.at().toEpochMilli() > seen.writtenAt()
                    && mark != null
                    && requireNonNull(entry.value()) <= mark.value()) {
                found.put(entry.position(), twice(entry, ""));
            }
        }
        Map<String, StoredEntry> holders = lookup.holders(
                seen.recent().stream().map(LastSeen.SeenNumber::number).toList());
        for (LastSeen.SeenNumber number : seen.recent()) {
            StoredEntry holder = holders.get(Texts.fold(number.number()));
            if (holder != null && holder.entry().hash().startsWith(number.hash())) {
                found.remove(holder.entry().position());
            } else if (holder != null
                    && holder.entry().kind() == EntryKind.ISSUE
                    && lookup.findEntry(number.position())
                            .filter(withdrawn -> withdrawn.hash().startsWith(number.hash()))
                            .isEmpty()) {
                found.put(holder.entry().position(), twice(holder.entry(), number.reference()));
            }
        }
        // The newest: each hold that is written pushes the oldest out of the window, and another would take its place.
        return found.values().stream().skip(Math.max(0, found.size() - MOST)).toList();
    }

    private static NumberGivenTwice twice(Entry entry, String lostReference) {
        return new NumberGivenTwice(
                requireNonNull(entry.number()),
                entry.position(),
                lostReference.isEmpty() ? null : lostReference,
                entry.reference());
    }
}
