package dev.counterfoil.model;

import java.math.BigInteger;
import java.time.LocalDate;
import java.time.YearMonth;
import java.util.ArrayList;
import java.util.EnumMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * How a value and a document date become a number's text, such as {@code INV-{YYYY}-{N:4}}.
 *
 * <p>A pattern is literal text, exactly one {@code {N}} or {@code {N:width}}, and any of {@code {YYYY} {YY} {Q} {MM}
 * {DD} {FY} {FY:2} {FYE} {FYE:2}}.
 */
public final class NumberPattern {
    private static final Pattern TOKEN = Pattern.compile("\\{([^{}]*)}");
    private static final Pattern VALUE = Pattern.compile("N(?::(\\d{1,2}))?");

    /** The bare value, {@code {N}}. */
    public static final NumberPattern PLAIN = parse("{N}");

    /**
     * A text read back through a pattern.
     *
     * @param number the text in the pattern's letter case, padded to at least its width
     * @param value its value
     * @param date the earliest date that gives this text, or null if the pattern shows no year
     */
    public record Match(String number, long value, @Nullable LocalDate date) {}

    /** Literal text followed by a date token or, where that is null, by the value. */
    private record Part(String literal, @Nullable DateToken token) {}

    private final List<Part> parts;
    private final String tail;
    private final int width;
    private final Pattern reader;

    private NumberPattern(List<Part> parts, String tail, int width) {
        this.parts = parts;
        this.tail = tail;
        this.width = width;
        StringBuilder regex = new StringBuilder();
        for (Part part : parts) {
            regex.append(Pattern.quote(Texts.foldCase(part.literal)));
            regex.append(part.token == null ? "(\\d{1,30})" : "(\\d{" + part.token.width + "})");
        }
        this.reader = Pattern.compile(regex + Pattern.quote(Texts.foldCase(tail)));
    }

    /** Reads a pattern; tokens may be in either case. */
    public static NumberPattern parse(String pattern) {
        String text = Texts.comparable(Message.of("input.name.pattern"), pattern);
        List<Part> parts = new ArrayList<>();
        Matcher tokens = TOKEN.matcher(text);
        int end = 0;
        int width = 1;
        while (tokens.find()) {
            String name = tokens.group(1).toUpperCase(Locale.ROOT);
            Matcher value = VALUE.matcher(name);
            if (value.matches() && value.group(1) != null) {
                width = Integer.parseInt(value.group(1));
            }
            parts.add(new Part(literal(text, end, tokens.start()), value.matches() ? null : token(name)));
            end = tokens.end();
        }
        String tail = literal(text, end, text.length());
        if (parts.stream().filter(part -> part.token == null).count() != 1) {
            throw new InvalidInputException(Message.of("pattern.no-value", text));
        }
        if (width < 1 || width > 30) {
            throw new InvalidInputException(Message.of("pattern.width", width));
        }
        return new NumberPattern(List.copyOf(parts), tail, width);
    }

    private static String literal(String pattern, int from, int to) {
        String literal = pattern.substring(from, to);
        if (literal.contains("{") || literal.contains("}")) {
            throw new InvalidInputException(Message.of("pattern.brace", pattern));
        }
        return literal;
    }

    private static DateToken token(String name) {
        for (DateToken token : DateToken.values()) {
            if (token.spelling.equals(name)) {
                return token;
            }
        }
        throw new InvalidInputException(Message.of("pattern.unknown-token", name));
    }

    String format(long value, LocalDate date, int fiscalStart) {
        return format(Long.toString(value), date, fiscalStart);
    }

    private String format(String digits, LocalDate date, int fiscalStart) {
        StringBuilder text = new StringBuilder(32);
        for (Part part : parts) {
            String shown = part.token == null ? digits : Integer.toString(part.token.of(date, fiscalStart));
            text.append(part.literal);
            for (int i = shown.length(); i < (part.token == null ? width : part.token.width); i++) {
                text.append('0');
            }
            text.append(shown);
        }
        return text.append(tail).toString();
    }

