package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Entry;
import dev.counterfoil.store.BookRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.Sha256;
import java.util.Comparator;
import java.util.List;
import java.util.Optional;

/**
 * A book's permanent id, which survives backup, restore, move and sharing. The id in the book's row begins with it, and goes on
 * after a slash with what tells one restore or move from another.
 */
public final class BookId {
    private static final int LENGTH = 24;

    private BookId() {}

    /** A book from before there were ids has that of its oldest counter, so that all its copies agree. */
    public static String of(Reading store, BookRow book) {
        return find(book.id().split("/", 2)[0])
                .orElseGet(() -> ofOldest(store.counters().stream()
                        .flatMap(row -> new EntryLookup(store, row.id()).findEntry(1).stream())
                        .toList()));
    }

    /** Returns the id of such a book, given the first entry of each of its counters. */
    public static String ofOldest(List<Entry> firsts) {
        return Sha256.hex(firsts.stream()
                        .min(Comparator.comparing(Entry::at).thenComparing(Entry::hash))
                        .map(Entry::hash)
                        .orElseGet(RandomIds::newKey))
                .substring(0, LENGTH);
    }

    public static String fresh() {
        return ofOldest(List.of());
    }

    /** An id names a folder, so nothing else passes for one. */
    public static Optional<String> find(String text) {
        return Optional.of(text).filter(id -> id.matches("[0-9a-f]{" + LENGTH + "}"));
    }

    /** Returns a new id for the row of the book that has this permanent one. */
    public static String forRow(String permanent) {
        return permanent + "/" + RandomIds.newKey();
    }
}
