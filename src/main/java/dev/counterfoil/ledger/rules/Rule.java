package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.CounterRow;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * One request to write, with the rule that decides it.
 *
 * @param <T> what its caller is told
 */
public interface Rule<T> {
    /** Refuses, or appends entries to the draft. */
    T decide(Draft draft);

    /**
     * Returns all that the request says beyond its counter and number, for the fingerprint that is stored with its key.
     *
     * @param first the entry that already carries the key, or null
     */
    Stream<? extends @Nullable Object> content(Draft draft, @Nullable Entry first);

    /** Gives the answer of the request that began with an entry, unless that entry shows that it was another. */
    T answerAgain(Draft draft, Entry first);

    /** Tells whether it takes values, so that a linked row must be looked at first. */
    default boolean takesValues() {
        return false;
    }

    /** Returns the settings with which a counter of this name is made if it is missing; nothing to refuse. */
    default Optional<Settings> findNewCounter(String name) {
        return Optional.empty();
    }

    /** Makes the missing counter. */
    default void create(Draft draft) {
        List<CounterRow> others = draft.others();
        if (!draft.settings().archived()) {
            OtherCounters.requireNoOverlap(draft, draft.settings(), true, others);
        }
        draft.append(new NewEntry(EntryKind.CREATE).withSettings(draft.settings()));
    }
}
