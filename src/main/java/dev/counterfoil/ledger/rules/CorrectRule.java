package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.StoredEntry;
import java.time.LocalDate;
import java.util.Map;
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Corrects a number's date, reference or values. Null leaves one as it is, and a blank reference removes it. */
public record CorrectRule(
        String number, @Nullable LocalDate date, @Nullable String reference, Map<String, String> values, String reason)
        implements Rule<Entry> {
    public CorrectRule {
        Request.one().withDate(date).withReference(reference);
        if (date == null && reference == null && values.isEmpty()) {
            throw InvalidInputException.because("request.empty-correction");
        }
    }

    @Override
    public Entry decide(Draft draft) {
        StoredEntry holder = Amendments.holder(draft, number);
        NewEntry entry = Amendments.begin(draft, EntryKind.CORRECT, holder);
        Allocation before = new EntryLookup(draft).standing(holder);
        if (date != null
                && !draft.settings().period(before.period()).contains(Preconditions.requireNotFarAhead(draft, date))) {
            throw CONFLICT.because("number.date-outside-period", date, before.period(), before.number());
        }
        LocalDate newDate = date == null ? before.date() : date;
        String newReference = reference == null ? before.reference() : Texts.reference(reference);
        Map<Integer, String> after = draft.settings()
                .workOut(before.values(), before.date(), ColumnInput.changes(draft.settings(), values), newDate);
        if (after.equals(before.values())
                && Objects.equals(newDate, before.date())
                && Objects.equals(newReference, before.reference())) {
            throw CONFLICT.because("number.unchanged", before.number());
        }
        return draft.append(entry.document(newDate, newReference)
                .reason(reason)
                .with(Detail.DATE_BEFORE, before.date())
                .with(Detail.REFERENCE_BEFORE, before.reference())
                .changing(before.values(), after));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.concat(
                Stream.of(date, reference == null ? null : Texts.fold(reference), reason),
                ColumnInput.content(draft, first, values));
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        EarlierRequest.requireAbout(draft, first, EntryKind.CORRECT, number, reason);
        EarlierRequest.requireDocument(first, first, date, Texts.reference(reference));
        return first;
    }
}
