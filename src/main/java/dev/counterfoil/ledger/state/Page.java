package dev.counterfoil.ledger.state;

import dev.counterfoil.store.Reading;
import dev.counterfoil.values.StoredEntry;
import java.util.List;
import java.util.stream.Stream;

/** The positions of a history that one read covers. They are dense, so a page is a range of the primary key. */
public record Page(long from, long to) {
    /** How many positions that usually are. */
    public static final int WIDTH = 5_000;

    public static Iterable<Page> forward(long from, long to) {
        return forward(from, to, WIDTH);
    }

    public static Iterable<Page> forward(long from, long to, int width) {
        return () -> Stream.iterate(from, first -> first <= to, first -> first + width)
                .map(first -> new Page(first, Math.min(to, first + width - 1)))
                .iterator();
    }

    /** Goes from the newest back. What is looked for is mostly recent, so the pages begin narrow and widen. */
    public static Iterable<Page> backward(long from, long to, int firstWidth, int widest) {
        return () -> Stream.iterate(
                        new Page(Math.max(from, to - firstWidth + 1), to),
                        page -> page.to >= from,
                        page -> new Page(Math.max(from, page.from - Math.min(widest, 4 * page.size())), page.from - 1))
                .iterator();
    }

    public long size() {
        return to - from + 1;
    }

    public List<StoredEntry> read(Reading store, long counter) {
        return store.entries(counter, from, to);
    }
}
