package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Undoes a mistaken void. */
public record ReinstateRule(String number, String reason) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        return draft.append(Amendments.begin(draft, EntryKind.REINSTATE, Amendments.holder(draft, number))
                .reason(reason));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(reason);
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.requireAbout(draft, first, EntryKind.REINSTATE, number, reason);
    }
}
