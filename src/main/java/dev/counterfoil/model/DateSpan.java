package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Locale;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * The days within which a number's date, or one of its own dates, must lie.
 *
 * @param column an own column of dates, or null for the document's date
 * @param from the first day, or null
 * @param to the last day, or null
 * @param named days that are reckoned from today, in place of those two; or null
 */
public record DateSpan(
        @Nullable Column column,
        @Nullable LocalDate from,
        @Nullable LocalDate to,
        @Nullable Named named) {
    /** Days that move with the calendar, so that a view of them stays true. */
    public enum Named {
        BEFORE_TODAY,
        THIS_MONTH,
        LAST_MONTH,
        THIS_QUARTER,
        LAST_QUARTER,
        THIS_YEAR,
        LAST_YEAR;

        public String word() {
            return name().toLowerCase(Locale.ROOT).replace('_', '-');
        }

        public static Named of(String word) {
            return Stream.of(values())
                    .filter(named -> named.word().equalsIgnoreCase(word.strip()))
                    .findFirst()
                    .orElseThrow(() -> InvalidInputException.because(
                            "list.no-span",
                            word,
                            Stream.of(values()).map(Named::word).toList()));
        }
    }

    public DateSpan {
        requireDates(column);
    }

    public static DateSpan of(@Nullable Column column, Named named) {
        return new DateSpan(column, null, null, named);
    }

    static void requireDates(@Nullable Column column) {
        if (column != null && column.type() != Column.Type.DATE) {
            throw InvalidInputException.because("list.no-dates", column.title());
        }
    }

    /** Returns it with the days that it stands for today. */
    public DateSpan on(LocalDate today) {
        return named == null
                ? this
                : switch (named) {
                    case BEFORE_TODAY -> new DateSpan(column, null, today.minusDays(1), null);
                    case THIS_MONTH -> months(today, 1, 0);
                    case LAST_MONTH -> months(today, 1, 1);
                    case THIS_QUARTER -> months(today, 3, 0);
                    case LAST_QUARTER -> months(today, 3, 1);
                    case THIS_YEAR -> months(today, 12, 0);
                    case LAST_YEAR -> months(today, 12, 1);
                };
    }

    private DateSpan months(LocalDate today, int length, int back) {
        LocalDate first =
                today.withDayOfMonth(1).minusMonths((today.getMonthValue() - 1) % length + (long) back * length);
        return new DateSpan(column, first, first.plusMonths(length).minusDays(1), null);
    }

    /** A number that has no such date is outside. */
    boolean holds(Allocation row) {
        LocalDate date = column == null
                ? row.date()
                : Column.findDate(row.valueOf(column)).orElse(null);
        return date != null && (from == null || !date.isBefore(from)) && (to == null || !date.isAfter(to));
    }
}
