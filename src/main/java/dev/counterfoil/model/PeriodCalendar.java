package dev.counterfoil.model;

import dev.counterfoil.model.DateToken.Unit;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a counter cuts time into periods.
 *
 * @param from the day on which it began to restart, or null if it always has
 */
record PeriodCalendar(
        Restart restart, MonthDay fiscalStart, @Nullable LocalDate from) {
    private static final Pattern LABEL =
            Pattern.compile("(?:FY)?(\\d{4})(?:-Q([1-4])|-(\\d\\d)(?:-(\\d\\d))?|-W(\\d\\d))?");

    /** Its period shows, in a refusal, what a label looks like. */
    private static final LocalDate EXAMPLE = LocalDate.of(2025, 3, 31);

    Period of(LocalDate date) {
        return from != null && date.isBefore(from) ? until(from) : whenRestarting(date);
    }

    /** Reads a label that has no code. */
    Period parse(String label) {
        if (from != null && Period.covers(Period.ALL.label(), label)) {
            return until(from);
        }
        String folded = Texts.fold(label);
        Matcher parts = LABEL.matcher(folded);
        Period period;
        try {
            period = whenRestarting(parts.matches() ? dayIn(parts) : EXAMPLE);
        } catch (DateTimeException e) {
            throw new InvalidInputException(Message.of("period.not-in-calendar", label), e);
        }
        if (!Texts.fold(period.label()).equals(folded)) {
            throw InvalidInputException.because("period.wrong-kind", label, period.label());
        }
        if (from != null && period.first().isBefore(from)) {
            throw InvalidInputException.because("period.before-restarting", label, from);
        }
        return period;
    }

    /** Returns the first day, from this one on, with which a period begins. */
    LocalDate firstStartFrom(LocalDate day) {
        return whenRestarting(day.minusDays(1)).last().plusDays(1);
    }

    private Period whenRestarting(LocalDate date) {
        int year = date.getYear();
        return switch (restart) {
            case NEVER -> Period.ALL;
            case YEARLY -> months(Integer.toString(year), date.withDayOfYear(1), 12);
            case FISCAL -> {
                int fiscal = Unit.FY.of(date, fiscalStart);
                yield months("FY" + fiscal, fiscalStart.atYear(fiscal), 12);
            }
            case QUARTERLY -> {
                int quarter = Unit.Q.of(date, fiscalStart);
                yield months(year + "-Q" + quarter, LocalDate.of(year, quarter * 3 - 2, 1), 3);
            }
            case MONTHLY -> months(date.toString().substring(0, 7), date.withDayOfMonth(1), 1);
            case WEEKLY -> {
                int week = Unit.WW.of(date, fiscalStart);
                yield new Period(
                        Unit.WY.of(date, fiscalStart) + (week < 10 ? "-W0" : "-W") + week,
                        date.with(DayOfWeek.MONDAY),
                        date.with(DayOfWeek.SUNDAY));
            }
            case DAILY -> new Period(date.toString(), date, date);
        };
    }

    private LocalDate dayIn(Matcher label) {
        int year = Integer.parseInt(label.group(1));
        if (label.group(5) != null) {
            return LocalDate.parse(label.group() + "-1", DateTimeFormatter.ISO_WEEK_DATE);
        }
        if (label.group(2) != null) {
            return LocalDate.of(year, Integer.parseInt(label.group(2)) * 3, 1);
        }
        return label.group(3) == null
                ? fiscalStart.atYear(year)
                : LocalDate.of(
                        year,
                        Integer.parseInt(label.group(3)),
                        label.group(4) == null ? 1 : Integer.parseInt(label.group(4)));
    }

    private static Period months(String label, LocalDate first, int length) {
        return new Period(label, first, first.plusMonths(length).minusDays(1));
    }

    private static Period until(LocalDate day) {
        return new Period(Period.ALL.label(), Period.ALL.first(), day.minusDays(1));
    }
}