    /** Reads a number back, whatever its letter case and padding. Two-digit years are 1970 to 2069. */
    public Optional<Match> match(String number, int fiscalStart) {
        Matcher groups = reader.matcher(Texts.fold(number));
        if (!groups.matches()) {
            return Optional.empty();
        }
        Map<DateToken, Integer> shown = new EnumMap<>(DateToken.class);
        String digits = "";
        for (int i = 0; i < parts.size(); i++) {
            DateToken token = parts.get(i).token;
            if (token == null) {
                digits = groups.group(i + 1);
            } else {
                int part = Integer.parseInt(groups.group(i + 1));
                if (shown.computeIfAbsent(token, unused -> part) != part) {
                    return Optional.empty();
                }
            }
        }
        LocalDate date = earliestDate(shown, fiscalStart);
        if (date == null || new BigInteger(digits).bitLength() > 63) {
            return Optional.empty();
        }
        return Optional.of(
                new Match(format(digits, date, fiscalStart), Long.parseLong(digits), showsYear() ? date : null));
    }

    private static @Nullable LocalDate earliestDate(Map<DateToken, Integer> shown, int fiscalStart) {
        int year = 2000;
        for (Map.Entry<DateToken, Integer> part : shown.entrySet()) {
            if (part.getKey().isYear()) {
                year = part.getKey().width == 4 ? part.getValue() : 1970 + (part.getValue() + 30) % 100;
                if (part.getKey().width == 4) {
                    break;
                }
            }
        }
        if (year < 1900 || year > 9998) {
            return null;
        }
        int day = shown.getOrDefault(DateToken.DD, 1);
        for (YearMonth month = YearMonth.of(year - 1, 1); month.getYear() <= year + 1; month = month.plusMonths(1)) {
            if (month.isValidDay(day) && shows(shown, month.atDay(day), fiscalStart)) {
                return month.atDay(day);
            }
        }
        return null;
    }

    private static boolean shows(Map<DateToken, Integer> shown, LocalDate date, int fiscalStart) {
        for (Map.Entry<DateToken, Integer> part : shown.entrySet()) {
            if (part.getKey().of(date, fiscalStart) != part.getValue()) {
                return false;
            }
        }
        return true;
    }

    private boolean showsYear() {
        return parts.stream().anyMatch(part -> part.token != null && part.token.isYear());
    }

    private boolean has(DateToken token) {
        return parts.stream().anyMatch(part -> part.token == token);
    }

    /** Names the token without which two periods would give the same text, or nothing if they cannot. */
    public Optional<String> findMissingToken(Restart restart, int fiscalStart) {
        boolean fiscalYear = has(DateToken.FY) || has(DateToken.FY2) || has(DateToken.FYE) || has(DateToken.FYE2);
        boolean calendarYear = has(DateToken.YYYY) || has(DateToken.YY);
        // The two kinds of year follow from each other when the text tells on which side of the fiscal start it lies.
        boolean sideKnown = fiscalStart == 1 || has(DateToken.MM) || (has(DateToken.Q) && fiscalStart % 3 == 1);
        if (restart == Restart.NEVER) {
            return Optional.empty();
        }
        if (restart == Restart.FISCAL) {
            return fiscalYear || (calendarYear && sideKnown) ? Optional.empty() : Optional.of("{FY} or {FYE}");
        }
        List<String> missing = new ArrayList<>();
        if (!calendarYear && !(fiscalYear && sideKnown)) {
            missing.add("{YYYY}");
        }
        if (restart == Restart.QUARTERLY && !has(DateToken.Q) && !has(DateToken.MM)) {
            missing.add("{Q}");
        }
        if ((restart == Restart.MONTHLY || restart == Restart.DAILY) && !has(DateToken.MM)) {
            missing.add("{MM}");
        }
        if (restart == Restart.DAILY && !has(DateToken.DD)) {
            missing.add("{DD}");
        }
        return missing.isEmpty() ? Optional.empty() : Optional.of(String.join(" and ", missing));
    }

    /** Tells whether two patterns are the same but for letter case and padding. */
    public boolean looksLike(NumberPattern other) {
        return Texts.fold(spelled(1)).equals(Texts.fold(other.spelled(1)));
    }

    private String spelled(int padding) {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            String name = part.token != null ? part.token.spelling : padding == 1 ? "N" : "N:" + padding;
            text.append(part.literal).append('{').append(name).append('}');
        }
        return text + tail;
    }

    @Override
    public boolean equals(@Nullable Object other) {
        return other instanceof NumberPattern that
                && width == that.width
                && tail.equals(that.tail)
                && parts.equals(that.parts);
    }

    @Override
    public int hashCode() {
        return toString().hashCode();
    }

    @Override
    public String toString() {
        return spelled(width);
    }
}
