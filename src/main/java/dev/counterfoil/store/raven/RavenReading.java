package dev.counterfoil.store.raven;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.StoredEntry;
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
    final RavenNode node;
    final TransactionMode mode;
    private final BookRow book;

    RavenReading(RavenNode node, RavenDocument book) {
        this.node = node;
        this.mode = StoredDocuments.mode(book);
        this.book = StoredDocuments.book(book);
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
        return node.find(DocumentIds.BOOK).map(StoredDocuments::book).orElse(book);
    }

    @Override
    public List<CounterRow> counters() {
        return node.scan(DocumentIds.COUNTERS, null, Integer.MAX_VALUE, counter -> true).stream()
                .map(StoredDocuments::counter)
                .toList();
    }

    @Override
    public Optional<CounterRow> findCounter(String nameKey) {
        return node.find(DocumentIds.counter(nameKey)).map(StoredDocuments::counter);
    }

    @Override
    public Set<Long> chains() {
        Set<Long> chains = new HashSet<>();
        List<RavenDocument> first = node.page(DocumentIds.ENTRIES, null, 1);
        while (!first.isEmpty()) {
            String id = first.get(0).id();
            long counter = DocumentIds.part(id, 2);
            boolean isNew = chains.add(counter) && DocumentIds.hasPrefix(id, DocumentIds.entries(counter));
            first = node.page(DocumentIds.ENTRIES, isNew ? DocumentIds.entries(counter) + DocumentIds.END : id, 1);
        }
        return chains;
    }

    @Override
    public List<PeriodRow> periods(long counter) {
        return node.scan(DocumentIds.periods(counter)).stream()
                .map(StoredDocuments::period)
                .toList();
    }

    @Override
    public List<PeriodRow> periods(long counter, String period) {
        return node.scan(DocumentIds.periods(counter) + period + "/").stream()
                .map(StoredDocuments::period)
                .toList();
    }

    @Override
    public List<Span> spans(long counter, String period, int series, long from, long below) {
        String after = from <= 0 ? null : DocumentIds.span(counter, period, series, from - 1);
        return node
                .scan(
                        DocumentIds.spans(counter, period, series),
                        after,
                        Long.MAX_VALUE,
                        span -> StoredDocuments.span(span).last() < below)
                .stream()
                .map(StoredDocuments::span)
                .toList();
    }

    @Override
    public List<Span> spans(long counter) {
        return node.scan(DocumentIds.spans(counter)).stream()
                .map(StoredDocuments::span)
                .toList();
    }

    @Override
    public List<StoredEntry> entries(long counter, long from, long to) {
        long first = Math.max(from, 1);
        if (to < first) {
            return List.of();
        }
        return node
                .scan(
                        DocumentIds.entries(counter),
                        DocumentIds.entry(counter, first - 1),
                        to - first + 1,
                        entry -> StoredDocuments.position(entry) <= to)
                .stream()
                .map(StoredDocuments::entry)
                .toList();
    }

    @Override
    public List<StoredEntry> entriesOutside(long counter, long head, int limit) {
        String prefix = DocumentIds.entries(counter);
        List<RavenDocument> outside =
                new ArrayList<>(node.scan(prefix, null, limit, entry -> StoredDocuments.position(entry) < 1));
        outside.addAll(node.scan(
                prefix, DocumentIds.entry(counter, Math.max(head, 0)), limit - outside.size(), entry -> true));
        return inOrder(outside);
    }

    @Override
    public List<StoredEntry> holders(long counter, Collection<String> numberKeys) {
        Set<String> wanted = Set.copyOf(numberKeys);
        return follow(
                        counter,
                        node.load(wanted.stream()
                                .map(key -> DocumentIds.number(counter, key))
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
                        .map(key -> DocumentIds.key(counter, key))
                        .toList()));
    }

    @Override
    public List<Entry> amendments(long counter, long from, long to) {
        String prefix = DocumentIds.amendments(counter);
        List<RavenDocument> pointers = node.scan(
                prefix,
                prefix + DocumentIds.padded(from),
                Long.MAX_VALUE,
                pointer -> DocumentIds.part(pointer.id(), 3) <= to);
        return follow(counter, pointers).stream().map(StoredEntry::entry).toList();
    }

    @Override
    public LinkedValue linked(Link link) {
        return LinkedDocument.of(link, mode, node::find).value();
    }

    private List<StoredEntry> follow(long counter, List<RavenDocument> pointers) {
        return inOrder(node.load(pointers.stream()
                .map(pointer -> DocumentIds.entry(counter, StoredDocuments.target(pointer)))
                .distinct()
                .toList()));
    }

    private static List<StoredEntry> inOrder(List<RavenDocument> entries) {
        return entries.stream()
                .sorted(Comparator.comparingLong(StoredDocuments::position))
                .map(StoredDocuments::entry)
                .toList();
    }
}
