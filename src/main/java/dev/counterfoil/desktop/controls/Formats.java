package dev.counterfoil.desktop.controls;

import dev.counterfoil.exchange.table.DateOrder;
import dev.counterfoil.exchange.table.DateText;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Period;
import java.time.DateTimeException;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneId;
import java.time.format.DateTimeFormatter;
import java.time.format.FormatStyle;
import java.time.format.ResolverStyle;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** Dates, times and figures as the window's language writes them. What is absent is the empty text. */
public final class Formats {
    private static final Pattern SHORT_YEAR_FIRST = Pattern.compile("\\d\\d[-./] ?\\d\\d?[-./] ?\\d\\d?\\.?");

    private Formats() {}

    public static String date(@Nullable LocalDate date) {
        return date == null ? "" : Language.current().date(date);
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

    /** Returns a period's label as people read it: its code and dates, with words for those that are no dates. */
    public static String period(String label) {
        String code = Period.codeOf(label);
        String dates = Period.isEndless(label) ? ScreenTexts.COMMON.get("period.endless") : Period.datesOf(label);
        if (code == null) {
            return dates;
        }
        return code.equals(Period.EVERY_CODE)
                ? ScreenTexts.COMMON.get("period.every-code", dates)
                : code + " · " + dates;
    }

    /** Reads a date as files are read. The locale decides only what the spelling leaves open. */
    public static LocalDate parseDate(String typed, LocalDate today) {
        String text = typed.strip();
        String pattern = Language.current().datePattern();
        try {
            // Some locales show a form that no file has.
            return LocalDate.parse(
                    text,
                    DateTimeFormatter.ofPattern(pattern.replace('y', 'u')).withResolverStyle(ResolverStyle.STRICT));
        } catch (DateTimeException e) {
            return parseAsInFiles(text, pattern, today);
        }
    }

    private static LocalDate parseAsInFiles(String text, String pattern, LocalDate today) {
        boolean lacksCentury =
                pattern.startsWith("y") && SHORT_YEAR_FIRST.matcher(text).matches();
        return DateText.findTyped(lacksCentury ? "20" + text : text, today)
                .orElseThrow(() -> InvalidInputException.because("window.not-a-date", text, date(today)))
                .preferring(pattern.indexOf('d') < pattern.indexOf('M') ? DateOrder.DAY_FIRST : DateOrder.MONTH_FIRST);
    }
}
