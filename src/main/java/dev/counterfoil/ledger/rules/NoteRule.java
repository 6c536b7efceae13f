package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Numbers;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.StoredEntry;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets or clears values in the own columns of some numbers, all or none. It needs no reason. */
public record NoteRule(List<String> numbers, Map<String, String> values) implements Rule<List<Entry>> {
    public NoteRule {
        if (values.isEmpty() || numbers.isEmpty()) {
            throw InvalidInputException.because("column.empty-note");
        }
        if (numbers.size() > Numbers.MOST_VOIDS) {
            throw InvalidInputException.because("column.too-many-numbers", Numbers.MOST_VOIDS, numbers.size());
        }
    }

    @Override
    public List<Entry> decide(Draft draft) {
        Map<Integer, String> given = ColumnInput.changes(draft.settings(), values);
        Map<Long, NewEntry> notes = new LinkedHashMap<>();
        String named = "";
        for (String number : numbers) {
            StoredEntry holder = Amendments.holder(draft, number);
            List<Entry> amendments = new EntryLookup(draft).amendmentsOf(holder);
            Allocation row = EntryLookup.standing(holder, amendments);
            Map<Integer, String> after = draft.settings().workOut(row.values(), row.date(), given, row.date());
            findNote(row, ColumnInput.unlessLocked(draft, holder, amendments, after), row.values())
                    .ifPresent(note -> notes.put(row.entry(), note));
            named = row.number();
        }
        if (notes.isEmpty()) {
            throw CONFLICT.because(
                    numbers.size() == 1 ? Message.of("column.unchanged", named) : Message.of("column.all-unchanged"));
        }
        return Amendments.appendAll(draft, notes.values());
    }

    /** Returns the entry that gives a number these values, unless it has them. */
    public static Optional<NewEntry> findNote(Allocation number, Map<Integer, String> wanted) {
        return findNote(number, Column.changed(number.values(), wanted), number.values());
    }

    private static Optional<NewEntry> findNote(
            Allocation number, Map<Integer, String> after, Map<Integer, String> before) {
        return after.equals(before)
                ? Optional.empty()
                : Optional.of(NewEntry.about(EntryKind.NOTE, number).changing(before, after));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.concat(
                ColumnInput.content(draft, first, values),
                numbers.size() == 1 ? Stream.empty() : numbers.stream().map(Texts::fold));
    }

    @Override
    public List<Entry> answerAgain(Draft draft, Entry first) {
        EarlierRequest.requireAbout(
                draft,
                first,
                EntryKind.NOTE,
                numbers.size() == 1 ? numbers.get(0) : Objects.toString(first.number()),
                null);
        return EarlierRequest.entries(draft, first);
    }
}
