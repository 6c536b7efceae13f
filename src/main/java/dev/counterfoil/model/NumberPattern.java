package dev.counterfoil.model;

import dev.counterfoil.model.DateToken.Unit;
import java.math.BigInteger;
import java.time.LocalDate;
import java.time.MonthDay;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.HashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.function.IntPredicate;
import java.util.function.Predicate;
import java.util.function.UnaryOperator;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.IntStream;
import org.jspecify.annotations.Nullable;

/**
 * How a value and a document date become a number's text, such as {@code INV-{YYYY}-{N:4}}.
 *
 * <p>A pattern is literal text, exactly one {@code {N}} or {@code {N:width}}, at most one {@code {CODE}}, and any of
 * {@code {YYYY} {YY} {Q} {MM} {M} {MM:roman} {DD} {D} {FY} {FY:2} {FYE} {FYE:2} {WW} {WY} {WY:2}}. A year can have an offset, as
 * in {@code {YYYY+543}}.
 */
public final class NumberPattern {
    private static final Pattern TOKEN = Pattern.compile("\\{([^{}]*)}");
    private static final Pattern VALUE = Pattern.compile("N(?::(\\d{1,2}))?");
    private static final String CODE = "CODE";

    /** The bare value, {@code {N}}. */
    public static final NumberPattern PLAIN = parse("{N}");

    /**
     * A text read back through a pattern.
     *
     * @param number the text in the pattern's letter case, padded to at least its width
     * @param value its value
     * @param date the earliest date that gives this text, or null if the pattern shows no year
     * @param code its code, or null if the pattern shows none
     */
    public record Match(
            String number,
            long value,
            @Nullable LocalDate date,
            @Nullable String code) {}

    /** Literal text followed by a date token, the code or else the value. */
    private record Part(String literal, @Nullable DateToken token, boolean isCode) {
        boolean isValue() {
            return token == null && !isCode;
        }

        boolean isUnpadded() {
            return token != null && token.unit().isUnpadded();
        }

        boolean isRoman() {
            return token != null && token.unit() == Unit.ROMAN;
        }
    }

    private final List<Part> parts;
    private final String tail;
    private final int width;
    private final Pattern reader;

    /** A register's numbers mostly show the same date as the one before, and finding it is most of a match. */
    private volatile @Nullable ShownDate lastShown;

    private NumberPattern(List<Part> parts, String tail, int width) {
        this.parts = parts;
        this.tail = tail;
        this.width = width;
        StringBuilder regex = new StringBuilder();
        List<@Nullable DateToken> tokens = new ArrayList<>();
        for (Part part : parts) {
            String shown = part.token == null
                    ? !part.isCode ? "\\d{1,30}" : codeAdjoinsValue() ? "\\p{L}{1,16}" : CodeList.CODE.pattern()
                    : tokens.contains(part.token) ? "\\" + (tokens.indexOf(part.token) + 1) : part.token.regex();
            regex.append(Pattern.quote(Texts.foldCase(part.literal)) + "(" + shown + ")");
            tokens.add(part.token);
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
            boolean isCode = name.equals(CODE);
            parts.add(new Part(
                    literal(text, end, tokens.start()),
                    value.matches() || isCode ? null : DateToken.parse(name),
                    isCode));
            end = tokens.end();
        }
        String tail = literal(text, end, text.length());
        if (parts.stream().filter(Part::isValue).count() != 1) {
            throw InvalidInputException.because("pattern.no-value", text);
        }
        if (width < 1 || width > 30) {
            throw InvalidInputException.because("pattern.width", width);
        }
        if (parts.stream().filter(Part::isCode).count() > 1) {
            throw InvalidInputException.because("pattern.two-codes", text);
        }
        NumberPattern parsed = new NumberPattern(List.copyOf(parts), tail, width);
        if (parsed.codeAdjoins(Part::isRoman, Character::isLetterOrDigit)) {
            throw InvalidInputException.because("pattern.code-meets-month", text);
        }
        if (parsed.runsTogether()) {
            throw InvalidInputException.because("pattern.runs-together", text);
        }
        return parsed;
    }

    /** Tells whether a month or day without its zero meets other digits of no fixed width, as 1 and 11 do in 111. */
    boolean runsTogether() {
        int varying = 0;
        for (Part part : parts) {
            varying = Texts.foldCase(part.literal).chars().allMatch(Character::isDigit) ? varying : 0;
            varying += part.isUnpadded() || part.isValue() ? 1 : 0;
            if (varying > 1) {
                return true;
            }
        }
        return codeAdjoins(Part::isUnpadded, Character::isLetterOrDigit);
    }

    private static String literal(String pattern, int from, int to) {
        String literal = pattern.substring(from, to);
        if (literal.contains("{") || literal.contains("}")) {
            throw InvalidInputException.because("pattern.brace", pattern);
        }
        return literal;
    }

    /** Without a code, the word {@code CODE} stands in its place. */
    String format(long value, LocalDate date, MonthDay fiscalStart, @Nullable String code) {
        return format(Long.toString(value), date, fiscalStart, code);
    }

    private String format(String digits, LocalDate date, MonthDay fiscalStart, @Nullable String code) {
        StringBuilder text = new StringBuilder(32);
        for (Part part : parts) {
            text.append(part.literal);
            if (part.token != null) {
                text.append(part.token.write(date, fiscalStart));
            } else if (part.isCode) {
                text.append(code == null ? CODE : code);
            } else {
                text.append("0".repeat(Math.max(0, width - digits.length()))).append(digits);
            }
        }
        return text.append(tail).toString();
    }

