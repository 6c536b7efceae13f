package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.rules.EarlierRequest;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.state.Chain;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.RandomIds;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A request's key, which is stored on its first entry with a fingerprint of the request. When the answer to a commit is
 * lost, the request goes through the lock again and either finds its key or does the work. A plain look-up would not
 * do: it can miss a commit in flight.
 *
 * @param given whether the caller chose it; one that was made here can only be in the history after an attempt
 */
record RequestKey(String text, boolean given) {
    private static final int PARTS_AT_ONCE = 4_000;

    static RequestKey of(@Nullable String given) {
        return new RequestKey(given != null ? given : RandomIds.newKey(), given != null);
    }

    /** Lets the rule decide a new request, or gives the earlier answer if {@code first} already carries this key. */
    <T> T answer(Draft draft, Rule<T> rule, @Nullable Entry first, @Nullable String actor) {
        if (first == null) {
            draft.beginRequest(text, fingerprint(rule.content(draft, null)), actor);
            return rule.decide(draft);
        }
        T earlier = rule.answerAgain(draft, first);
        String stored = Detail.REQUEST.text(first);
        if (stored != null && !stored.equals(fingerprint(rule.content(draft, first)))) {
            throw EarlierRequest.differs(first);
        }
        return earlier;
    }

    /** Returns the present name of the counter that had another name, and has this key in its history. */
    Optional<String> findRenamed(Reading store, String name) {
        return store.counters().stream()
                .filter(row -> !store.keyed(row.id(), List.of(text)).isEmpty())
                .filter(row -> new EntryLookup(store, row.id())
                        .ofKinds(row.head(), EntryKind.CREATE, EntryKind.CHANGE)
                        .anyMatch(entry ->
                                Texts.fold(name).equals(Texts.fold(Objects.toString(Detail.NAME.text(entry), "")))))
                .map(CounterRow::nameKey)
                .filter(now -> !now.equals(Texts.fold(name)))
                .findFirst();
    }

    private static @Nullable String fingerprint(Stream<? extends @Nullable Object> content) {
        List<@Nullable Object> parts = new ArrayList<>();
        content.forEachOrdered(part -> {
            if (parts.size() == PARTS_AT_ONCE) {
                String sofar = Chain.hashOf(parts.toArray());
                parts.clear();
                parts.add(sofar);
            }
            parts.add(part);
        });
        return parts.isEmpty() ? null : Chain.hashOf(parts.toArray()).substring(0, 24);
    }
}
