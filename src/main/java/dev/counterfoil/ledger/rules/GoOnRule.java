package dev.counterfoil.ledger.rules;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Preconditions;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Reset;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.TreeMap;
import java.util.function.Function;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Lifts a hold in one step: by an acknowledgement if the book lacks no number, and else by a reset past all of them. */
public record GoOnRule(List<String> lastNumbers, String reason, Function<Draft, Map<String, HighestNumber>> seen)
        implements Rule<Boolean> {
    @Override
    public Boolean decide(Draft draft) {
        CounterState state = draft.state;
        NavigableMap<String, HighestNumber> beyond = new TreeMap<>(seen.apply(draft));
        for (String number : lastNumbers) {
            NumberPlace place = NumberPlace.of(state, number);
            if (place.series() == state.seriesIn(place.period()) && place.value() >= state.nextIn(place.period())) {
                beyond.merge(place.period(), new HighestNumber(place.value(), place.number()), HighestNumber::higher);
            }
        }
        if (beyond.isEmpty()) {
            new AcknowledgeRule(reason).decide(draft);
            return true;
        }
        // The reset moves the other periods too, so it is made in one that admits it.
        Map.Entry<String, HighestNumber> chosen = beyond.descendingMap().entrySet().stream()
                .filter(mark -> !state.periods.isClosed(mark.getKey())
                        && Preconditions.findUnlisted(draft.settings(), Period.codeOf(mark.getKey()))
                                .isEmpty())
                .findFirst()
                .orElse(beyond.lastEntry());
        Period period = draft.settings().period(chosen.getKey());
        long next = Math.max(
                state.nextIn(period.label()),
                ValueLimits.onStepAbove(draft.settings(), chosen.getValue().value()));
        Reset reset = Reset.to(next)
                .withDate(
                        period.contains(draft.today())
                                ? null
                                : Period.isEndless(period.label()) ? period.last() : period.first())
                .withCode(Period.codeOf(period.label()));
        new ResetRule(reset, reason, unused -> beyond).decide(draft);
        return true;
    }

    @Override
    public Stream<?> content(Draft draft, @Nullable Entry first) {
        return Stream.of(lastNumbers, reason);
    }

    @Override
    public Boolean answerAgain(Draft draft, Entry first) {
        EarlierRequest.require(
                first, first.kind() == EntryKind.RESET ? EntryKind.RESET : EntryKind.ACKNOWLEDGE, reason, true);
        return true;
    }
}
