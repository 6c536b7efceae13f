package dev.counterfoil.ledger.rules;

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
import java.util.Objects;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Sets a period's next value. */
public record ResetRule(Reset reset, String reason) implements Rule<ResetResult> {

    @Override
    public ResetResult decide(Draft draft) {
        Message found = Rebuild.ifEdited(draft).orElse(draft.doubt == null ? null : Message.of("copy.doubt-found"));
        return new PeriodReset(draft, reset)
                .run(reason, found, HighestNumber.merged(draft.cutOff, GoingOn.seen(draft, draft.state)));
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
