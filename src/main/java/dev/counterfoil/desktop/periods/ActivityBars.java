package dev.counterfoil.desktop.periods;

import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.time.temporal.ChronoUnit;
import java.util.Collections;
import java.util.List;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.stream.Stream;

/**
 * Numbers by document date, summed in the finest unit that gives a readable chart. Quiet stretches count as 0.
 *
 * @param unit days, weeks, months or years
 * @param counts by the first day of each
 */
record ActivityBars(ChronoUnit unit, SortedMap<LocalDate, Long> counts) {
    private static final int FEWEST = 14;
    private static final int MOST = 45;

    static ActivityBars of(SortedMap<LocalDate, Long> activity) {
        LocalDate last = activity.lastKey();
        LocalDate first = Collections.min(List.of(activity.firstKey(), last.minusDays(FEWEST - 1)));
        ChronoUnit unit = Stream.of(ChronoUnit.DAYS, ChronoUnit.WEEKS, ChronoUnit.MONTHS)
                .filter(each -> each.between(first, last) < MOST)
                .findFirst()
                .orElse(ChronoUnit.YEARS);
        SortedMap<LocalDate, Long> counts = new TreeMap<>();
        for (LocalDate day = start(unit, first); !day.isAfter(last); day = day.plus(1, unit)) {
            counts.put(day, 0L);
        }
        activity.forEach((day, count) -> counts.merge(start(unit, day), count, Long::sum));
        return new ActivityBars(unit, counts);
    }

    private static LocalDate start(ChronoUnit unit, LocalDate day) {
        return switch (unit) {
            case WEEKS -> day.with(DayOfWeek.MONDAY);
            case MONTHS -> day.withDayOfMonth(1);
            case YEARS -> day.withDayOfYear(1);
            default -> day;
        };
    }

    String label(LocalDate start) {
        return DateTimeFormatter.ofPattern(
                        unit == ChronoUnit.YEARS
                                ? "uuuu"
                                : unit == ChronoUnit.MONTHS ? "MMM uuuu" : ActivityTab.TEXT.get("day-pattern"))
                .format(start);
    }
}
