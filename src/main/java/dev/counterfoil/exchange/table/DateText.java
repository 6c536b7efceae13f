package dev.counterfoil.exchange.table;

import java.time.DateTimeException;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * A date as it is spelled. Where the spelling leaves no doubt, both readings are the same.
 *
 * @param dayFirst the date if the day comes first, or null if that is not in the calendar
 * @param monthFirst the date if the month comes first, or null likewise
 */
record DateText(@Nullable LocalDate dayFirst, @Nullable LocalDate monthFirst) {
    /** The day from which spreadsheets count. */
    static final LocalDate SERIAL_ZERO = LocalDate.of(1899, 12, 30);

    private static final Pattern TIME = Pattern.compile("(?i)(?:T|,?\\s+(?:at |um |à )?)\\d{1,2}[:h]\\d\\d.*");
    private static final Pattern FIGURES =
            Pattern.compile("(?:\\p{L}+\\.?,? )?(\\d{1,4}) ?([-/. ]) ?(\\d{1,2}) ?\\2 ?(\\d{1,4})\\.?");
    private static final Pattern COMPACT = Pattern.compile("((?:19|20)\\d\\d)(\\d\\d)(\\d\\d)");
    private static final Pattern SERIAL = Pattern.compile("([2-6]\\d{4})(?:[.,]\\d+)?");
    private static final Pattern PART = Pattern.compile("\\d+|\\p{L}+");
    private static final Map<String, Integer> MONTHS = months();

    static Optional<DateText> find(String spelled) {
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
            return dayFirst == null && monthFirst == null
                    ? Optional.empty()
                    : Optional.of(new DateText(dayFirst, monthFirst));
        }
        parts = COMPACT.matcher(text);
        if (parts.matches()) {
            return certain(date(parts.group(1), parts.group(2), parts.group(3)));
        }
        parts = SERIAL.matcher(text);
        return certain(parts.matches() ? SERIAL_ZERO.plusDays(Long.parseLong(parts.group(1))) : withMonthName(text));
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
        return date == null ? Optional.empty() : Optional.of(new DateText(date, date));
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
