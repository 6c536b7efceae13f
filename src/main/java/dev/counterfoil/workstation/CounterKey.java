package dev.counterfoil.workstation;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.HistoryFilter;

/** Names a counter in what this computer keeps for it. */
final class CounterKey {
    private CounterKey() {}

    /** The hash of a counter's first entry stays the same when it is renamed, and when its book is moved or restored. */
    static String of(Counterfoil book, String counter) {
        return book.history(counter, HistoryFilter.ALL, 2, 1).stream()
                .map(first -> first.entry().hash())
                .findFirst()
                .orElse(counter);
    }
}
