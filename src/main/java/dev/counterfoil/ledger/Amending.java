package dev.counterfoil.ledger;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The rules for what may happen to a number after it is taken: void, correct and reinstate. */
final class Amending {
    private final Draft draft;
    private final Lookups lookups;

    Amending(Draft draft) {
        Refusals.requireWritable(draft.state);
        this.draft = draft;
        this.lookups = new Lookups(draft);
    }

    /** Finds the entry that holds a number, also when the text was typed without its padding. */
    static Optional<StoredEntry> findHolder(Draft draft, String number) {
        Lookups lookups = new Lookups(draft);
        return lookups.findHolder(number)
                .or(() -> Place.find(draft.state, number).flatMap(place -> lookups.findHolder(place.number())));
    }

    Entry voidNumber(String number, String reason) {
        Optional<StoredEntry> holder = findHolder(draft, number);
        if (holder.isPresent()) {
            return draft.append(amendment(EntryKind.VOID, holder.get(), Allocation.Status.ISSUED, "is already void")
                    .reason(reason));
        }
        Place place = Place.find(draft.state, number)
                .filter(found -> Refusals.isOnStep(draft.settings(), found.value())
                        && found.findKind(draft.state).equals(Optional.of(Range.Kind.RESERVED)))
                .orElseThrow(() -> notIssued(number));
        Refusals.requireNotClosed(draft.state, place.period());
        return draft.append(place.note(EntryKind.VOID).reason(reason));
    }

    Entry reinstate(String number, String reason) {
        return draft.append(amendment(EntryKind.REINSTATE, holder(number), Allocation.Status.VOID, "is not void")
                .reason(reason));
    }

    Entry correct(String number, @Nullable LocalDate date, @Nullable String reference, String reason) {
        StoredEntry holder = holder(number);
        Note note = amendment(EntryKind.CORRECT, holder, Allocation.Status.ISSUED, "is void, and cannot be corrected");
        Allocation before = lookups.standing(holder);
        if (date != null
                && !draft.settings().period(before.period()).contains(Refusals.requireNotFarAhead(draft, date))) {
            throw new RefusedException(
                    Reason.CONFLICT,
                    "The date " + date + " is outside " + before.period() + ", the period of " + before.number()
                            + ". Void the number and issue a new one instead.");
        }
        LocalDate newDate = date == null ? before.date() : date;
        String newReference = reference == null ? before.reference() : Texts.reference(reference);
        if (Objects.equals(newDate, before.date()) && Objects.equals(newReference, before.reference())) {
            throw new RefusedException(Reason.CONFLICT, before.number() + " already has this date and reference.");
        }
        return draft.append(note.document(newDate, newReference)
                .reason(reason)
                .detail(new Fields().put("date-before", before.date()).put("reference-before", before.reference())));
    }

    private Note amendment(EntryKind kind, StoredEntry holder, Allocation.Status needed, String otherwise) {
        Allocation number = lookups.standing(holder);
        if (number.status() != needed) {
            throw new RefusedException(Reason.CONFLICT, number.number() + " " + otherwise + ".");
        }
        Refusals.requireNotClosed(draft.state, number.period());
        Range.Kind expected = needed == Allocation.Status.VOID ? Range.Kind.VOID : Range.Kind.ISSUED;
        if (!new Place(
                        number.number(),
                        number.value(),
                        number.period(),
                        holder.entry().series())
                .findKind(draft.state)
                .equals(Optional.of(expected))) {
            throw new RefusedException(Reason.CONFLICT, Refusals.disagreeMessage(number.number()));
        }
        return Note.about(kind, number, holder.entry().series());
    }

    private StoredEntry holder(String number) {
        return findHolder(draft, number).orElseThrow(() -> notIssued(number));
    }

    private RefusedException notIssued(String number) {
        return new RefusedException(
                Reason.NO_SUCH_NUMBER, "The counter " + draft.state.name() + " has not issued " + number.strip() + ".");
    }
}
