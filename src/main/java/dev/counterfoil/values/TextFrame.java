package dev.counterfoil.values;

import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.Arrays;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.stream.IntStream;

/**
 * All of a number's text but its value, as a pattern writes it on some date; in folded form.
 *
 * @param width the least number of digits
 * @param date one date on which the pattern writes this
 */
public record TextFrame(String before, int width, String after, LocalDate date) {
    /** The most digits that a value has. Any wider padding counts as text. */
    static final int DIGITS = 19;

    private static final long LONGEST = 1_000_000_000_000_000_000L;

    /** Returns each frame that a pattern has from one day to another, the first day's first. */
    public static List<TextFrame> between(Settings settings, LocalDate first, LocalDate last) {
        Map<String, TextFrame> frames = new LinkedHashMap<>();
        LocalDate end = settings.pattern().showsDate() ? last : first;
        boolean daily =
                settings.pattern().showsDayOrWeek() || settings.fiscalStartDay().getDayOfMonth() > 1;
        for (LocalDate day = first;
                !day.isAfter(end);
                day = daily ? day.plusDays(1) : day.withDayOfMonth(1).plusMonths(1)) {
            String zero = settings.format(0, day);
            if (!frames.containsKey(zero)) {
                frames.put(zero, of(settings, day));
            }
        }
        return List.copyOf(frames.values());
    }

    /** Returns the frames that write the same digits with no zero in front, and with each number of them up to {@code most}. */
    List<TextFrame> paddings(int most) {
        String digits = before.replaceFirst("^0+", "");
        return IntStream.rangeClosed(0, most)
                .mapToObj(zeros -> new TextFrame("0".repeat(zeros) + digits, digits.isEmpty() ? 1 : width, after, date))
                .toList();
    }

    String text(long value) {
        String digits = Long.toString(value);
        return before + "0".repeat(Math.max(0, width - digits.length())) + digits + after;
    }

    /** Finds the value's place by writing different ones, and so needs to know nothing of tokens. */
    private static TextFrame of(Settings settings, LocalDate date) {
        String zero = Texts.fold(settings.format(0, date));
        int end = Arrays.mismatch(
                        zero.toCharArray(), Texts.fold(settings.format(1, date)).toCharArray())
                + 1;
        int width = DIGITS - (Texts.fold(settings.format(LONGEST, date)).length() - zero.length());
        return new TextFrame(zero.substring(0, end - width), width, zero.substring(end), date);
    }
}
