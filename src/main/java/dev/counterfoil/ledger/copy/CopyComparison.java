package dev.counterfoil.ledger.copy;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.io.IOException;
import java.io.UncheckedIOException;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Collectors;

/**
 * A copy held against a book. It reads only the tips, unless the book lacks one.
 *
 * @param lacking by counter, the tips that the book does not hold
 * @param strays what has to be handed in
 */
public record CopyComparison(
        Copy copy, Copy.Ends ends, List<CounterRow> rows, Map<Long, Set<Tip>> lacking, Strays strays) {
    /** The ends must be older than the reading of the book, which may otherwise not show what another process has just kept. */
    public static CopyComparison of(Copy copy, Copy.Ends ends, Reading store, List<CounterRow> rows) {
        Map<Long, CounterRow> byId = rows.stream().collect(Collectors.toMap(CounterRow::id, row -> row));
        Map<Long, Set<Tip>> lacking = new HashMap<>();
        ends.byCounter().forEach((counter, end) -> {
            CounterRow row = byId.get(counter);
            lacking.put(
                    counter,
                    end.tips().stream()
                            .filter(tip -> row == null || !tip.isIn(store, row))
                            .collect(Collectors.toSet()));
        });
        lacking.values().removeIf(Set::isEmpty);
        Strays strays = new Strays(store, rows);
        ends.byCounter().forEach((counter, end) -> {
            // One without tips was answered in another counter's history, which may be the one that is lost.
            if (lacking.containsKey(counter) || (end.tips().isEmpty() && !lacking.isEmpty())) {
                strays.counter(counter, List.of());
                try {
                    copy.file(counter).read(strays::entry);
                } catch (IOException e) {
                    throw new UncheckedIOException(e);
                }
            }
        });
        return new CopyComparison(copy, ends, rows, lacking, strays);
    }

    /**
     * Has the copy go on with this book from where the two part. If all that the book lacks is answered, the heads, which hold the
     * answers, take the place of the tips, and the next comparison is short again.
     */
    public void follow(Reading store) throws IOException {
        if (lacking.isEmpty() || ends.ruined() != null) {
            return;
        }
        boolean answered = strays.all().isEmpty();
        for (CounterRow row : rows) {
            CopyFile.End end = ends.byCounter().getOrDefault(row.id(), CopyFile.End.EMPTY);
            if (!end.whole().isIn(store, row)) {
                long shared =
                        Math.min(strays.firstLacking(row.id()), end.whole().position()) - 1;
                Tip whole = new EntryLookup(store, row.id())
                        .findEntry(shared)
                        .map(Tip::of)
                        .orElse(Tip.START);
                copy.file(row.id()).add(List.of(), now -> new CopyFile.End(whole, now.tips()), false);
            }
            if (answered && CounterState.hasGoneOn(row) && !end.tips().contains(Tip.of(row))) {
                copy.addHead(store, row);
            }
        }
        for (Map.Entry<Long, Set<Tip>> settled :
                answered ? lacking.entrySet() : Map.<Long, Set<Tip>>of().entrySet()) {
            copy.file(settled.getKey()).add(List.of(), end -> end.without(settled.getValue()::contains), false);
        }
    }
}
