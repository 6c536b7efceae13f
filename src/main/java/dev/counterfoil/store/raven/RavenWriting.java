package dev.counterfoil.store.raven;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Span;
import dev.counterfoil.store.Writing;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One write, gathered in a batch. A lock is a turn in this process and a claim against all others. */
final class RavenWriting extends RavenReading implements Writing {
    private final DocumentBatch batch;
    private final DocumentLocks locks;
    private final SlowWriterPriority.Attempt attempt;
    /** The document id of each counter that was locked or inserted. */
    private final Map<Long, String> locked = new HashMap<>();

    RavenWriting(
            RavenNode node,
            RavenDocument book,
            DocumentBatch batch,
            DocumentLocks locks,
            SlowWriterPriority.Attempt attempt) {
        super(node, book);
        this.batch = batch;
        this.locks = locks;
        this.attempt = attempt;
    }

    @Override
    public Optional<CounterRow> lock(String nameKey) {
        String id = DocumentIds.counter(nameKey);
        locks.take(id);
        attempt.begin(id);
        Optional<CounterRow> counter = batch.claim(id).map(StoredDocuments::counter);
        counter.ifPresent(row -> locked.put(row.id(), id));
        return counter;
    }

    @Override
    public BookRow lockBook() {
        locks.take(DocumentIds.BOOK);
        return StoredDocuments.book(batch.claim(DocumentIds.BOOK).orElseThrow(RavenFailures::changedMeanwhile));
    }

    @Override
    public void save(BookRow book) {
        batch.put(DocumentIds.BOOK, () -> StoredDocuments.of(book, mode));
    }

    @Override
    public void insert(CounterRow counter) {
        String id = DocumentIds.counter(counter.nameKey());
        batch.claim(id);
        batch.create(id, () -> StoredDocuments.of(counter));
        locked.put(counter.id(), id);
    }

    @Override
    public void save(CounterRow counter, boolean withSettings) {
        String id = locked.get(counter.id());
        if (id == null) {
            throw new IllegalStateException("The counter " + counter.name() + " is not locked.");
        }
        if (!withSettings) {
            var stored = batch.findPending(id).orElseThrow();
            batch.put(id, () -> StoredDocuments.withState(stored, counter));
        } else if (id.equals(DocumentIds.counter(counter.nameKey()))) {
            batch.put(id, () -> StoredDocuments.of(counter));
        } else {
            batch.delete(id);
            insert(counter);
        }
    }

    @Override
    public void append(long counter, List<StoredEntry> entries) {
        for (StoredEntry stored : entries) {
            Entry entry = stored.entry();
            long position = entry.position();
            batch.create(DocumentIds.entry(counter, position), () -> StoredDocuments.of(stored));
            String numberKey = EntryColumns.numberKey(stored);
            if (numberKey != null) {
                batch.create(DocumentIds.number(counter, numberKey), () -> StoredDocuments.pointerTo(position));
            }
            if (entry.key() != null) {
                batch.create(DocumentIds.key(counter, entry.key()), () -> StoredDocuments.pointerTo(position));
            }
            if (entry.about() > 0) {
                batch.put(
                        DocumentIds.amendment(counter, entry.about(), position),
                        () -> StoredDocuments.pointerTo(position));
            }
        }
    }

    @Override
    public void withdraw(long counter, List<Entry> entries, long withdrawnBy) {
        List<String> stored = new ArrayList<>();
        for (Entry entry : entries) {
            String id = DocumentIds.entry(counter, entry.position());
            batch.findPending(id)
                    .ifPresentOrElse(
                            json -> batch.put(id, () -> StoredDocuments.withdrawn(json, withdrawnBy)),
                            () -> stored.add(id));
            if (entry.number() != null && entry.takesNumber()) {
                batch.delete(DocumentIds.number(counter, Texts.fold(entry.number())));
            }
        }
        for (RavenDocument entry : node.load(stored)) {
            batch.put(entry.id(), () -> StoredDocuments.withdrawn(entry.copy(), withdrawnBy));
        }
    }

    @Override
    public void replacePeriods(long counter, List<PeriodRow> removed, List<PeriodRow> added) {
        removed.forEach(row -> batch.delete(DocumentIds.period(counter, row.period(), row.series())));
        added.forEach(row ->
                batch.put(DocumentIds.period(counter, row.period(), row.series()), () -> StoredDocuments.of(row)));
    }

    @Override
    public void replaceSpans(long counter, List<Span> removed, List<Span> added) {
        removed.forEach(span -> batch.delete(DocumentIds.span(counter, span.period(), span.series(), span.last())));
        added.forEach(span -> batch.put(
                DocumentIds.span(counter, span.period(), span.series(), span.last()), () -> StoredDocuments.of(span)));
    }

    @Override
    public LinkedValue lockLinked(Link link) {
        return LinkedDocument.of(link, mode, batch::claim).value();
    }

    @Override
    public void saveLinked(Link link, long value) {
        LinkedDocument linked = LinkedDocument.of(link, mode, batch::claim);
        batch.put(link.key(), () -> linked.document().copy().put(linked.field(), value));
    }
}
