package dev.counterfoil.ledger.query;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryFilter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.BiConsumer;
import java.util.function.Consumer;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Reads a counter's entries. Positions are dense, so a page is a range of the primary key however deep it lies. */
public final class History {
    private static final int RECENT = 50_000;
    private static final int WIDEST_SEARCH = 100_000;

    private final BookAccess access;

    public History(BookAccess access) {
        this.access = access;
    }

    public List<HistoryRow> page(String name, HistoryFilter filter, long before, int limit, Progress progress) {
        if (limit < 1 || limit > EntryLookup.WINDOW) {
            throw new InvalidInputException(
                    "A page holds from 1 to " + EntryLookup.WINDOW + " rows, not " + limit + ".");
        }
        EntrySearch search = access.inspect(name, draft -> EntrySearch.of(draft, filter));
        return search(search, 1, Math.min(search.head(), before - 1), limit, progress);
    }

    private List<HistoryRow> search(EntrySearch search, long oldest, long newest, int limit, Progress progress) {
        List<HistoryRow> rows = new ArrayList<>();
        long window = search.passesAll() ? limit : Math.max(limit, 1_000);
        for (long to = newest;
                to >= oldest && rows.size() < limit;
                to -= window, window = Math.min(WIDEST_SEARCH, window * 4)) {
            long from = Math.max(oldest, to - window + 1);
            long last = to;
            rows.addAll(access.read(store -> new EntryLookup(store, search.counter())
                    .rows(search.newest(store, from, last, limit - rows.size()), false)));
            progress.at(newest - from + 1, newest - oldest + 1);
        }
        return rows;
    }

    public void read(String name, HistoryFilter filter, Progress progress, Consumer<HistoryRow> rows) {
        EntrySearch search = access.inspect(name, draft -> EntrySearch.of(draft, filter));
        forEachWindow(
                search.head(),
                EntryLookup.WINDOW,
                progress,
                (from, to) -> access.read(store -> {
                            EntryLookup lookup = new EntryLookup(store, search.counter());
                            if (search.passesAll()) {
                                return lookup.rows(store.entries(search.counter(), from, to), false);
                            }
                            List<StoredEntry> found =
                                    new ArrayList<>(search.newest(store, from, to, EntryLookup.WINDOW));
                            Collections.reverse(found);
                            return lookup.rows(found, false);
                        })
                        .forEach(rows));
    }

    public SortedMap<LocalDate, Long> activity(String name, Progress progress) {
        CounterRow row = row(name);
        SortedMap<LocalDate, Long> counts = new TreeMap<>();
        forEachWindow(
                row.head(),
                RECENT,
                progress,
                (from, to) -> access.read(store -> store.numbersByDate(row.id(), from, to))
                        .forEach((date, count) -> counts.merge(date, count, Long::sum)));
        return counts;
    }

    public Optional<Allocation> findNumber(String name, String number) {
        return access.inspect(
                name,
                draft -> NumberPlace.findHolder(draft, number)
                        .map(new EntryLookup(draft)::standing)
                        .map(found -> found.withPaymentReference(draft.settings())));
    }

    public List<Allocation> numbersFor(String name, String reference) {
        HistoryFilter filter = HistoryFilter.ALL.withSearch(reference);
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
                search(exact, Math.max(1, row.head() - RECENT + 1), row.head(), EntryLookup.WINDOW, Progress.NONE)) {
            Entry entry = found.entry();
            Allocation number = entry.kind() == EntryKind.CORRECT && same.test(entry.reference())
                    ? findNumber(name, Objects.toString(entry.number())).orElse(null)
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

    private static void forEachWindow(long head, int width, Progress progress, BiConsumer<Long, Long> window) {
        for (long from = 1; from <= head; from += width) {
            long to = Math.min(head, from + width - 1);
            window.accept(from, to);
            progress.at(to, head);
        }
    }

    private CounterRow row(String name) {
        String nameKey = BookAccess.nameKey(name);
        return access.read(store -> {
            CounterRow row = store.findCounter(nameKey).orElseThrow(() -> access.guard.noSuchCounter(store, name));
            access.draft(store, row);
            return row;
        });
    }
}
