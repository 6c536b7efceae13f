package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Voids a number that is issued or reserved. */
public record VoidRule(String number, String reason) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        Preconditions.requireWritable(draft);
        return draft.append(entry(draft));
    }

    NewEntry entry(Draft draft) {
        Optional<StoredEntry> holder = NumberPlace.findHolder(draft, number);
        if (holder.isPresent()) {
            return Amendments.begin(draft, EntryKind.VOID, holder.get()).reason(reason);
        }
        NumberPlace place = findReserved(draft, number).orElseThrow(() -> Amendments.notIssued(draft, number));
        Preconditions.requireNotClosed(draft.state, place.period());
        return place.entry(EntryKind.VOID).reason(reason);
    }

    static Optional<NumberPlace> findReserved(Draft draft, String number) {
        return NumberPlace.find(draft.state, number)
                .filter(place -> ValueLimits.isOnStep(draft.settings(), place.value())
                        && place.findKind(draft.state).equals(Optional.of(Range.Kind.RESERVED)));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(reason);
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.requireAbout(draft, first, EntryKind.VOID, number, reason);
    }
}
