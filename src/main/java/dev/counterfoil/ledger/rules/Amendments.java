package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_NUMBER;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.util.ArrayList;
import java.util.Collection;
import java.util.List;
import java.util.Optional;

/** What the rules have in common that write about numbers which the counter has passed. */
public final class Amendments {
    private Amendments() {}

    static StoredEntry holder(Draft draft, String number) {
        Preconditions.requireWritable(draft);
        return NumberPlace.findHolder(draft, number).orElseThrow(() -> notIssued(draft, number));
    }

    /** Begins the entry, unless the number does not stand as that kind needs. */
    static NewEntry begin(Draft draft, EntryKind kind, StoredEntry holder) {
        Allocation number = new EntryLookup(draft).standing(holder);
        boolean reinstates = kind == EntryKind.REINSTATE;
        if (number.status() != (reinstates ? Allocation.Status.VOID : Allocation.Status.ISSUED)) {
            throw CONFLICT.because(
                    switch (kind) {
                        case REINSTATE -> Message.of("number.not-void", number.number());
                        case VOID -> Message.of("number.already-void", number.number());
                        default -> Message.of("number.void-uncorrectable", number.number());
                    });
        }
        Preconditions.requireNotClosed(draft.state, number.period());

        findDisagreement(draft, number, reinstates ? Range.Kind.VOID : Range.Kind.ISSUED)
                .ifPresent(why -> {
                    throw CONFLICT.because(why);
                });
        return NewEntry.about(kind, number);
    }

    /** Says so if the counter does not account for a number as its history does. */
    public static Optional<Message> findDisagreement(Draft draft, Allocation number, Range.Kind expected) {
        NumberPlace place = new NumberPlace(number.number(), number.value(), number.period(), number.series());
        return place.findKind(draft.state).equals(Optional.of(expected))
                ? Optional.empty()
                : Optional.of(Message.of("number.disagrees", number.number()));
    }

    /** Appends the entries of one request. The first says how many they are. */
    static List<Entry> appendAll(Draft draft, Collection<NewEntry> wanted) {
        List<Entry> entries = new ArrayList<>();
        wanted.forEach(entry -> entries.add(
                draft.append(entry.count(Detail.COUNT, entries.isEmpty() && wanted.size() > 1 ? wanted.size() : 0))));
        return entries;
    }

    static void requireRange(NumberPlace first, NumberPlace last) {
        if (!first.period().equals(last.period()) || first.series() != last.series() || first.value() > last.value()) {
            throw InvalidInputException.because("number.not-a-range", first.number(), last.number());
        }
    }

    static RefusedException notIssued(Draft draft, String number) {
        return NO_SUCH_NUMBER.because("number.not-issued", draft.state.name(), number.strip());
    }
}
