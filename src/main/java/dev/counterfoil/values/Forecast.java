package dev.counterfoil.values;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.AuthorisedRange;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.List;
import java.util.Optional;
import java.util.SortedMap;
import org.jspecify.annotations.Nullable;

/**
 * When a limited range will run out, at the pace of the last 90 days.
 *
 * @param left how many numbers the present period can still give
 * @param runsOut the day on which they will be used up, or null if there is no pace or it is over a century away
 * @param restartsFirst whether the period ends before that day
 */
public record Forecast(long left, @Nullable LocalDate runsOut, boolean restartsFirst) {
    private static final int DAYS = 90;

    /** Returns nothing for a counter that has no end, authorised ranges or maximum length that it could reach. */
    public static Optional<Forecast> find(
            Settings settings, long next, LocalDate today, SortedMap<LocalDate, Long> activity) {
        return hasLimit(settings, today)
                ? Optional.of(of(settings, next, end(settings, today), today, activity))
                : Optional.empty();
    }

    public static boolean hasLimit(Settings settings, LocalDate today) {
        return end(settings, today) != Long.MAX_VALUE || !settings.ranges().isEmpty();
    }

    /** Returns the last value that a counter's end and maximum length allow, or {@code Long.MAX_VALUE}. */
    public static long end(Settings settings, LocalDate today) {
        return Math.min(requireNonNullElse(settings.end(), Long.MAX_VALUE), longestFitting(settings, today));
    }

    /** Forecasts the range up to an end, given how many numbers bear each date. */
    public static Forecast of(
            Settings settings, long next, long end, LocalDate today, SortedMap<LocalDate, Long> activity) {
        long left = (settings.ranges().isEmpty() ? List.of(new AuthorisedRange(0, end, null)) : settings.ranges())
                .stream()
                        .filter(range -> range.isOpenOn(today))
                        .mapToLong(range -> range.sizeFrom(next, settings.step()))
                        .sum();
        long recent = activity.subMap(today.minusDays(DAYS - 1), today.plusDays(1)).values().stream()
                .mapToLong(Long::longValue)
                .sum();
        if (recent == 0) {
            return new Forecast(left, null, false);
        }
        long days = Math.min(DAYS, ChronoUnit.DAYS.between(activity.firstKey(), today) + 1);
        double toGo = Math.ceil((double) left * days / recent);
        LocalDate runsOut = toGo > 36_500 ? null : today.plusDays((long) toGo);
        return new Forecast(
                left,
                runsOut,
                runsOut != null && runsOut.isAfter(settings.periodOf(today).last()));
    }

    private static long longestFitting(Settings settings, LocalDate today) {
        Integer most = settings.maxLength();
        for (long limit = 10; most != null && limit <= Long.MAX_VALUE / 10; limit *= 10) {
            if (settings.format(limit, today).codePoints().count() > most) {
                return limit - 1;
            }
        }
        return Long.MAX_VALUE;
    }
}
