package dev.counterfoil.ledger;

import dev.counterfoil.ledger.rules.Rebuild;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Period;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayList;
import java.util.Collections;
import java.util.List;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * Searches a history. The store sifts the entries as far as it can; a text's other spellings, a person and a period of every code
 * are looked for here.
 *
 * @param sifted what the store is asked for
 * @param rest what its entries must pass besides, or null
 */
record EntrySearch(
        long counter, long head, Filter sifted, @Nullable Predicate<Entry> rest) {
    static EntrySearch of(Draft draft, Filter filter) {
        long head = draft.state.head;
        Filter sifted = filter;
        List<Predicate<Entry>> rest = new ArrayList<>();
        String period = filter.period();
        boolean everyCode = period != null && draft.settings().codes() != null && Period.codeOf(period) == null;
        if (everyCode || filter.person() != null) {
            sifted = sifted.withPerson(null).withPeriod(everyCode ? null : period);
            rest.add(entry -> filter.passes(entry.period(), entry.date(), entry.actor(), entry.login()));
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
        return rest == null && sifted.equals(Filter.ALL);
    }

    /** Returns the entries of a page that pass, oldest first. */
    List<StoredEntry> all(Reading store, Page page) {
        if (passesAll()) {
            return page.read(store, counter);
        }
        List<StoredEntry> found = new ArrayList<>(newest(store, page, Page.WIDTH));
        Collections.reverse(found);
        return found;
    }

    /** Returns the newest {@code limit} entries of a page that pass, newest first. */
    List<StoredEntry> newest(Reading store, Page page, int limit) {
        if (rest == null) {
            return store.search(counter, sifted, page.from(), page.to(), limit);
        }
        List<StoredEntry> found = new ArrayList<>();
        for (Page part : Page.backward(page.from(), page.to(), Page.WIDTH, Page.WIDTH)) {
            if (found.size() < limit) {
                store.search(counter, sifted, part.from(), part.to(), Page.WIDTH).stream()
                        .filter(stored -> rest.test(stored.entry()))
                        .limit(limit - found.size())
                        .forEach(found::add);
            }
        }
        return found;
    }
}
