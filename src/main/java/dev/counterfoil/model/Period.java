package dev.counterfoil.model;

import dev.counterfoil.model.DateToken.Unit;
import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.DateTimeException;
import java.time.DayOfWeek;
import java.time.LocalDate;
import java.time.MonthDay;
import java.time.format.DateTimeFormatter;
import java.util.Comparator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of document dates that is counted on its own. A counter with codes has one for each code.
 *
 * @param label {@code all}, {@code 2025}, {@code FY2025}, {@code 2025-Q1}, {@code 2025-03}, {@code 2025-W14} or {@code
 *     2025-03-31}; that of a code is written like {@code BER:2025}
 * @param first its first day
 * @param last its last day
 */
public record Period(String label, LocalDate first, LocalDate last) {
    /** Orders a counter's labels by date, and those of one date by code. */
    public static final Comparator<String> ORDER = Comparator.<String, String>comparing(
                    Period::datesOf, Period::compareDates)
            .thenComparing(Comparator.naturalOrder());

    /** Stands in the place of the code in the label under which a period is closed for all codes at once. */
    public static final String EVERY_CODE = "*";

    static final MonthDay NEW_YEAR = MonthDay.of(1, 1);
    static final Period ALL = new Period("all", LocalDate.of(1000, 1, 1), LocalDate.of(9999, 12, 31));
    private static final Pattern LABEL =
            Pattern.compile("(?:FY)?(\\d{4})(?:-Q([1-4])|-(\\d\\d)(?:-(\\d\\d))?|-W(\\d\\d))?");

    /** Returns a label with a code before it, unless that is null. */
    public static String labelOf(@Nullable String code, String dates) {
        return code == null ? dates : code + ":" + dates;
    }

    /** Returns a label's code, or null. */
    public static @Nullable String codeOf(String label) {
        int colon = label.indexOf(':');
        return colon < 0 ? null : label.substring(0, colon);
    }

    /** Returns a label without its code. */
    public static String datesOf(String label) {
        return label.substring(label.indexOf(':') + 1);
    }

    /**
     * Returns a label as it is stored and hashed, in at most 16 characters. One with a long code is replaced by a tilde
     * and the first 75 bits of its SHA-256 in base 32; what is stored then has the label in a line of its own.
     */
    public static String keyOf(String label) {
        if (label.length() <= 16) {
            return label;
        }
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(label.getBytes(StandardCharsets.UTF_8));
            return "~"
                    + new BigInteger(1, hash)
                            .shiftRight(256 - 75)
                            .setBit(75)
                            .toString(32)
                            .substring(1);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Tells whether a label is the wanted one, whatever its case. One that is wanted without a code stands for every code. */
    public static boolean covers(String wanted, String label) {
        return Texts.fold(wanted).equals(Texts.fold(codeOf(wanted) == null ? datesOf(label) : label));
    }

    /** Tells whether a label is that of the time in which a counter does not restart. */
    public static boolean isEndless(String label) {
        return datesOf(label).equals(ALL.label);
    }

    /** Compares labels by date alone. The time before a counter began to restart comes first. */
    public static int compareDates(String one, String other) {
        int endless = Boolean.compare(isEndless(other), isEndless(one));
        return endless != 0 ? endless : datesOf(one).compareTo(datesOf(other));
    }

    static Period of(Restart restart, MonthDay fiscalStart, LocalDate date) {
        int year = date.getYear();
        return switch (restart) {
            case NEVER -> ALL;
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

    static Period parse(Restart restart, MonthDay fiscalStart, String label) {
        String folded = Texts.fold(label);
        Matcher parts = LABEL.matcher(folded);
        LocalDate date = LocalDate.of(2025, 3, 31);
        if (parts.matches()) {
            try {
                date = dayIn(parts, fiscalStart);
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

    private static LocalDate dayIn(Matcher label, MonthDay fiscalStart) {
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

    static LocalDate checked(LocalDate date) {
        if (date.getYear() < 1900 || date.getYear() > 9998) {
            throw new InvalidInputException(Message.of("input.date-range", date));
        }
        return date;
    }

    private static Period months(String label, LocalDate first, int length) {
        return new Period(label, first, first.plusMonths(length).minusDays(1));
    }

    Period forCode(@Nullable String code) {
        return code == null ? this : new Period(labelOf(code, label), first, last);
    }

    public boolean contains(LocalDate date) {
        return !date.isBefore(first) && !date.isAfter(last);
    }
}
