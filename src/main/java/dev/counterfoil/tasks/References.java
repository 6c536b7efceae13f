package dev.counterfoil.tasks;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Spellings;
import dev.counterfoil.model.Texts;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A counter's references with the latest number of each, from which a typed beginning is completed. It holds those of the
 * latest 50,000 different ones. One thread reads while another asks.
 */
public final class References {
    private static final int MOST = 50_000;
    private static final int PAGE = 5_000;

    private record Known(String bare, Allocation row) {}

    private final Book book;
    private final String counter;

    /** By the position of its entry, which is the order of age. */
    private final NavigableMap<Long, Known> byEntry = new TreeMap<>(Comparator.reverseOrder());

    private final Map<String, Known> byText = new HashMap<>();

    /** The positions that have been read. */
    private long oldest = 1;

    private long newest;

    public References(Book book, String counter) {
        this.book = book;
        this.counter = counter;
    }

    /** Reads one more page of a history with so many entries, a new one or, if {@code alsoOlder}, an older one, and tells whether there was one. */
    public boolean readMore(long entries, boolean alsoOlder) {
        if (newest == 0 || entries - newest > PAGE) {
            oldest = Math.max(1, entries - PAGE + 1);
            newest = oldest - 1;
        }
        if (entries > newest) {
            take(book.numbers().touched(counter, newest + 1, entries));
            newest = entries;
        } else if (alsoOlder && oldest > 1 && !isFull()) {
            long from = Math.max(1, oldest - PAGE);
            take(book.numbers().touched(counter, from, oldest - 1));
            oldest = from;
        } else {
            return false;
        }
        return true;
    }

    /** Returns the latest number of each reference that begins so, whatever its case and accents. One that is just this comes first. */
    public synchronized List<Allocation> startingWith(String typed, int limit) {
        String whole = Spellings.bare(typed);
        String start = typed.endsWith(" ") ? whole + " " : whole;
        return whole.isEmpty()
                ? List.of()
                : Stream.concat(
                                Stream.ofNullable(byText.get(Texts.fold(typed)))
                                        .filter(known -> known.bare.startsWith(start)),
                                byEntry.values().stream()
                                        .filter(known -> known.bare.startsWith(start))
                                        .limit(limit))
                        .distinct()
                        .limit(limit)
                        .map(Known::row)
                        .toList();
    }

    private synchronized boolean isFull() {
        return byEntry.size() >= MOST;
    }

    /** A reference that was corrected, or whose number was voided, is no longer offered for that number. */
    private synchronized void take(List<Allocation> rows) {
        for (Allocation row : rows) {
            Known before = byEntry.get(row.entry());
            forget(before);
            if (before != null
                    && (row.status() != Allocation.Status.ISSUED
                            || !Objects.equals(row.reference(), before.row.reference()))) {
                // An earlier number may have that reference too.
                oldest = Math.max(oldest, row.entry());
            }
            String reference = row.reference();
            Known other = reference == null ? null : byText.get(Texts.fold(reference));
            if (reference != null
                    && row.status() == Allocation.Status.ISSUED
                    && (other == null || isLater(row, other.row))) {
                forget(other);
                Known known = new Known(Spellings.bare(reference), row);
                byText.put(Texts.fold(reference), known);
                byEntry.put(row.entry(), known);
            }
        }
        while (byEntry.size() > MOST) {
            forget(byEntry.lastEntry().getValue());
        }
    }

    /** An import can put an old number at the end of the history. */
    private static boolean isLater(Allocation row, Allocation other) {
        return Slips.LATEST_FIRST.compare(row, other) < 0;
    }

    private void forget(@Nullable Known known) {
        if (known != null) {
            byEntry.remove(known.row.entry());
            byText.remove(Texts.fold(Objects.toString(known.row.reference())));
        }
    }
}
