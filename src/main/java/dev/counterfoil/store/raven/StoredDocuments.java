package dev.counterfoil.store.raven;

import static dev.counterfoil.model.UnavailableException.Reason.DAMAGED;

import com.fasterxml.jackson.databind.node.ObjectNode;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.store.PeriodRow;
import dev.counterfoil.store.Span;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.util.Objects;

/** The stored form of each kind of document, written and read. */
final class StoredDocuments {
    /** How the name of each of our collections begins. */
    static final String COLLECTION = "Counterfoil";

    private StoredDocuments() {}

    static ObjectNode of(BookRow book, TransactionMode mode) {
        return RavenDocument.blank(COLLECTION + "Book")
                .put("Version", book.version())
                .put("Mode", mode.name())
                .put("BookId", book.id())
                .put("Status", book.status().name())
                .put("MovedTo", book.movedTo());
    }

    static BookRow book(RavenDocument book) {
        return new BookRow(
                book.text("BookId"), constant(BookRow.Status.class, book, "Status"), book.textOrNull("MovedTo"), (int)
                        book.number("Version"));
    }

    static TransactionMode mode(RavenDocument book) {
        return constant(TransactionMode.class, book, "Mode");
    }

    static ObjectNode of(CounterRow counter) {
        return withState(
                RavenDocument.blank(COLLECTION + "Counters")
                        .put("Counter", counter.id())
                        .put("Name", counter.name())
                        .put("NameKey", counter.nameKey())
                        .put("Settings", counter.settings()),
                counter);
    }

    static ObjectNode withState(ObjectNode json, CounterRow counter) {
        return json.put("Head", counter.head())
                .put("Hash", counter.hash())
                .put("Period", counter.period())
                .put("NextValue", counter.nextValue())
                .put("State", counter.state())
                .put("Seal", counter.seal());
    }

    static CounterRow counter(RavenDocument counter) {
        return new CounterRow(
                counter.number("Counter"),
                counter.text("Name"),
                counter.text("NameKey"),
                counter.text("Settings"),
                counter.number("Head"),
                counter.text("Hash"),
                counter.textOrNull("Period"),
                counter.number("NextValue"),
                counter.text("State"),
                counter.text("Seal"));
    }

    static ObjectNode of(StoredEntry stored) {
        Entry entry = stored.entry();
        return RavenDocument.blank(COLLECTION + "Entries")
                .put("Kind", entry.kind().word())
                .put("Period", entry.period())
                .put("Series", entry.series())
                .put("Value", entry.value())
                .put("Number", entry.number())
                .put("Date", Objects.toString(entry.date(), null))
                .put("Reference", entry.reference())
                .put("Reason", entry.reason())
                .put("Actor", entry.actor())
                .put("Login", entry.login())
                .put("At", EntryColumns.time(entry.at()))
                .put("Key", entry.key())
                .put("About", entry.about())
                .put("Detail", entry.detail())
                .put("Hash", entry.hash())
                .put("WithdrawnBy", stored.withdrawnBy())
                .put("Approved", stored.approved());
    }

    static ObjectNode withdrawn(ObjectNode entry, long withdrawnBy) {
        return entry.put("WithdrawnBy", withdrawnBy);
    }

    static long position(RavenDocument entry) {
        return DocumentIds.part(entry.id(), 3);
    }

    static StoredEntry entry(RavenDocument entry) {
        return new StoredEntry(
                new Entry(
                        position(entry),
                        EntryKind.of(entry.text("Kind")),
                        entry.textOrNull("Period"),
                        (int) entry.number("Series"),
                        entry.json().hasNonNull("Value") ? entry.number("Value") : null,
                        entry.textOrNull("Number"),
                        EntryColumns.readDate(entry.textOrNull("Date")),
                        entry.textOrNull("Reference"),
                        entry.textOrNull("Reason"),
                        entry.text("Actor"),
                        entry.textOrNull("Login"),
                        EntryColumns.readTime(entry.textOrNull("At")),
                        entry.textOrNull("Key"),
                        entry.number("About"),
                        entry.textOrNull("Detail"),
                        entry.text("Hash")),
                entry.number("WithdrawnBy"),
                entry.json().path("Approved").asBoolean());
    }

    /** Returns a document whose id leads to an entry: by its number, its request key, or the entry that it amends. */
    static ObjectNode pointerTo(long position) {
        return RavenDocument.blank(COLLECTION + "Pointers").put("Entry", position);
    }

    static long target(RavenDocument pointer) {
        return pointer.number("Entry");
    }

    static ObjectNode of(PeriodRow period) {
        return RavenDocument.blank(COLLECTION + "Periods")
                .put("Period", period.period())
                .put("Series", period.series())
                .put("NextValue", period.nextValue())
                .put("State", period.state());
    }

    static PeriodRow period(RavenDocument period) {
        return new PeriodRow(
                period.text("Period"), (int) period.number("Series"), period.number("NextValue"), period.text("State"));
    }

    static ObjectNode of(Span span) {
        return RavenDocument.blank(COLLECTION + "Spans")
                .put("Period", span.period())
                .put("Series", span.series())
                .put("First", span.first())
                .put("Last", span.last())
                .put("Kind", span.kind().name())
                .put("Entry", span.entry());
    }

    static Span span(RavenDocument span) {
        return new Span(
                span.text("Period"),
                (int) span.number("Series"),
                span.number("First"),
                span.number("Last"),
                constant(Range.Kind.class, span, "Kind"),
                span.number("Entry"));
    }

    private static <E extends Enum<E>> E constant(Class<E> type, RavenDocument document, String field) {
        try {
            return Enum.valueOf(type, document.text(field));
        } catch (IllegalArgumentException e) {
            throw DAMAGED.because(Message.of("raven.edited", document.from().location(), field, document.id()), e);
        }
    }
}
