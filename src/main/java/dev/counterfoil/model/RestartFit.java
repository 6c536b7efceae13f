package dev.counterfoil.model;

import dev.counterfoil.model.DateToken.Unit;
import java.time.MonthDay;
import java.util.LinkedHashMap;
import java.util.Map;
import java.util.Optional;

/** Decides whether a pattern shows enough of the date that no two periods give the same text. */
record RestartFit(NumberPattern pattern, MonthDay fiscalStart) {
    void require(Restart restart) {
        findMissing(restart).ifPresent(tokens -> {
            throw InvalidInputException.because("pattern.would-repeat", pattern, restart.word(), tokens);
        });
    }

    /** Names the tokens that it lacks. */
    Optional<Message> findMissing(Restart restart) {
        if (restart == Restart.NEVER) {
            return Optional.empty();
        }
        boolean fiscalYear = pattern.has(Unit.FY, Unit.FY2, Unit.FYE, Unit.FYE2);
        boolean calendarYear = pattern.has(Unit.YYYY, Unit.YY);
        boolean month = pattern.has(Unit.MM, Unit.M, Unit.ROMAN);
        // The two kinds of year follow from each other when the text tells on which side of the fiscal start it lies.
        boolean sideKnown = fiscalStart.getDayOfMonth() != 1
                ? month && pattern.has(Unit.DD, Unit.D)
                : fiscalStart.getMonthValue() == 1
                        || month
                        || (pattern.has(Unit.Q) && fiscalStart.getMonthValue() % 3 == 1);
        if (restart == Restart.FISCAL) {
            return fiscalYear || (calendarYear && sideKnown)
                    ? Optional.empty()
                    : Optional.of(Message.of("text.either", "{FY}", "{FYE}"));
        }
        Map<String, Boolean> needed = new LinkedHashMap<>();
        if (restart == Restart.WEEKLY) {
            boolean wholeDate = findMissing(Restart.DAILY).isEmpty();
            needed.put("{WY}", !wholeDate && !pattern.has(Unit.WY, Unit.WY2));
            needed.put("{WW}", !wholeDate && !pattern.has(Unit.WW));
        } else {
            needed.put("{YYYY}", !calendarYear && !(fiscalYear && sideKnown));
            needed.put("{Q}", restart == Restart.QUARTERLY && !pattern.has(Unit.Q) && !month);
            needed.put("{MM}", (restart == Restart.MONTHLY || restart == Restart.DAILY) && !month);
            needed.put("{DD}", restart == Restart.DAILY && !pattern.has(Unit.DD, Unit.D));
        }
        needed.values().removeIf(missing -> !missing);
        return needed.keySet().stream().map(Message::plain).reduce((one, other) -> Message.of("text.both", one, other));
    }
}
