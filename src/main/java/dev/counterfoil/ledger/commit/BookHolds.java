package dev.counterfoil.ledger.commit;

import dev.counterfoil.ledger.guard.BookSurvey;
import dev.counterfoil.ledger.guard.Verdict;
import dev.counterfoil.ledger.rules.HoldRule;
import dev.counterfoil.ledger.rules.Rule;
import dev.counterfoil.ledger.rules.UpkeepRule;
import dev.counterfoil.model.Message;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.concurrent.TimeUnit;
import java.util.function.Predicate;

/** Carries evidence of a restore from one counter to the whole book, each counter in a transaction of its own. */
final class BookHolds {
    private static final long BURST_NANOS = TimeUnit.SECONDS.toNanos(1);

    private final BookAccess access;

    private volatile Map.Entry<String, Long> lastWrite = Map.entry("", 0L);

    BookHolds(BookAccess access) {
        this.access = access;
    }

    /**
     * Before a write to one counter, looks at the others; that one is judged under its own lock. In a burst on one counter
     * nothing else has been seen since its last write, so its own record shows any restore.
     */
    Optional<Message> beforeWrite(String nameKey) {
        Map.Entry<String, Long> last = lastWrite;
        boolean burst = last.getKey().equals(nameKey) && System.nanoTime() - last.getValue() < BURST_NANOS;
        return burst ? Optional.empty() : inspect(row -> !row.nameKey().equals(nameKey));
    }

    void afterWrite(String nameKey, boolean tookValues) {
        lastWrite = Map.entry(tookValues ? nameKey : "", System.nanoTime());
    }

    /** Puts each suspect before the guard, holds the book if that is due, and returns any doubt that this is the live copy. */
    Optional<Message> inspect(Predicate<CounterRow> which) {
        BookSurvey survey = access.guard.findSurvey().orElse(null);
        if (survey == null) {
            return Optional.empty();
        }
        Map.Entry<List<CounterRow>, List<String>> found = access.store.read(store -> {
            List<CounterRow> rows = store.counters();
            List<CounterRow> chosen = rows.stream().filter(which).toList();
            List<String> suspects = new ArrayList<>(survey.heldWithNews(store, chosen));
            survey.suspects(store, chosen).forEach(suspect -> suspects.add(suspect.nameKey()));
            return Map.entry(rows, suspects);
        });
        if (found.getValue().isEmpty()) {
            holdWhereDue(survey, found.getKey());
            return Optional.empty();
        }
        List<Message> doubts = new ArrayList<>();
        UpkeepRule confirm = new UpkeepRule(draft -> Optional.ofNullable(draft.state.doubt)
                .filter(doubt -> draft.state.hold == null)
                .ifPresent(doubt -> doubts.add(doubt.why())));
        found.getValue().forEach(suspect -> write(suspect, confirm));
        holdWhereDue();
        return doubts.stream().findFirst();
    }

    void holdWhereDue() {
        lastWrite = Map.entry("", 0L);
        access.guard.findSurvey().ifPresent(survey -> holdWhereDue(survey, access.read(Reading::counters)));
    }

    private void holdWhereDue(BookSurvey survey, List<CounterRow> rows) {
        survey.holdWhereDue(rows, behind -> rows.forEach(row -> write(row.nameKey(), new HoldRule(null, behind))));
    }

    /** Runs a write that is part of putting the book on hold, and so does not look at the book again. */
    private <T> void write(String name, Rule<T> rule) {
        Call<T> call = new Call<>(name, rule, Caller.NONE, Retry.Work.WRITE, access);
        call.retry.run(() -> new CounterTransaction(access)
                .commit(new CallGroup(access, call))
                .filter(Verdict.GoOn.class::isInstance));
    }
}
