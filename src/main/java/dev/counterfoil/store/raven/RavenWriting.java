package dev.counterfoil.store.raven;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.LinkedValue;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Span;
import dev.counterfoil.store.Writing;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** One write, gathered in a batch. A lock is a turn in this process and a claim against all others. */
final class RavenWriting extends RavenReading implements Writing {
    private final Batch batch;
    private final Turns turns;
    private final Precedence.Attempt attempt;
    /** The document id of each counter that was locked or inserted. */
    private final Map<Long, String> locked = new HashMap<>();

    RavenWriting(Node node, Document book, Batch batch, Turns turns, Precedence.Attempt attempt) {
        super(node, book);
        this.batch = batch;
        this.turns = turns;
        this.attempt = attempt;
    }

    @Override
    public Optional<CounterRow> lock(String nameKey) {
        String id = Ids.counter(nameKey);
        turns.take(id);
        attempt.begin(id);
        Optional<CounterRow> counter = batch.claim(id).map(Forms::counter);
        counter.ifPresent(row -> locked.put(row.id(), id));
        return counter;
    }

    @Override
    public BookRow lockBook() {
        turns.take(Ids.BOOK);
        return Forms.book(batch.claim(Ids.BOOK).orElseThrow(Failures::changedMeanwhile));
    }

    @Override
    public void save(BookRow book) {
        batch.put(Ids.BOOK, () -> Forms.of(book, mode));
    }

    @Override
    public void insert(CounterRow counter) {
        String id = Ids.counter(counter.nameKey());
        batch.claim(id);
        batch.create(id, () -> Forms.of(counter));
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
            batch.put(id, () -> Forms.withState(stored, counter));
        } else if (id.equals(Ids.counter(counter.nameKey()))) {
            batch.put(id, () -> Forms.of(counter));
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
            batch.create(Ids.entry(counter, position), () -> Forms.of(stored));
            String numberKey = EntryColumns.numberKey(stored);
            if (numberKey != null) {
                batch.create(Ids.number(counter, numberKey), () -> Forms.pointerTo(position));
            }
            if (entry.key() != null) {
                batch.create(Ids.key(counter, entry.key()), () -> Forms.pointerTo(position));
            }
            if (entry.about() > 0) {
                batch.put(Ids.amendment(counter, entry.about(), position), () -> Forms.pointerTo(position));
            }
        }
    }

    @Override
    public void withdraw(long counter, List<Entry> entries, long withdrawnBy) {
        List<String> stored = new ArrayList<>();
        for (Entry entry : entries) {
            String id = Ids.entry(counter, entry.position());
            batch.findPending(id)
                    .ifPresentOrElse(
                            json -> batch.put(id, () -> Forms.withdrawn(json, withdrawnBy)), () -> stored.add(id));
            if (entry.number() != null && entry.takesNumber()) {
                batch.delete(Ids.number(counter, Texts.fold(entry.number())));
            }
        }
        for (Document entry : node.load(stored)) {
            batch.put(entry.id(), () -> Forms.withdrawn(entry.copy(), withdrawnBy));
        }
    }

    @Override
    public void replacePeriods(long counter, List<PeriodRow> removed, List<PeriodRow> added) {
        removed.forEach(row -> batch.delete(Ids.period(counter, row.period(), row.series())));
        added.forEach(row -> batch.put(Ids.period(counter, row.period(), row.series()), () -> Forms.of(row)));
    }

    @Override
    public void replaceSpans(long counter, List<Span> removed, List<Span> added) {
        removed.forEach(span -> batch.delete(Ids.span(counter, span.period(), span.series(), span.last())));
        added.forEach(
                span -> batch.put(Ids.span(counter, span.period(), span.series(), span.last()), () -> Forms.of(span)));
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
