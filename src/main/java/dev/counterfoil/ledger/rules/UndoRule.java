package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.StoredEntry;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Undoes a note, of however many numbers, or a correction, by further entries. What has changed again since is not undone. */
public record UndoRule(long position) implements Rule<List<Entry>> {
    @Override
    public List<Entry> decide(Draft draft) {
        Entry first = new EntryLookup(draft)
                .findEntry(position)
                .filter(entry -> entry.kind() == EntryKind.CORRECT
                        || (entry.kind() == EntryKind.NOTE
                                && !Column.valuesIn(entry).isEmpty()))
                .orElseThrow(() -> InvalidInputException.because("undo.no-change", position, draft.state.name()));
        return Amendments.appendAll(
                draft,
                EarlierRequest.entries(draft, first).stream()
                        .map(change -> reverse(draft, change).with(Detail.UNDOES, change.position()))
                        .toList());
    }

    private static NewEntry reverse(Draft draft, Entry change) {
        StoredEntry holder = Amendments.holder(draft, Objects.toString(change.number()));
        List<Entry> amendments = new EntryLookup(draft).amendmentsOf(holder);
        Allocation now = EntryLookup.standing(holder, amendments);
        boolean corrects = change.kind() == EntryKind.CORRECT;
        Map<Integer, String> earlier = Column.valuesIn(change, Detail.VALUE_BEFORE);
        if (now.entry() != change.about()
                || !Column.changed(now.values(), Column.valuesIn(change)).equals(now.values())
                || (corrects
                        && !(Objects.equals(now.date(), change.date())
                                && Objects.equals(now.reference(), change.reference())))) {
            throw CONFLICT.because("undo.changed-since", now.number());
        }
        LocalDate date =
                corrects ? Column.findDate(Detail.DATE_BEFORE.text(change)).orElse(null) : now.date();
        // Nothing that a rule gave is worked out anew, but for a sum that the change knew nothing of.
        Map<Integer, String> given = new TreeMap<>();
        Map<Integer, String> sums = new TreeMap<>();
        for (Column column : draft.settings().columns()) {
            boolean isSum = column.rule() instanceof ColumnRule.Sum;
            String value = earlier.get(column.id());
            if (value != null) {
                // Its type may have changed.
                (isSum ? sums : given).put(column.id(), Objects.toString(column.stored(value), ""));
            } else if (column.rule() != null && !isSum) {
                given.put(column.id(), now.values().getOrDefault(column.id(), ""));
            }
        }
        Map<Integer, String> after =
                Column.changed(draft.settings().workOut(now.values(), now.date(), given, date), sums);
        NewEntry entry = corrects
                ? Amendments.begin(draft, EntryKind.CORRECT, holder)
                        .document(date, Detail.REFERENCE_BEFORE.text(change))
                        .reason(Message.of("undo.reason"))
                        .with(Detail.DATE_BEFORE, now.date())
                        .with(Detail.REFERENCE_BEFORE, now.reference())
                : NewEntry.about(EntryKind.NOTE, now);
        return entry.changing(now.values(), ColumnInput.unlessLocked(draft, holder, amendments, after));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(position);
    }

    @Override
    public List<Entry> answerAgain(Draft draft, Entry first) {
        if (Detail.UNDOES.number(first) != position) {
            throw EarlierRequest.differs(first);
        }
        return EarlierRequest.entries(draft, first);
    }
}
