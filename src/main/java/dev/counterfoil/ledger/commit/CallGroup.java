package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Writing;
import java.time.Duration;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The calls that one transaction serves: a single one, or several that waited for the same counter. */
public final class CallGroup {
    private final List<Call<?>> calls;
    private final Runnable takeLatecomers;
    private final BookAccess access;
    private final boolean joined;
    private final List<Runnable> answers = new ArrayList<>();
    private Map<String, Entry> byKey = Map.of();

    /** Set if another counter shows that the book has a second live copy; then no value may be taken. */
    @Nullable
    Message bookDoubt;

    /** Set once all that is left is to commit. */
    boolean mayCommit;

    /** {@code takeLatecomers} may add to the calls, once the lock is held. */
    CallGroup(List<Call<?>> calls, Runnable takeLatecomers, BookAccess access, boolean joined) {
        this.calls = calls;
        this.takeLatecomers = takeLatecomers;
        this.access = access;
        this.joined = joined;
    }

    public String nameKey() {
        return BookAccess.nameKey(calls.get(0).name);
    }

    /** Begins the draft of the locked row, or of a counter that one of the calls makes, and looks up the calls' keys. */
    public Draft open(Writing transaction, Optional<CounterRow> row) {
        access.connected();
        takeLatecomers.run();
        Draft draft = row.map(found -> Draft.of(transaction, transaction, found, access.options))
                .or(() -> calls.stream()
                        .flatMap(call -> call.findNewCounter(transaction, access.options, joined).stream())
                        .findFirst())
                .orElseThrow(() -> access.guard.noSuchCounter(transaction, calls.get(0).name));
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

    public boolean takesValues() {
        return calls.stream().anyMatch(call -> call.rule.takesValues() && !byKey.containsKey(call.key.text()));
    }

    /** Lets the rules decide each call. A refusal that leaves a trace, or is the only answer, undoes the transaction. */
    public void decide(Draft draft) {
        for (Call<?> call : calls) {
            long head = draft.state.head;
            try {
                Entry first = byKey.get(call.key.text());
                if (bookDoubt != null && first == null && call.rule.takesValues()) {
                    throw new RefusedException(RefusedException.Reason.ON_HOLD, bookDoubt);
                }
                answers.add(call.decide(draft, first));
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
