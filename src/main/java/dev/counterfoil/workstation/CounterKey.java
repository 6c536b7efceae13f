package dev.counterfoil.workstation;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Filter;

/** Names a counter in what this computer keeps for it. */
final class CounterKey {
    private CounterKey() {}

    /** The hash of a counter's first entry stays the same when it is renamed, and when its book is moved or restored. */
    static String of(Book book, String counter) {
        return book.history(counter, Filter.ALL, 2, 1).stream()
                .map(first -> first.entry().hash())
                .findFirst()
                .orElse(counter);
    }
}
