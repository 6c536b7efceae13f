package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;

/** Reads a counter's entries.  */
public record History(BookAccess access) {
    private static final int WIDEST_COUNT = 50_000;
    private static final int WIDEST_SEARCH = 100_000;

    public List<HistoryRow> page(String name, Filter filter, long before, int limit, Progress progress) {
        if (limit < 1 || limit > Page.WIDTH) {
            throw InvalidInputException.because("input.page", Page.WIDTH, limit);
        }
        EntrySearch search = access.inspect(name, draft -> EntrySearch.of(draft, filter));
        long newest = Math.min(search.head(), before - 1);
        List<HistoryRow> rows = new ArrayList<>();
        for (Page page : Page.backward(1, newest, search.passesAll() ? limit : Math.max(limit, 1_000), WIDEST_SEARCH)) {
            rows.addAll(access.read(store ->
                    new EntryLookup(store, search.counter()).rows(search.newest(store, page, limit - rows.size()))));
            progress.at(newest - page.from() + 1, newest);
            if (rows.size() >= limit) {
                break;
            }
        }
        return rows;
    }

    public void read(String name, Filter filter, Progress progress, Consumer<HistoryRow> rows) {
        EntrySearch search = access.inspect(name, draft -> EntrySearch.of(draft, filter));
        for (Page page : Page.forward(1, search.head())) {
            access.read(store -> new EntryLookup(store, search.counter()).rows(search.all(store, page)))
                    .forEach(rows);
            progress.at(page.to(), search.head());
        }
    }

    public SortedMap<LocalDate, Long> activity(String name, Progress progress) {
        CounterRow row = row(name);
        SortedMap<LocalDate, Long> counts = new TreeMap<>();
        for (Page page : Page.forward(1, row.head(), WIDEST_COUNT)) {
            access.read(store -> store.numbersByDate(row.id(), page.from(), page.to()))
                    .forEach((date, count) -> counts.merge(date, count, Long::sum));
            progress.at(page.to(), row.head());
        }
        return counts;
    }

    public boolean knowsKey(String name, String key) {
        long counter = row(name).id();
        return access.read(
                store -> !store.keyed(counter, List.of(Texts.key(key))).isEmpty());
    }

    CounterRow row(String name) {
        String nameKey = BookAccess.nameKey(name);
        return access.read(store -> {
            CounterRow row = store.findCounter(nameKey).orElseThrow(() -> Preconditions.noSuchCounter(store, name));
            access.draft(store, row);
            return row;
        });
    }
}
