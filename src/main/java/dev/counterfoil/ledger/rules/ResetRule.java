package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.Doubt;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.LinkedRow;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Reset;
import dev.counterfoil.model.ResetResult;
import java.time.LocalDate;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets a period's next value. {@code seen} tells what computers have seen beyond the database, by period. */
public record ResetRule(Reset reset, String reason, Function<Draft, Map<String, HighestNumber>> seen)
        implements Rule<ResetResult> {
    @Override
    public ResetResult decide(Draft draft) {
        Doubt doubt = draft.state.doubt;
        Message found = Rebuild.ifEdited(draft).orElse(doubt == null ? null : Rebuild.summary(List.of(doubt.found())));
        Map<String, HighestNumber> beyond = HighestNumber.merged(draft.cutOff, seen.apply(draft));
        return new PeriodReset(draft, reset)
                .run(reason, found, doubt == null ? beyond : HighestNumber.merged(beyond, doubt.seen()));
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.concat(
                Stream.of(
                        reset.next(),
                        reset.date(),
                        reset.pattern(),
                        reset.expectNext(),
                        reset.withdraw(),
                        reset.allowSamePattern(),
                        reason),
                Stream.ofNullable(reset.code()));
    }

    @Override
    public ResetResult answerAgain(Draft draft, Entry first) {
        return PeriodReset.result(
                EarlierRequest.require(first, EntryKind.RESET, reason, Objects.equals(first.value(), reset.next())));
    }

    /** Returns the next value of a date's period as a reset would find it. */
    public static long nextValue(Draft draft, @Nullable String code, @Nullable LocalDate date) {
        Rebuild.ifEdited(draft);
        LinkedRow.catchUp(draft);
        return draft.state.nextIn(Preconditions.requireCode(draft.settings(), code)
                .periodOf(date == null ? draft.today() : date)
                .label());
    }
}
