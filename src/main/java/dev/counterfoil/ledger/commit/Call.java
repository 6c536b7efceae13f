package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Options;
import dev.counterfoil.store.Writing;
import java.util.Optional;
import java.util.concurrent.CompletableFuture;
import org.jspecify.annotations.Nullable;

/** One caller's request on its way: through as many transactions as it takes, to its answer. */
final class Call<T> {
    final Rule<T> rule;
    final RequestKey key;
    final Retry retry;
    final CompletableFuture<T> answer = new CompletableFuture<>();
    private final @Nullable String actor;
    private final boolean joined;

    /** The counter's name, which follows a rename. */
    String name;

    /** Set once its group has failed for a cause that may lie in a single request. */
    boolean alone;

    Call(String name, Rule<T> rule, Caller caller, Retry.Work work, BookAccess access) {
        this.name = name;
        this.rule = rule;
        this.joined = work == Retry.Work.JOINED;
        this.actor = caller.actor();
        this.key = RequestKey.of(caller.key());
        this.retry = access.retry(work, key.text());
    }

    boolean mayBeInHistory() {
        return key.given() || retry.hasFailed();
    }

    /** Decides the request, and returns the step that tells the caller, for when the commit is on disk. */
    Runnable decide(Draft draft, @Nullable Entry first) {
        T decided = key.answer(draft, rule, first, actor);
        return () -> answer.complete(decided);
    }

    Optional<Draft> findNewCounter(Writing transaction, Options options) {
        return rule.findNewCounter(name).map(settings -> {
            Draft draft = Draft.fresh(transaction, transaction, settings, options);
            draft.joined = joined;
            draft.beginRequest(null, null, actor);
            rule.create(draft);
            return draft;
        });
    }
}
