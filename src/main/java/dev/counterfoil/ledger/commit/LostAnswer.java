package dev.counterfoil.ledger.commit;

import dev.counterfoil.model.KeyedWrite;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.List;
import java.util.Optional;

/** Finds out what became of a request whose sender has stopped, without sending it again. */
public record LostAnswer(BookAccess access, String key) {
    public Optional<KeyedWrite> settle() {
        // Looking needs no right to write, and what it finds is certain.
        return find().or(() -> {
            access.read(Reading::counters).forEach(this::outwait);
            return find();
        });
    }

    /** A commit in flight holds the counter's lock. Where there are no locks, saving the row makes it fail. */
    private void outwait(CounterRow counter) {
        access.repeatable(transaction -> {
            transaction.lock(counter.nameKey()).ifPresent(row -> transaction.save(row, false));
            return true;
        });
    }

    private Optional<KeyedWrite> find() {
        return access.read(store -> store.counters().stream()
                .flatMap(row -> store.keyed(row.id(), List.of(key)).stream()
                        .map(stored -> new KeyedWrite(row.name(), stored.entry())))
                .findFirst());
    }
}
