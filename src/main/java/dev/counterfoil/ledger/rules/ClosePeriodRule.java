package dev.counterfoil.ledger.rules;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;

import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Texts;
import java.util.Objects;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Closes a period against every write, or reopens it. A label without a code stands for every code. */
public record ClosePeriodRule(String label, boolean closed, String reason) implements Rule<Entry> {
    @Override
    public Entry decide(Draft draft) {
        Preconditions.requireWritable(draft);
        String period = label(draft);
        String code = Period.codeOf(period);
        if (!Period.EVERY_CODE.equals(code)) {
            Preconditions.requireCode(draft.settings(), code);
            if (draft.state.periods.isClosedForEveryCode(period)) {
                throw CONFLICT.because("period.closed-for-all", Period.datesOf(period));
            }
        }
        Optional<Series> series = draft.state.periods.findLatest(period);
        if (series.map(found -> found.closed).orElse(false) == closed) {
            throw CONFLICT.because(
                    closed ? Message.of("period.already-closed", period) : Message.of("period.not-closed", period));
        }
        if (closed) {
            Preconditions.requireOpen(draft, period);
        }
        return draft.append(new NewEntry(closed ? EntryKind.CLOSE : EntryKind.REOPEN)
                .in(period, series.map(found -> found.index).orElse(0))
                .reason(reason));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(Texts.fold(label), reason);
    }

    @Override
    public Entry answerAgain(Draft draft, Entry first) {
        return EarlierRequest.require(
                first,
                closed ? EntryKind.CLOSE : EntryKind.REOPEN,
                reason,
                Period.covers(label, Objects.toString(first.period())));
    }

    private String label(Draft draft) {
        String period = draft.settings().period(label).label();
        return draft.settings().codes() != null && Period.codeOf(period) == null
                ? Period.labelOf(Period.EVERY_CODE, period)
                : period;
    }
}
