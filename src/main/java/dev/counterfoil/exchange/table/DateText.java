package dev.counterfoil.exchange.table;

import static java.util.Objects.requireNonNull;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.temporal.ChronoUnit;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * A date as it is spelled in a file or typed into a field. Where the spelling leaves no doubt, both readings are the same.
 *
 * @param dayFirst the date if the day comes first, or null if that is not in the calendar
 * @param monthFirst the date if the month comes first, or null likewise
 */
public record DateText(
        @Nullable LocalDate dayFirst, @Nullable LocalDate monthFirst) {
    /** The day from which spreadsheets count. */
    public static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);

    private static final Pattern TIME = Pattern.compile("(?i)(?:T|,?\\s+(?:at |um |à )?)\\d{1,2}[:h]\\d\\d.*");
    private static final Pattern FIGURES =
            Pattern.compile("(?:\\p{L}+\\.?,? )?(\\d{1,4}) ?([-/. ]) ?(\\d{1,2}) ?\\2 ?(\\d{1,4})\\.?");
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern SERIAL = Pattern.compile("([2-6]\\d{4})(?:[.,]\\d+)?");
    private static final Pattern WITHOUT_YEAR = Pattern.compile("(\\d{1,2}) ?([-/. ]) ?(\\d{1,2})\\.?");
    private static final Pattern RUN_TOGETHER = Pattern.compile("(\\d\\d?)(\\d\\d)(\\d\\d|\\d{4})?");
    private static final Pattern ISO = Pattern.compile("(\\d{4})-(\\d\\d)-(\\d\\d)(?:[T ]\\d\\d:.*)?");
    private static final Pattern PART = Pattern.compile("\\d+|\\p{L}+");
    private static final Map<String, Integer> MONTHS = months();

    /** Reads a date with its year, as files have it. */
    public static Optional<DateText> find(String spelled) {
        if (spelled.length() > 80) {
            return Optional.empty();
        }
        Matcher iso = ISO.matcher(spelled);
        if (iso.matches()) {
            return certain(date(iso.group(1), iso.group(2), iso.group(3)));
        }
        String text = TIME.matcher(spelled.replaceAll("\\p{Z}+", " ").replaceAll("\\p{Pd}", "-"))
                .replaceFirst("");
        Matcher parts = FIGURES.matcher(text);
        if (parts.matches() && !MONTHS.containsKey(Words.of(text).get(0))) {
            String first = parts.group(1);
            String second = parts.group(3);
            String third = parts.group(4);
            if (first.length() == 4) {
                return certain(date(first, second, third));
            }
            LocalDate dayFirst = date(third, second, first);
            LocalDate monthFirst = parts.group(2).equals(".") ? dayFirst : date(third, first, second);
            return either(dayFirst, monthFirst);
        }
        parts = COMPACT.matcher(text);
        if (parts.matches()) {
            return certain(date(parts.group(1), parts.group(2), parts.group(3)));
        }
        parts = SERIAL.matcher(text);
        return certain(parts.matches() ? SERIAL_ZERO.plusDays(Long.parseLong(parts.group(1))) : withMonthName(text));
    }

    /**
     * Reads a date as people type it: all that files have but a spreadsheet's count of days, and also {@code 2312},
     * {@code 231226}, {@code 23.12} and {@code 23 Dec}. Without a year, it is the one nearest to {@code today}.
     */
    public static Optional<DateText> findTyped(String typed, LocalDate today) {
        String text = typed.strip();
        Matcher parts = RUN_TOGETHER.matcher(text);
        if (parts.matches() && text.length() % 2 == 0) {
            String year = parts.group(3);
            Optional<DateText> date = year == null
                    ? findNear(parts.group(1) + "/" + parts.group(2), today)
                    : find(parts.group(1) + "/" + parts.group(2) + "/" + year);
            return text.length() == 8 ? find(text).or(() -> date) : date;
        }
        return SERIAL.matcher(text).matches() ? Optional.empty() : find(text).or(() -> findNear(text, today));
    }

    private static Optional<DateText> findNear(String text, LocalDate today) {
        Matcher parts = WITHOUT_YEAR.matcher(text);
        String begun = parts.matches() ? parts.group(1) + parts.group(2) + parts.group(3) + parts.group(2) : text + " ";
        List<DateText> years = IntStream.rangeClosed(-1, 1)
                .mapToObj(ahead -> find(begun + (today.getYear() + ahead)))
                .flatMap(Optional::stream)
                .toList();
        return either(
                nearest(years.stream().map(DateText::dayFirst), today),
                nearest(years.stream().map(DateText::monthFirst), today));
    }

    private static @Nullable LocalDate nearest(Stream<@Nullable LocalDate> dates, LocalDate today) {
        return dates.filter(Objects::nonNull)
                .min(Comparator.comparingLong(date -> Math.abs(ChronoUnit.DAYS.between(today, date))))
                .orElse(null);
    }

    /** Reads DATEV's {@code DDMM}, which lies in the business year that begins on the given day, or any whole date. */
    public static Optional<DateText> findInYearFrom(String spelled, LocalDate first) {
        Matcher parts = RUN_TOGETHER.matcher(spelled);
        if (!parts.matches() || spelled.length() > 4) {
            return find(spelled);
        }
        LocalDate date = date(Integer.toString(first.getYear()), parts.group(2), parts.group(1));
        return certain(
                date != null && !date.isBefore(first)
                        ? date
                        : date(Integer.toString(first.getYear() + 1), parts.group(2), parts.group(1)));
    }

    /** Tells whether the order of day and month makes a difference. */
    public boolean isAmbiguous() {
        return dayFirst != null && monthFirst != null && !dayFirst.equals(monthFirst);
    }

    /** Returns the date in that order or, if the calendar has no such day, in the other. */
    public LocalDate preferring(DateOrder order) {
        return requireNonNull(
                monthFirst == null || (order == DateOrder.DAY_FIRST && dayFirst != null) ? dayFirst : monthFirst);
    }

    static boolean isMonth(String word) {
        return MONTHS.containsKey(word);
    }

    private static Optional<DateText> either(@Nullable LocalDate dayFirst, @Nullable LocalDate monthFirst) {
        return dayFirst == null && monthFirst == null
                ? Optional.empty()
                : Optional.of(new DateText(dayFirst, monthFirst));
    }

    private static @Nullable LocalDate withMonthName(String text) {
        List<String> figures = new ArrayList<>();
        Integer month = null;
        for (MatchResult part :
                PART.matcher(String.join(" ", Words.of(text))).results().toList()) {
            if (part.group().matches("\\d+")) {
                figures.add(part.group());
            } else {
                // The last name counts, because a weekday before it can look like a month: "mar. 4 févr. 2025".
                month = MONTHS.getOrDefault(part.group(), month);
            }
        }
        if (month == null || figures.size() != 2) {
            return null;
        }
        int year = figures.get(0).length() == 4 ? 0 : 1;
        return date(figures.get(year), month.toString(), figures.get(1 - year));
    }

    private static Optional<DateText> certain(@Nullable LocalDate date) {
        return either(date, date);
    }

    private static @Nullable LocalDate date(String year, String month, String day) {
        if ((year.length() != 2 && year.length() != 4) || day.length() > 2) {
            return null;
        }
        int figures = Integer.parseInt(year);
        int full = year.length() == 2 ? 1970 + (figures + 30) % 100 : figures;
        try {
            return full < 1900 || full > 9998
                    ? null
                    : LocalDate.of(full, Integer.parseInt(month), Integer.parseInt(day));
        } catch (DateTimeException notInTheCalendar) {
            return null;
        }
    }

    private static Map<String, Integer> months() {
        List<String> names = List.of(
                "january januar janner janvier enero jan janv ene",
                "february februar fevrier febrero feb fev fevr",
                "march marz maerz mars marzo mar mrz",
                "april avril abril apr avr abr",
                "may mai mayo",
                "june juni juin junio jun",
                "july juli juillet julio jul juil",
                "august aout agosto aug ago",
                "september septembre septiembre setiembre sep sept",
                "october oktober octobre octubre oct okt",
                "november novembre noviembre nov",
                "december dezember decembre diciembre dec dez dic");
        Map<String, Integer> months = new HashMap<>();
        for (int month = 1; month <= 12; month++) {
            for (String name : Words.of(names.get(month - 1))) {
                months.put(name, month);
            }
        }
        return Map.copyOf(months);
    }
}
