package dev.counterfoil.ledger;

import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.guard.BookSurvey;
import dev.counterfoil.ledger.guard.RestoreGuard;
import dev.counterfoil.ledger.rules.NextNumbers;
import dev.counterfoil.ledger.rules.ReserveRule;
import dev.counterfoil.ledger.rules.ResetRule;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Codes;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** Looks at what a counter, or one of its codes, gives next, and sets that aside. */
record NextValues(BookAccess access, Committer committer, Caller caller) implements Codes {
    @Override
    public List<String> list(String name) {
        return access.inspect(name, draft -> {
            CodeList codes = draft.settings().codes();
            return codes == null ? List.of() : codes.isAny() ? draft.state.usedCodes() : codes.listed();
        });
    }

    @Override
    public String peek(String name, @Nullable String code, @Nullable LocalDate date) {
        LocalDate wanted = Request.one().withDate(date).date();
        return access.inspect(name, draft -> {
            Preconditions.requireWritable(draft);
            Map<String, HighestNumber> missing = access.guard.seenBeyond(draft);
            if (!missing.isEmpty()) {
                throw ON_HOLD.because(
                        "hold.behind",
                        draft.state.name(),
                        RestoreGuard.worst(draft, missing).number());
            }
            Optional<BookSurvey> survey = access.guard.findSurvey();
            if (survey.isPresent() && draft.state.hold == null) {
                CounterOverview.findStop(survey, draft.store, draft.store.counters())
                        .ifPresent(why -> {
                            throw ON_HOLD.because(why);
                        });
            }
            NextNumbers numbers = new NextNumbers(draft);
            NextNumbers.Block block = numbers.plan(code, wanted, 1);
            numbers.requireAboveColumn(block);
            return block.text(0);
        });
    }

    @Override
    public long nextValue(String name, @Nullable String code, @Nullable LocalDate date) {
        LocalDate wanted = Request.one().withDate(date).date();
        return access.inspect(name, draft -> ResetRule.nextValue(draft, code, wanted));
    }

    @Override
    public List<String> reserve(
            String name, @Nullable String code, int count, String holder, @Nullable LocalDate date) {
        Request request = Request.one()
                .withCode(code)
                .withCount(count)
                .withReference(holder)
                .withDate(date);
        return committer.write(name, new ReserveRule(request), caller);
    }
}
