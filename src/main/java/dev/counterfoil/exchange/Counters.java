package dev.counterfoil.exchange;

import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;

/** Looks up the counter that a file is about. */
public final class Counters {
    private Counters() {}

    /** Returns a counter, or refuses as any request for a missing one is refused. */
    public static Counter named(Book book, String name) {
        return book.findCounter(name).orElseThrow(() -> NO_SUCH_COUNTER.because("file.no-such-counter", name));
    }
}
