package dev.counterfoil.model;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/**
 * A stretch of document dates that is counted on its own. The labels of one counter sort in date order.
 *
 * @param label {@code all}, {@code 2025}, {@code FY2025}, {@code 2025-Q1}, {@code 2025-03} or {@code 2025-03-31}
 * @param first its first day
 * @param last its last day
 */
public record Period(String label, LocalDate first, LocalDate last) {
    private static final Period ALL = new Period("all", LocalDate.of(1000, 1, 1), LocalDate.of(9999, 12, 31));
    private static final Pattern LABEL = Pattern.compile("(?:FY)?(\\d{4})(?:-Q([1-4])|-(\\d\\d)(?:-(\\d\\d))?)?");

    static Period of(Restart restart, int fiscalStart, LocalDate date) {
        int year = date.getYear();
        return switch (restart) {
            case NEVER -> ALL;
            case YEARLY -> months(Integer.toString(year), year, 1, 12);
            case FISCAL -> {
                int fiscal = DateToken.FY.of(date, fiscalStart);
                yield months("FY" + fiscal, fiscal, fiscalStart, 12);
            }
            case QUARTERLY -> {
                int quarter = DateToken.Q.of(date, fiscalStart);
                yield months(year + "-Q" + quarter, year, quarter * 3 - 2, 3);
            }
            case MONTHLY -> months(date.toString().substring(0, 7), year, date.getMonthValue(), 1);
            case DAILY -> new Period(date.toString(), date, date);
        };
    }

    static Period parse(Restart restart, int fiscalStart, String label) {
        String folded = Texts.fold(label);
        Matcher parts = LABEL.matcher(folded);
        LocalDate date = LocalDate.of(2025, 3, 31);
        if (parts.matches()) {
            int month = parts.group(2) != null
                    ? Integer.parseInt(parts.group(2)) * 3
                    : parts.group(3) != null ? Integer.parseInt(parts.group(3)) : fiscalStart;
            try {
                date = LocalDate.of(
                        Integer.parseInt(parts.group(1)),
                        month,
                        parts.group(4) == null ? 1 : Integer.parseInt(parts.group(4)));
            } catch (DateTimeException e) {
                throw new InvalidInputException(Message.of("period.not-in-calendar", label), e);
            }
        }
        Period period = of(restart, fiscalStart, date);
        if (!Texts.fold(period.label).equals(folded)) {
            throw new InvalidInputException(Message.of("period.wrong-kind", label, period.label));
        }
        return period;
    }

    static LocalDate checked(LocalDate date) {
        if (date.getYear() < 1900 || date.getYear() > 9998) {
            throw new InvalidInputException(Message.of("input.date-range", date));
        }
        return date;
    }

    private static Period months(String label, int year, int month, int length) {
        LocalDate first = LocalDate.of(year, month, 1);
        return new Period(label, first, first.plusMonths(length).minusDays(1));
    }

    public boolean contains(LocalDate date) {
        return !date.isBefore(first) && !date.isAfter(last);
    }
}
