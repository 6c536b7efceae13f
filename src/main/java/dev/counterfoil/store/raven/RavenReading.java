package dev.counterfoil.store.raven;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Span;
import java.time.Instant;
import java.util.ArrayList;
import java.util.Collection;
import java.util.Comparator;
import java.util.HashSet;
import java.util.List;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/** Reads by id and by range of ids, which are never stale as an index can be. */
class RavenReading implements Reading {
    final Node node;
    final Mode mode;
    private final BookRow book;

    RavenReading(Node node, Document book) {
        this.node = node;
        this.mode = Forms.mode(book);
        this.book = Forms.book(book);
    }

    @Override
    public Instant now() {
        return Instant.now().plus(node.clockAhead());
    }

    @Override
    public @Nullable String login() {
        return null;
    }

    @Override
    public BookRow book() {
        return node.find(Ids.BOOK).map(Forms::book).orElse(book);
    }

    @Override
    public List<CounterRow> counters() {
        return node.scan(Ids.COUNTERS, null, Integer.MAX_VALUE, counter -> true).stream()
                .map(Forms::counter)
                .toList();
    }

    @Override
    public Optional<CounterRow> findCounter(String nameKey) {
        return node.find(Ids.counter(nameKey)).map(Forms::counter);
    }

    @Override
    public Set<Long> chains() {
        Set<Long> chains = new HashSet<>();
        List<Document> first = node.page(Ids.ENTRIES, null, 1);
        while (!first.isEmpty()) {
            String id = first.get(0).id();
            long counter = Ids.part(id, 2);
            boolean isNew = chains.add(counter) && Ids.hasPrefix(id, Ids.entries(counter));
            first = node.page(Ids.ENTRIES, isNew ? Ids.entries(counter) + Ids.END : id, 1);
        }
        return chains;
    }

    @Override
    public List<PeriodRow> periods(long counter) {
        return node.scan(Ids.periods(counter)).stream().map(Forms::period).toList();
    }

    @Override
    public List<Span> spans(long counter, String period, int series, long from, long below) {
        String after = from <= 0 ? null : Ids.span(counter, period, series, from - 1);
        return node
                .scan(
                        Ids.spans(counter, period, series),
                        after,
                        Long.MAX_VALUE,
                        span -> Forms.span(span).last() < below)
                .stream()
                .map(Forms::span)
                .toList();
    }

    @Override
    public List<Span> spans(long counter) {
        return node.scan(Ids.spans(counter)).stream().map(Forms::span).toList();
    }

    @Override
    public List<StoredEntry> entries(long counter, long from, long to) {
        long first = Math.max(from, 1);
        if (to < first) {
            return List.of();
        }
        return node
                .scan(
                        Ids.entries(counter),
                        Ids.entry(counter, first - 1),
                        to - first + 1,
                        entry -> Forms.position(entry) <= to)
                .stream()
                .map(Forms::entry)
                .toList();
    }

    @Override
    public List<StoredEntry> entriesOutside(long counter, long head, int limit) {
        String prefix = Ids.entries(counter);
        List<Document> outside = new ArrayList<>(node.scan(prefix, null, limit, entry -> Forms.position(entry) < 1));
        outside.addAll(node.scan(prefix, Ids.entry(counter, Math.max(head, 0)), limit - outside.size(), entry -> true));
        return inOrder(outside);
    }

    @Override
    public List<StoredEntry> holders(long counter, Collection<String> numberKeys) {
        Set<String> wanted = Set.copyOf(numberKeys);
        return follow(
                        counter,
                        node.load(wanted.stream()
                                .map(key -> Ids.number(counter, key))
                                .toList()))
                .stream()
                .filter(stored -> EntryColumns.numberKey(stored) != null)
                .toList();
    }

    @Override
    public List<StoredEntry> keyed(long counter, Collection<String> keys) {
        return follow(
                counter,
                node.load(keys.stream()
                        .distinct()
                        .map(key -> Ids.key(counter, key))
                        .toList()));
    }

    @Override
    public List<Entry> amendments(long counter, long from, long to) {
        String prefix = Ids.amendments(counter);
        List<Document> pointers = node.scan(
                prefix, prefix + Ids.padded(from), Long.MAX_VALUE, pointer -> Ids.part(pointer.id(), 3) <= to);
        return follow(counter, pointers).stream().map(StoredEntry::entry).toList();
    }

    @Override
    public LinkedValue linked(Link link) {
        return LinkedDocument.of(link, mode, node::find).value();
    }

    private List<StoredEntry> follow(long counter, List<Document> pointers) {
        return inOrder(node.load(pointers.stream()
                .map(pointer -> Ids.entry(counter, Forms.target(pointer)))
                .distinct()
                .toList()));
    }

    private static List<StoredEntry> inOrder(List<Document> entries) {
        return entries.stream()
                .sorted(Comparator.comparingLong(Forms::position))
                .map(Forms::entry)
                .toList();
    }
}
