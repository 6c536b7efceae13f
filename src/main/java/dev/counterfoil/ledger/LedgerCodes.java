package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.Envelope;
import dev.counterfoil.ledger.query.CounterOverview;
import dev.counterfoil.ledger.rules.numbers.ReserveRule;
import dev.counterfoil.model.Codes;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The reads and writes that name a code. */
public record LedgerCodes(Ledger ledger, Envelope envelope) implements Codes {
    @Override
    public List<String> list(String counter) {
        return new CounterOverview(ledger.access()).codes(counter);
    }

    @Override
    public String peek(String counter, @Nullable String code, @Nullable LocalDate date) {
        return new CounterOverview(ledger.access()).peek(counter, code, date);
    }

    @Override
    public long nextValue(String counter, @Nullable String code, @Nullable LocalDate date) {
        return new CounterOverview(ledger.access()).nextValue(counter, code, date);
    }

    @Override
    public List<String> reserve(
            String counter, @Nullable String code, int count, String holder, @Nullable LocalDate date) {
        Request request = Request.one()
                .withCode(code)
                .withCount(count)
                .withReference(holder)
                .withDate(date);
        return ledger.write(counter, new ReserveRule(request), envelope);
    }
}
