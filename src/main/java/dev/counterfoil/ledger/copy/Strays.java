package dev.counterfoil.ledger.copy;

import dev.counterfoil.ledger.state.Answers;
import dev.counterfoil.ledger.state.BookId;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.BookSink;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.TreeMap;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** The one rule. It is shown entries, and keeps those that the book neither holds nor has answered. */
public final class Strays implements BookSink {
    private final Reading store;
    private final List<CounterRow> rows;
    private final Map<Long, Map<String, StoredEntry>> found = new TreeMap<>();
    private final Map<Long, Long> firstLacking = new HashMap<>();
    private final List<Entry> firsts = new ArrayList<>();
    private final Map<Long, String> hashes = new HashMap<>();
    private @Nullable Answers answers;
    private @Nullable String book;
    private Page page = new Page(0, -1);
    private long counter;
    private long head;

    public Strays(Reading store, List<CounterRow> rows) {
        this.store = store;
        this.rows = rows;
    }

    @Override
    public void book(String id) {
        book = id;
    }

    @Override
    public void counter(long id, String name, String settings, long entries, String hash) {
        counter = id;
        head = rows.stream()
                .filter(row -> row.id() == id)
                .mapToLong(CounterRow::head)
                .findFirst()
                .orElse(0);
        page = new Page(0, -1);
    }

    /** Shows it some entries of one counter. */
    public void counter(long id, List<StoredEntry> entries) {
        counter(id, "", "", 0, "");
        entries.forEach(this::entry);
    }

    @Override
    public void entry(StoredEntry stored) {
        Entry entry = stored.entry();
        if (entry.position() == 1) {
            firsts.add(entry);
        }
        if (!isHeld(entry)) {
            firstLacking.merge(counter, entry.position(), Math::min);
            answers = answers != null ? answers : Answers.read(store, rows);
            if (!answers.cover(stored)) {
                found.computeIfAbsent(counter, id -> new LinkedHashMap<>()).put(entry.hash(), stored);
            }
        }
    }

    /** As {@link Tip#isIn}, a page at a time. Without its row a counter holds nothing, since it could begin again. */
    private boolean isHeld(Entry entry) {
        long position = entry.position();
        if (position < page.from() || position > page.to()) {
            page = new Page(position - position % Page.WIDTH, position - position % Page.WIDTH + Page.WIDTH - 1);
            hashes.clear();
            page.read(store, counter)
                    .forEach(stored ->
                            hashes.put(stored.entry().position(), stored.entry().hash()));
        }
        return head > 0 && (hashes.containsKey(position) ? entry.hash().equals(hashes.get(position)) : position < head);
    }

    /** Returns them by counter. */
    public Map<Long, List<StoredEntry>> all() {
        return found.entrySet().stream()
                .collect(Collectors.toMap(
                        Map.Entry::getKey,
                        each -> List.copyOf(each.getValue().values()),
                        (one, other) -> one,
                        TreeMap::new));
    }

    /** Tells whether the book holds every entry that was shown, so that none needed an answer. */
    public boolean areAllHeld() {
        return firstLacking.isEmpty();
    }

    long firstLacking(long counter) {
        return firstLacking.getOrDefault(counter, Long.MAX_VALUE);
    }

    /** Tells whether what was shown is of the book that has this id. */
    public boolean areOf(String id) {
        return id.equals(book != null ? book : BookId.ofOldest(firsts));
    }

    /** Returns the number that was taken last among some entries, or an empty text. */
    public static String lastNumber(List<StoredEntry> entries) {
        return entries.stream()
                .map(StoredEntry::entry)
                .filter(entry -> entry.number() != null && (entry.takesNumber() || Detail.BEHIND.isIn(entry)))
                .max(Comparator.comparingLong(Entry::position))
                .map(Entry::number)
                .orElse("");
    }
}
