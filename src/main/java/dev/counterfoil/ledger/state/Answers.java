package dev.counterfoil.ledger.state;

import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.StoredEntry;
import java.util.Collections;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What admins have said of entries that could not be put back. An entry that has been answered never stops the book again.
 *
 * @param entries the beginnings of their hashes
 * @param twice the folded numbers that are on the record as given twice
 */
public record Answers(Set<String> entries, Set<String> twice) {
    private static final int LENGTH = 16;

    /** Reads the histories in which an admin has gone on, since any of them can answer for a counter that is gone. */
    public static Answers read(Reading store, List<CounterRow> rows) {
        return in(rows.stream()
                .filter(CounterState::hasGoneOn)
                .flatMap(row -> new EntryLookup(store, row.id()).ofKinds(row.head(), EntryKind.ACKNOWLEDGE)));
    }

    public static Answers in(Stream<Entry> history) {
        Answers answers = new Answers(new HashSet<>(), new HashSet<>());
        history.filter(entry -> entry.kind() == EntryKind.ACKNOWLEDGE).forEach(entry -> {
            Collections.addAll(
                    answers.entries,
                    Objects.toString(Detail.ANSWERS.text(entry), "").split(",", -1));
            NumberGivenTwice.in(entry).forEach(number -> answers.twice.add(Texts.fold(number.number())));
        });
        return answers;
    }

    public boolean cover(StoredEntry stored) {
        return entries.contains(nameOf(stored.entry()));
    }

    /** Returns how an answer names an entry. */
    public static String nameOf(Entry entry) {
        return (entry.hash() + Chain.ORIGIN).substring(0, LENGTH);
    }
}
