package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Stops a counter until an admin acknowledges or resets it, and answers with the entry unless it was stopped already.
 *
 * @param reason an admin's reason, or null
 * @param behind the counter of the same book that was found to be behind, or null
 */
public record HoldRule(@Nullable String reason, @Nullable String behind) implements Rule<Optional<Entry>> {
    @Override
    public Optional<Entry> decide(Draft draft) {
        CounterState state = draft.state;
        if (reason != null) {
            Preconditions.requireHere(state);
        }
        if (state.hold != null || state.retired || !state.sealed) {
            return Optional.empty();
        }
        NewEntry entry = new NewEntry(EntryKind.HOLD)
                .with(Detail.CAUSE, CounterState.Hold.RESTORED)
                .with(Detail.BEHIND, behind);
        return Optional.of(draft.append(reason == null ? entry : entry.reason(reason)));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.ofNullable(reason);
    }

    @Override
    public Optional<Entry> answerAgain(Draft draft, Entry first) {
        return Optional.of(EarlierRequest.require(first, EntryKind.HOLD, reason, true));
    }
}
