package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.rules.NextNumbers;
import dev.counterfoil.ledger.rules.ReserveRule;
import dev.counterfoil.ledger.rules.ResetRule;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Codes;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.util.List;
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
            access.witness.requireCompared(draft.store);
            NextNumbers numbers = new NextNumbers(draft);
            NextNumbers.Block block = numbers.plan(code, wanted, 1);
            numbers.requireAboveColumn(block);
            return block.text(0);
        });
    }

    @Override
    public long nextValue(String name, @Nullable String code, @Nullable LocalDate date) {
        LocalDate wanted = Request.one().withDate(date).date();
        return access.inspect(
                name, draft -> ResetRule.nextValue(BookRecovery.afterPuttingBack(access, draft), code, wanted));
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
