package dev.counterfoil.exchange.table;

import static java.util.Objects.requireNonNullElse;

import java.math.BigDecimal;
import java.util.Locale;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One cell of a table.
 *
 * @param text what it holds, without outer spaces; a workbook's dates are in ISO form
 * @param number its value, if a workbook stores it as a number or a date
 * @param format a workbook's number format for it, or null
 */
public record Cell(
        String text, @Nullable BigDecimal number, @Nullable String format) {
    public static final Cell EMPTY = new Cell("", null, null);
    /** How a workbook spells a character that XML cannot hold, such as a carriage return. */
    public static final Pattern ESCAPED = Pattern.compile("_x(\\p{XDigit}{4})_");

    private static final int LONGEST = 200;
    private static final int LONGEST_ODD = 1_500;
    private static final Pattern UNPRINTABLE = Pattern.compile("[\\p{Cc}\\p{Cs}&&[^\\t\\r\\n]]");
    private static final Pattern OUTER_SPACE =
            Pattern.compile("^[\\s\\p{Z}\\p{Cf}]++|(?<![\\s\\p{Z}\\p{Cf}])[\\s\\p{Z}\\p{Cf}]++$");
    private static final Pattern PROTECTED = Pattern.compile("=\"([^\"]*)\"|'([-=+@0-9][^']*)");

    /** Returns a text cell, without what a program put around it to keep a spreadsheet from changing it. */
    public static Cell of(String text) {
        if (text.isEmpty()) {
            return EMPTY;
        }
        if (Character.isLetterOrDigit(text.charAt(0)) && Character.isLetterOrDigit(text.charAt(text.length() - 1))) {
            return new Cell(text, null, null);
        }
        String bare = OUTER_SPACE.matcher(text).replaceAll("");
        Matcher wrapped = PROTECTED.matcher(bare);
        return new Cell(wrapped.matches() ? requireNonNullElse(wrapped.group(1), wrapped.group(2)) : bare, null, null);
    }

    public boolean isBlank() {
        return text.isEmpty();
    }

    /** Tells whether the book can keep its text as it is. */
    public boolean isStorable() {
        return storable(text).equals(text);
    }

    /** Returns a text without control characters, and cut to the length that the book keeps. */
    public static String storable(String text) {
        boolean plain = text.length() <= LONGEST;
        for (int i = 0; plain && i < text.length(); i++) {
            plain = !Character.isISOControl(text.charAt(i)) && !Character.isSurrogate(text.charAt(i));
        }
        if (plain) {
            return text;
        }
        String clean = UNPRINTABLE.matcher(text).replaceAll(" ").strip();
        return clean.codePointCount(0, clean.length()) <= LONGEST
                ? clean
                : clean.substring(0, clean.offsetByCodePoints(0, LONGEST - 1)) + "…";
    }

    /** Returns its text on one line, with each control character by its code, as the record keeps that of an odd cell. */
    public String spelledOut() {
        String line = UNPRINTABLE
                .matcher(text)
                .replaceAll(found ->
                        String.format(Locale.ROOT, "[U+%04X]", found.group().codePointAt(0)))
                .replaceAll("\\R|\\t", " ");
        return line.codePointCount(0, line.length()) <= LONGEST_ODD
                ? line
                : line.substring(0, line.offsetByCodePoints(0, LONGEST_ODD)) + "…";
    }
}
