package dev.counterfoil.values;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import java.math.BigInteger;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.NavigableMap;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.Consumer;
import java.util.function.ToLongFunction;
import java.util.stream.IntStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Every text that a counter can still write, for document dates up to 2199. It is asked whether a range of another
 * pattern's numbers holds one of them, and answers by arithmetic, however long the range is.
 *
 * <p>For one length of that pattern's value, its text is a template of fixed characters and free digits. Each of this
 * counter's frames that fits the template fixes some of those digits. The rest are one run, whose value must put both
 * numbers within their ranges and on their steps.
 *
 * <p>A list of codes can grow, so every code counts. This counter's frames have a mark in the code's place, and each part
 * of the other text that could be a code is replaced by that mark in turn.
 */
public final class ComingTexts {
    private static final char FREE = '\0';
    private static final String CODE_MARK = "\uE000";
    private static final int MOST_TRIED_SINGLY = 100_000;
    private static final LocalDate FIRST_DAY = LocalDate.of(1900, 1, 1);
    private static final LocalDate LAST_DAY = LocalDate.of(2199, 12, 31);

    private final Settings settings;
    private final Settings marked;
    private final ToLongFunction<String> nextIn;
    private final long end;

    /** The frames by their text before the value, and then by their text after it, read backwards. */
    private final NavigableMap<String, NavigableMap<String, TextFrame>> frames = new TreeMap<>();

    /** {@code nextIn} gives the next value of a period. */
    public ComingTexts(Settings settings, ToLongFunction<String> nextIn) {
        this(settings, nextIn, Long.MAX_VALUE);
    }

    /** Leaves out the values above {@code end}. */
    ComingTexts(Settings settings, ToLongFunction<String> nextIn, long end) {
        this.end = end;
        this.settings = settings;
        this.marked = settings.writingAs(settings.pattern().withCodeAs(CODE_MARK));
        this.nextIn = nextIn;
    }

    public boolean canWrite(String text) {
        return settings.match(text)
                .filter(match -> settings.pattern().isPaddedExactly(text)
                        && match.value() <= end
                        && (match.value() - settings.start()) % settings.step() == 0
                        && match.value()
                                >= nextIn.applyAsLong(settings.periodOf(match).label()))
                .isPresent();
    }

    /** Returns one of the values whose text in a frame this counter can still write. */
    public Optional<Long> findAmong(TextFrame other, Progression values) {
        if (!settings.pattern().showsCode()) {
            return findAmong(other, values, null);
        }
        Stream<Optional<Long>> before = codesIn(other.before()).stream()
                .map(place -> findAmong(
                        new TextFrame(place.marked, other.width(), other.after(), other.date()), values, place.code));
        Stream<Optional<Long>> after = codesIn(other.after()).stream()
                .map(place -> findAmong(
                        new TextFrame(other.before(), other.width(), place.marked, other.date()), values, place.code));
        return Stream.concat(before, after)
                .flatMap(Optional::stream)
                .findFirst()
                .or(() -> findWhereValueIsCode(other, values));
    }

    private Optional<Long> findAmong(TextFrame other, Progression values, @Nullable String code) {
        for (String template : templates(other, values)) {
            for (TextFrame own : fitting(template)) {
                Optional<Long> value = meet(template, other, values, own, code);
                if (value.isPresent()) {
                    return value;
                }
            }
        }
        return Optional.empty();
    }

    /**
     * Where digits of the other value can be read as a code, each value is another code with its own next value, so they
     * are tried one by one. Of a very long range, the rest is taken to repeat.
     */
    private Optional<Long> findWhereValueIsCode(TextFrame other, Progression values) {
        boolean possible = templates(other, values).stream()
                .flatMap(template -> codesIn(template).stream())
                .anyMatch(place ->
                        place.code.indexOf(FREE) >= 0 && !fitting(place.marked).isEmpty());
        BigInteger value = values.first();
        for (int tried = 0;
                possible && value.compareTo(values.last()) <= 0;
                tried++, value = value.add(values.step())) {
            if (tried == MOST_TRIED_SINGLY || canWrite(other.text(value.longValueExact()))) {
                return Optional.of(value.longValueExact());
            }
        }
        return Optional.empty();
    }

    /** A part of a text that could be a code, and the text with the mark in its place. */
    private record CodePlace(String code, String marked) {}

