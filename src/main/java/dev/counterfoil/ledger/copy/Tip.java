package dev.counterfoil.ledger.copy;

import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.model.Entry;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.Optional;

/** An entry by its place. A history that holds it holds all that came before it. */
public record Tip(long position, String hash) {
    /** What every history begins after. */
    public static final Tip START = new Tip(0, Chain.ORIGIN);

    public static Tip of(Entry entry) {
        return new Tip(entry.position(), entry.hash());
    }

    public static Tip of(CounterRow row) {
        return new Tip(row.head(), row.hash());
    }

    static Tip parse(String text) {
        return new Tip(Long.parseLong(text.substring(0, text.indexOf(':'))), text.substring(text.indexOf(':') + 1));
    }

    /** An entry that is gone from the middle is verify's matter: the counter has moved past it, so it repeats nothing. */
    public boolean isIn(Reading store, CounterRow row) {
        return position == 0
                || equals(of(row))
                || findHash(store, row.id()).map(hash::equals).orElse(position < row.head());
    }

    public Optional<String> findHash(Reading store, long counter) {
        return new EntryLookup(store, counter).findEntry(position).map(Entry::hash);
    }

    @Override
    public String toString() {
        return position + ":" + hash;
    }
}
