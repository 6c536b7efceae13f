package dev.counterfoil.model;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.DateToken.Unit;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.YearMonth;
import java.util.Comparator;
import java.util.Map;
import java.util.Set;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * What the date tokens of one number say, read back into a date.
 *
 * @param earliest the earliest date that gives them, or null if none does
 */
record ShownDate(
        Map<DateToken, Integer> shown,
        MonthDay fiscalStart,
        @Nullable LocalDate earliest,
        boolean hasYear) {
    private static final Set<Unit> WEEKS = Set.of(Unit.WW, Unit.WY, Unit.WY2);

    static ShownDate of(Map<DateToken, Integer> shown, MonthDay fiscalStart) {
        Integer year = shown.keySet().stream()
                .filter(token -> token.unit().isYear())
                .max(Comparator.comparingInt(DateToken::width)
                        .thenComparing(DateToken::unit, Comparator.reverseOrder()))
                .map(token -> token.year(requireNonNull(shown.get(token))))
                .orElse(null);
        return new ShownDate(shown, fiscalStart, earliestDate(shown, year, fiscalStart), year != null);
    }

    private static @Nullable LocalDate earliestDate(
            Map<DateToken, Integer> shown, @Nullable Integer year, MonthDay fiscalStart) {
        if (year != null && year > 9998) {
            return null;
        }
        boolean weeks = shown.keySet().stream().map(DateToken::unit).anyMatch(WEEKS::contains);
        // Without a year, it takes 28 of them for every day to have been in every week that it can be in.
        int lastYear = year != null ? year + 1 : weeks ? 2027 : 2001;
        int[] days = shown.entrySet().stream()
                .filter(part -> part.getKey().unit() == Unit.DD || part.getKey().unit() == Unit.D)
                .map(part -> new int[] {part.getValue()})
                .findFirst()
                .orElseGet(() -> weeks
                        ? IntStream.rangeClosed(1, 31).toArray()
                        : IntStream.of(1, fiscalStart.getDayOfMonth())
                                .distinct()
                                .toArray());
        for (YearMonth month = YearMonth.of(year == null ? 1999 : year - 1, 1);
                month.getYear() <= lastYear;
                month = month.plusMonths(1)) {
            for (int day : days) {
                if (month.isValidDay(day) && shows(shown, month.atDay(day), fiscalStart)) {
                    return month.atDay(day);
                }
            }
        }
        return null;
    }

    private static boolean shows(Map<DateToken, Integer> shown, LocalDate date, MonthDay fiscalStart) {
        for (Map.Entry<DateToken, Integer> part : shown.entrySet()) {
            if (part.getKey().of(date, fiscalStart) != part.getValue()) {
                return false;
            }
        }
        return true;
    }
}
