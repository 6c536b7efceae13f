package dev.counterfoil.desktop.common;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.chrono.IsoChronology;
import java.time.format.DateTimeFormatter;
import java.time.format.DateTimeFormatterBuilder;
import java.time.format.FormatStyle;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates, times and figures as the system's locale writes them. What is absent is the empty text. */
public final class Formats {
    private static final Pattern DATE = Pattern.compile("(\\d{1,4})[-./ ]+(\\d{1,2})(?:[-./ ]+(\\d{1,4}))?[. ]*");

    private Formats() {}

    public static String date(@Nullable LocalDate date) {
        return date == null ? "" : DateTimeFormatter.ofPattern(datePattern()).format(date);
    }

    /** Returns a date with its weekday and the name of its month, which cannot be read in two ways. */
    public static String dateInWords(LocalDate date) {
        return DateTimeFormatter.ofLocalizedDate(FormatStyle.FULL).format(date);
    }

    public static String time(Instant at) {
        return DateTimeFormatter.ofLocalizedTime(FormatStyle.SHORT).format(at.atZone(ZoneId.systemDefault()));
    }

    public static String dateTime(Instant at) {
        return date(LocalDate.ofInstant(at, ZoneId.systemDefault())) + " " + time(at);
    }

    /** Returns the time of something that happened today, and otherwise its date. */
    public static String recent(Instant at) {
        ZoneId zone = ZoneId.systemDefault();
        LocalDate day = LocalDate.ofInstant(at, zone);
        return day.equals(LocalDate.now(zone)) ? time(at) : date(day);
    }

    public static String count(long count) {
        return String.format("%,d", count);
    }

    /** Reads a date in the locale's order or year first. Without a year, it is the one nearest to {@code today}. */
    static LocalDate parseDate(String text, LocalDate today) {
        Matcher parts = DATE.matcher(text.strip());
        try {
            if (parts.matches()) {
                return dateOf(parts, today);
            }
        } catch (DateTimeException e) {
            throw new InvalidInputException(Message.of("window.not-a-date", text.strip(), date(today)), e);
        }
        throw new InvalidInputException(Message.of("window.not-a-date", text.strip(), date(today)));
    }

    private static LocalDate dateOf(Matcher parts, LocalDate today) {
        String pattern = datePattern();
        boolean dayFirst = pattern.indexOf('d') < pattern.indexOf('M');
        int first = Integer.parseInt(parts.group(1));
        int second = Integer.parseInt(parts.group(2));
        int month = dayFirst ? second : first;
        int day = dayFirst ? first : second;
        if (parts.group(3) == null) {
            int monthsAhead = month - today.getMonthValue();
            return LocalDate.of(today.getYear() + (monthsAhead > 6 ? -1 : monthsAhead < -6 ? 1 : 0), month, day);
        }
        if (parts.group(1).length() == 4 || pattern.indexOf('y') < pattern.indexOf('M')) {
            return LocalDate.of(year(parts.group(1)), second, Integer.parseInt(parts.group(3)));
        }
        return LocalDate.of(year(parts.group(3)), month, day);
    }

    private static int year(String digits) {
        if (digits.length() % 2 != 0) {
            throw new DateTimeException("A year has two digits or four.");
        }
        return Integer.parseInt(digits) + (digits.length() == 2 ? 2000 : 0);
    }

    /** The locale's short form, with the year in full and fixed widths so that dates line up in a column. */
    private static String datePattern() {
        return DateTimeFormatterBuilder.getLocalizedDateTimePattern(
                        FormatStyle.SHORT, null, IsoChronology.INSTANCE, Locale.getDefault(Locale.Category.FORMAT))
                .replaceAll("'[^']*'|[^\\p{ASCII}]", "")
                .replaceAll("y+", "yyyy")
                .replaceAll("M+", "MM")
                .replaceAll("d+", "dd")
                .strip();
    }
}