    private List<CodePlace> codesIn(String text) {
        boolean lettersOnly = settings.pattern().codeAdjoinsValue();
        List<CodePlace> places = new ArrayList<>();
        for (int from = 0; from < text.length(); from++) {
            for (int to = from + 1; to <= text.length(); to++) {
                String code = text.substring(from, to);
                if (CodeList.isCode(code.replace(FREE, '0'))
                        && (!lettersOnly || code.codePoints().allMatch(Character::isLetter))) {
                    places.add(new CodePlace(code, text.substring(0, from) + CODE_MARK + text.substring(to)));
                }
            }
        }
        return places;
    }

    private static List<String> templates(TextFrame other, Progression values) {
        return IntStream.rangeClosed(
                        other.width(),
                        Math.max(other.width(), values.last().toString().length()))
                .mapToObj(digits -> other.before() + String.valueOf(FREE).repeat(digits) + other.after())
                .toList();
    }

    /** Returns this counter's frames that leave enough digits of a template, and nothing else, for the value. */
    private List<TextFrame> fitting(String template) {
        if (frames.isEmpty()) {
            for (TextFrame frame : TextFrame.between(marked, FIRST_DAY, LAST_DAY)) {
                frames.computeIfAbsent(frame.before(), unused -> new TreeMap<>())
                        .put(reversed(frame.after()), frame);
            }
        }
        List<TextFrame> fitting = new ArrayList<>();
        visit(frames, template, "", endings -> visit(endings, reversed(template), "", fitting::add));
        fitting.removeIf(own ->
                template.length() - own.after().length() - own.before().length() < own.width()
                        || !middle(template, own)
                                .chars()
                                .allMatch(cell -> cell == FREE || (cell >= '0' && cell <= '9')));
        return fitting;
    }

    private static String middle(String template, TextFrame own) {
        return template.substring(
                own.before().length(), template.length() - own.after().length());
    }

    /** Hands over what is filed under each text with which the template can begin, from those that begin with a start. */
    private static <T> void visit(NavigableMap<String, T> byText, String template, String start, Consumer<T> visitor) {
        Map.Entry<String, T> next = byText.ceilingEntry(start);
        if (next == null || !next.getKey().startsWith(start)) {
            return;
        }
        if (next.getKey().equals(start)) {
            visitor.accept(next.getValue());
        }
        if (start.length() < template.length()) {
            char cell = template.charAt(start.length());
            for (char each : (cell == FREE ? "0123456789" : String.valueOf(cell)).toCharArray()) {
                visit(byText, template, start + each, visitor);
            }
        }
    }

    private Optional<Long> meet(
            String template, TextFrame other, Progression values, TextFrame own, @Nullable String code) {
        String middle = middle(template, own);
        String theirs = (own.before() + middle + own.after())
                .substring(
                        other.before().length(),
                        template.length() - other.after().length());
        long free = middle.chars().filter(cell -> cell == FREE).count();
        Progression run = new Progression(
                BigInteger.ZERO, BigInteger.ONE, BigInteger.TEN.pow((int) free).subtract(BigInteger.ONE));
        run = narrow(narrow(run, theirs, other.width(), values), middle, own.width(), coming(own, code));
        return run.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        base(theirs).add(run.first().multiply(scale(theirs))).longValueExact());
    }

    private Progression coming(TextFrame own, @Nullable String code) {
        // A two-digit year stands for the date that it is read back as.
        LocalDate date = marked.match(marked.format(0, own.date()))
                .map(NumberPattern.Match::date)
                .orElse(own.date());
        return Progression.of(
                nextIn.applyAsLong(Period.labelOf(code, settings.periodOf(date).label())), settings.step(), end);
    }

    /** Keeps what the free digits can be, so that all the digits are one of the values as a pattern writes it. */
    private static Progression narrow(Progression run, String digits, int width, Progression values) {
        BigInteger unpadded = digits.length() > width ? BigInteger.TEN.pow(digits.length() - 1) : BigInteger.ZERO;
        return run.giving(base(digits), scale(digits), values)
                .giving(base(digits), scale(digits), new Progression(unpadded, BigInteger.ONE, values.last()));
    }

    private static BigInteger base(String digits) {
        return new BigInteger(digits.replace(FREE, '0'));
    }

    private static BigInteger scale(String digits) {
        return BigInteger.TEN.pow(digits.length() - 1 - digits.lastIndexOf(FREE));
    }

    private static String reversed(String text) {
        return new StringBuilder(text).reverse().toString();
    }
}
