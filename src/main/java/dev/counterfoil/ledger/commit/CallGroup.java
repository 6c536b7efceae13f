package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Writing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;

/** The calls that one transaction serves: a single one, or several that waited for the same counter. */
final class CallGroup {
    private final List<Call<?>> calls;
    private final Runnable takeLatecomers;
    private final BookAccess access;
    private final List<Runnable> answers = new ArrayList<>();
    private Map<String, Entry> byKey = Map.of();

    /**
     * Makes the group for one attempt.
     *
     * @param takeLatecomers may add to the calls, once the lock is held
     */
    CallGroup(BookAccess access, List<Call<?>> calls, Runnable takeLatecomers) {
        this.access = access;
        this.calls = calls;
        this.takeLatecomers = takeLatecomers;
    }

    CallGroup(BookAccess access, Call<?> alone) {
        this(access, List.of(alone), () -> {});
    }

    String name() {
        return calls.get(0).name;
    }

    /** Leads a single call whose key stands under another name to that counter, and tells whether it could. */
    boolean followRename() {
        Call<?> call = calls.get(0);
        Optional<String> renamed = calls.size() > 1 || !call.mayBeInHistory()
                ? Optional.empty()
                : access.read(store -> call.key.findRenamed(store, call.name));
        renamed.ifPresent(name -> {
            call.name = name;
            call.alone = true;
        });
        return renamed.isPresent();
    }

    /** Begins the draft of the locked row, or of a counter that one of the calls makes, and looks up the calls' keys. */
    Draft open(Writing transaction, Optional<CounterRow> row) {
        access.connected();
        takeLatecomers.run();
        Draft draft = row.map(found -> Draft.of(transaction, transaction, found, access.options))
                .or(() -> calls.stream()
                        .flatMap(call -> call.findNewCounter(transaction, access.options).stream())
                        .findFirst())
                .orElseThrow(() -> Preconditions.noSuchCounter(transaction, calls.get(0).name));
        if (calls.stream().anyMatch(call -> call.retry.metDuplicate())) {
            draft.searchForDuplicate();
        }
        if (row.isPresent()) {
            byKey = new EntryLookup(draft)
                    .keyed(calls.stream()
                            .filter(Call::mayBeInHistory)
                            .map(call -> call.key.text())
                            .toList());
        }
        return draft;
    }

    boolean takesValues() {
        return calls.stream().anyMatch(call -> call.rule.takesValues() && !byKey.containsKey(call.key.text()));
    }

    /** Lets the rules decide each call. A refusal that leaves a trace, or is the only answer, undoes the transaction. */
    void decide(Draft draft) {
        for (Call<?> call : calls) {
            long head = draft.state.head;
            try {
                answers.add(call.decide(draft, byKey.get(call.key.text())));
            } catch (RefusedException | InvalidInputException refusal) {
                if (calls.size() == 1 || draft.state.head != head || isOfStore(refusal)) {
                    throw refusal;
                }
                answers.add(() -> call.answer.completeExceptionally(refusal));
            }
        }
    }

    /** The store's own refusals may have spoiled the transaction. */
    private static boolean isOfStore(CounterfoilException failure) {
        return failure instanceof RefusedException refusal
                && (refusal.reason() == RefusedException.Reason.NOT_ALLOWED
                        || refusal.reason() == RefusedException.Reason.BROKEN_LINK);
    }

    Duration waitLimit() {
        return calls.stream()
                .map(call -> call.retry.remaining())
                .min(Comparator.naturalOrder())
                .orElseThrow();
    }

    void answer() {
        answers.forEach(Runnable::run);
    }
}
