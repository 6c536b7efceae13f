package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.PERIOD_CLOSED;
import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.StoredEntry;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets or clears values in a number's own columns. It needs no reason. A closed period keeps the values that stood at its closing, and takes others: payments come late. */
public record NoteRule(String number, Map<String, String> values) implements Rule<Entry> {
    public NoteRule {
        if (values.isEmpty()) {
            throw InvalidInputException.because("column.empty-note");
        }
    }

    @Override
    public Entry decide(Draft draft) {
        Map<Integer, String> wanted = ColumnInput.changes(draft.settings(), values);
        StoredEntry holder = Amendments.holder(draft, number);
        List<Entry> amendments = new EntryLookup(draft)
                .amendments(List.of(holder))
                .getOrDefault(holder.entry().position(), List.of());
        NewEntry note = findNote(EntryLookup.standing(holder, amendments), wanted)
                .orElseThrow(() ->
                        CONFLICT.because("column.unchanged", holder.entry().number()));
        requireNoneLocked(draft, holder, amendments, wanted);
        return draft.append(note);
    }

    private static void requireNoneLocked(
            Draft draft, StoredEntry holder, List<Entry> amendments, Map<Integer, String> wanted) {
        String period = requireNonNull(holder.entry().period());
        Map<Integer, String> present = EntryLookup.standing(holder, amendments).values();
        List<Column> replaced = draft.settings().columns().stream()
                .filter(column -> wanted.containsKey(column.id()) && present.containsKey(column.id()))
                .filter(column -> !Objects.equals(wanted.get(column.id()), present.get(column.id())))
                .toList();
        if (replaced.isEmpty() || !draft.state.periods.isClosed(period)) {
            return;
        }
        long closing = new EntryLookup(draft)
                .ofKinds(draft.state.head, EntryKind.CLOSE)
                .filter(close -> List.of(period, Period.labelOf(Period.EVERY_CODE, Period.datesOf(period)))
                        .contains(Objects.toString(close.period())))
                .mapToLong(Entry::position)
                .max()
                .orElse(draft.state.head);
        Map<Integer, String> locked = EntryLookup.standing(
                        holder,
                        amendments.stream()
                                .filter(entry -> entry.position() < closing)
                                .toList())
                .values();
        for (Column column : replaced) {
            if (locked.containsKey(column.id())) {
                throw PERIOD_CLOSED.because(
                        "column.locked", column.title(), holder.entry().number(), DetailLine.period(period));
            }
        }
    }

    /** Returns the entry that gives a number these values, unless it has them. */
    public static Optional<NewEntry> findNote(Allocation number, Map<Integer, String> wanted) {
        Map<Integer, String> after = new TreeMap<>();
        Map<Integer, String> before = new TreeMap<>();
        wanted.forEach((id, value) -> {
            String old = number.values().getOrDefault(id, "");
            if (!old.equals(value)) {
                after.put(id, value);
                before.put(id, old);
            }
        });
        return after.isEmpty()
                ? Optional.empty()
                : Optional.of(NewEntry.about(EntryKind.NOTE, number)
                        .withValues(Detail.VALUE, after)
                        .withValues(Detail.VALUE_BEFORE, before));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        Settings settings = first == null ? draft.settings() : ColumnInput.asFirstSent(draft, first, values);
        return ColumnInput.changes(settings, values).entrySet().stream();
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.requireAbout(draft, first, EntryKind.NOTE, number, null);
    }
}
