package dev.counterfoil.exchange;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;

/** Looks up the counter that a file is about. */
public final class Counters {
    private Counters() {}

    /** Returns a counter, or refuses as any request for a missing one is refused. */
    public static Counter named(Book book, String name) {
        return book.findCounter(name)
                .orElseThrow(() -> new RefusedException(
                        RefusedException.Reason.NO_SUCH_COUNTER, Message.of("file.no-such-counter", name)));
    }
}
