package dev.counterfoil.ledger.query;

import dev.counterfoil.ledger.rules.counter.Rebuild;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.HistoryFilter;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.store.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Searches a history. The store sifts the entries as far as it can; a text's other spellings and a period of every code
 * are looked for here.
 *
 * @param sifted what the store is asked for
 * @param rest what its entries must pass besides, or null
 */
record EntrySearch(
        long counter,
        long head,
        HistoryFilter sifted,
        @Nullable Predicate<Entry> rest) {
    static EntrySearch of(Draft draft, HistoryFilter filter) {
        long head = draft.state.head;
        HistoryFilter sifted = filter;
        List<Predicate<Entry>> rest = new ArrayList<>();
        String period = filter.period();
        if (period != null && draft.settings().codes() != null && Period.codeOf(period) == null) {
            sifted = sifted.withPeriod(null);
            rest.add(entry -> entry.period() != null && Period.covers(period, entry.period()));
        }
        if (filter.search() != null) {
            Rebuild.ifEdited(draft);
            TextSearch text = new TextSearch(draft.state, filter.search());
            sifted = sifted.withSearch(text.findFragment().orElse(null));
            rest.add(text::finds);
        }
        return new EntrySearch(
                draft.state.id,
                head,
                sifted,
                rest.stream().reduce(Predicate::and).orElse(null));
    }

    boolean passesAll() {
        return rest == null && sifted.equals(HistoryFilter.ALL);
    }

    /** Returns the newest {@code limit} entries of a range of positions that pass, newest first. */
    List<StoredEntry> newest(Reading store, long from, long to, int limit) {
        if (rest == null) {
            return store.search(counter, sifted, from, to, limit);
        }
        List<StoredEntry> found = new ArrayList<>();
        for (long last = to; last >= from && found.size() < limit; last -= EntryLookup.WINDOW) {
            store
                    .search(counter, sifted, Math.max(from, last - EntryLookup.WINDOW + 1), last, EntryLookup.WINDOW)
                    .stream()
                    .filter(stored -> rest.test(stored.entry()))
                    .limit(limit - found.size())
                    .forEach(found::add);
        }
        return found;
    }
}