    /** Reads a number back, whatever its letter case and padding. Two-digit years are 1970 to 2069. */
    public Optional<Match> match(String number, MonthDay fiscalStart) {
        Matcher groups = reader.matcher(Texts.fold(number));
        if (!groups.matches()) {
            return Optional.empty();
        }
        Map<DateToken, Integer> shown = new HashMap<>();
        String digits = "";
        String code = null;
        for (int i = 0; i < parts.size(); i++) {
            Part part = parts.get(i);
            if (part.token != null) {
                shown.put(part.token, part.token.read(groups.group(i + 1)));
            } else if (part.isCode) {
                code = groups.group(i + 1);
            } else {
                digits = groups.group(i + 1);
            }
        }
        ShownDate dated = lastShown;
        if (dated == null
                || !dated.shown().equals(shown)
                || !dated.fiscalStart().equals(fiscalStart)) {
            dated = ShownDate.of(shown, fiscalStart);
            lastShown = dated;
        }
        LocalDate date = dated.earliest();
        if (date == null || new BigInteger(digits).bitLength() > 63) {
            return Optional.empty();
        }
        return Optional.of(new Match(
                format(digits, date, fiscalStart, code), Long.parseLong(digits), dated.hasYear() ? date : null, code));
    }

    /** Tells whether a number that matches has just the zeros that this pattern would put before its value. */
    public boolean isPaddedExactly(String number) {
        Matcher groups = reader.matcher(Texts.fold(number));
        String digits = groups.matches()
                ? groups.group(parts.stream().map(Part::isValue).toList().indexOf(true) + 1)
                : "";
        return digits.length() == width || (digits.length() > width && !digits.startsWith("0"));
    }

    boolean has(Unit... units) {
        return parts.stream()
                .anyMatch(part -> part.token != null && Arrays.asList(units).contains(part.token.unit()));
    }

    public boolean showsDate() {
        return has(Unit.values());
    }

    /** Tells whether its text can change within a month. */
    public boolean showsDayOrWeek() {
        return has(Unit.DD, Unit.D, Unit.WW, Unit.WY, Unit.WY2);
    }

    /** A quick test that two patterns pass if they can write the same text, even but for zeros in front. Most fail it. */
    public boolean mayMeet(NumberPattern other) {
        String start = Texts.foldCase(parts.get(0).literal).replaceFirst("^0+", "");
        String theirs = Texts.foldCase(other.parts.get(0).literal).replaceFirst("^0+", "");
        String varying =
                showsCode() || has(Unit.ROMAN) || other.showsCode() || other.has(Unit.ROMAN) ? "[\\d\\p{L}]" : "\\d";
        return (start.startsWith(theirs) || theirs.startsWith(start))
                && without(varying).equals(other.without(varying));
    }

    private String without(String characters) {
        return Texts.foldCase(format(0, LocalDate.EPOCH, MonthDay.of(1, 1), null))
                .replaceAll(characters, "");
    }

    /** Tells whether it has {@code {CODE}}. */
    public boolean showsCode() {
        return parts.stream().anyMatch(Part::isCode);
    }

    /** Tells whether only digits stand between the code and the value, so that a digit in a code could be the value's. */
    public boolean codeAdjoinsValue() {
        return codeAdjoins(Part::isValue, Character::isDigit);
    }

    private boolean codeAdjoins(Predicate<Part> other, IntPredicate alike) {
        int code = parts.stream().map(Part::isCode).toList().indexOf(true);
        return code >= 0
                && IntStream.range(0, parts.size())
                        .filter(i -> other.test(parts.get(i)))
                        .anyMatch(i -> parts.subList(Math.min(i, code) + 1, Math.max(i, code) + 1).stream()
                                .allMatch(part -> Texts.foldCase(part.literal)
                                        .codePoints()
                                        .allMatch(alike)));
    }

    /** Returns this pattern with a text written in the place of {@code {CODE}}. */
    public NumberPattern withCodeAs(String text) {
        List<Part> fixed = new ArrayList<>();
        String pending = "";
        for (Part part : parts) {
            if (!part.isCode) {
                fixed.add(new Part(pending + part.literal, part.token, false));
            }
            pending = part.isCode ? part.literal + text : "";
        }
        return new NumberPattern(List.copyOf(fixed), pending + tail, width);
    }

    NumberPattern withLiterals(UnaryOperator<String> change) {
        return new NumberPattern(
                parts.stream()
                        .map(part -> new Part(change.apply(part.literal), part.token, part.isCode))
                        .toList(),
                change.apply(tail),
                width);
    }

    /** Names the tokens without which two periods would give the same text, or nothing if they cannot. */
    public Optional<Message> findMissingToken(Restart restart, MonthDay fiscalStart) {
        return new RestartFit(this, fiscalStart).findMissing(restart);
    }

    /** Tells whether two patterns are the same but for letter case and padding. */
    public boolean looksLike(NumberPattern other) {
        return Texts.fold(spelled(1)).equals(Texts.fold(other.spelled(1)));
    }

    private String spelled(int padding) {
        StringBuilder text = new StringBuilder();
        for (Part part : parts) {
            Object name = part.token != null ? part.token : part.isCode ? CODE : padding == 1 ? "N" : "N:" + padding;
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
