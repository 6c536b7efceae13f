package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads a counter's entries.  */
public record History(BookAccess access) {
    private static final int RECENT = 50_000;
    private static final int WIDEST_SEARCH = 100_000;

    public List<HistoryRow> page(String name, Filter filter, long before, int limit, Progress progress) {
        if (limit < 1 || limit > Page.WIDTH) {
            throw InvalidInputException.because("input.page", Page.WIDTH, limit);
        }
        EntrySearch search = access.inspect(name, draft -> EntrySearch.of(draft, filter));
        return search(search, 1, Math.min(search.head(), before - 1), limit, progress);
    }

    private List<HistoryRow> search(EntrySearch search, long oldest, long newest, int limit, Progress progress) {
        List<HistoryRow> rows = new ArrayList<>();
        for (Page page :
                Page.backward(oldest, newest, search.passesAll() ? limit : Math.max(limit, 1_000), WIDEST_SEARCH)) {
            rows.addAll(access.read(store ->
                    new EntryLookup(store, search.counter()).rows(search.newest(store, page, limit - rows.size()))));
            progress.at(newest - page.from() + 1, newest - oldest + 1);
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
        for (Page page : Page.forward(1, row.head(), RECENT)) {
            access.read(store -> store.numbersByDate(row.id(), page.from(), page.to()))
                    .forEach((date, count) -> counts.merge(date, count, Long::sum));
            progress.at(page.to(), row.head());
        }
        return counts;
    }

    public List<Allocation> numbersFor(String name, String reference) {
        Filter filter = Filter.ALL.withSearch(Texts.fold(Objects.toString(Texts.reference(reference), "")));
        if (filter.search() == null) {
            return List.of();
        }
        CounterRow row = row(name);
        Predicate<@Nullable String> same =
                text -> text != null && Texts.fold(text).equals(filter.search());
        Map<Long, Allocation> numbers = new TreeMap<>(Comparator.reverseOrder());
        // The very text is wanted, which the store can find by itself.
        EntrySearch exact = new EntrySearch(row.id(), row.head(), filter, null);
        for (HistoryRow found :
                search(exact, Math.max(1, row.head() - RECENT + 1), row.head(), Page.WIDTH, Progress.NONE)) {
            Entry entry = found.entry();
            Allocation number = entry.kind() == EntryKind.CORRECT && same.test(entry.reference())
                    ? access.inspect(name, draft -> NumberRows.find(draft, Objects.toString(entry.number())))
                            .orElse(null)
                    : found.allocation();
            if (number != null && number.status() == Allocation.Status.ISSUED && same.test(number.reference())) {
                numbers.put(number.entry(), number);
            }
        }
        return numbers.values().stream().limit(20).toList();
    }

    public boolean knowsKey(String name, String key) {
        long counter = row(name).id();
        return access.read(
                store -> !store.keyed(counter, List.of(Texts.key(key))).isEmpty());
    }

    private CounterRow row(String name) {
        String nameKey = BookAccess.nameKey(name);
        return access.read(store -> {
            CounterRow row = store.findCounter(nameKey).orElseThrow(() -> Preconditions.noSuchCounter(store, name));
            access.draft(store, row);
            return row;
        });
    }
}
