package dev.counterfoil.ledger.overlap;

import dev.counterfoil.model.NumberPattern;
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

/**
 * Every text that a counter can still write, for document dates up to 2199. It is asked whether a range of another
 * pattern's numbers holds one of them, and answers by arithmetic, however long the range is.
 *
 * <p>For one length of that pattern's value, its text is a template of fixed characters and free digits. Each of this
 * counter's frames that fits the template fixes some of those digits. The rest are one run, whose value must put both
 * numbers within their ranges and on their steps.
 */
public final class ComingTexts {
    private static final char FREE = '\0';
    private static final LocalDate FIRST_DAY = LocalDate.of(1900, 1, 1);
    private static final LocalDate LAST_DAY = LocalDate.of(2199, 12, 31);

    private final Settings settings;
    private final ToLongFunction<String> nextIn;

    /** The frames by their text before the value, and then by their text after it, read backwards. */
    private final NavigableMap<String, NavigableMap<String, TextFrame>> frames = new TreeMap<>();

    /** {@code nextIn} gives the next value of a period. */
    public ComingTexts(Settings settings, ToLongFunction<String> nextIn) {
        this.settings = settings;
        this.nextIn = nextIn;
        for (TextFrame frame : TextFrame.between(settings, FIRST_DAY, LAST_DAY)) {
            frames.computeIfAbsent(frame.before(), unused -> new TreeMap<>()).put(reversed(frame.after()), frame);
        }
    }

    /** Returns one of the values whose text in a frame this counter can still write. */
    public Optional<Long> findAmong(TextFrame other, Progression values) {
        for (int digits = other.width();
                digits <= Math.max(other.width(), values.last().toString().length());
                digits++) {
            String template = other.before() + String.valueOf(FREE).repeat(digits) + other.after();
            List<TextFrame> fitting = new ArrayList<>();
            visit(frames, template, "", endings -> visit(endings, reversed(template), "", fitting::add));
            for (TextFrame own : fitting) {
                Optional<Long> value = meet(template, other, values, own);
                if (value.isPresent()) {
                    return value;
                }
            }
        }
        return Optional.empty();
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

    private Optional<Long> meet(String template, TextFrame other, Progression values, TextFrame own) {
        int end = template.length() - own.after().length();
        if (end - own.before().length() < own.width()) {
            return Optional.empty();
        }
        String middle = template.substring(own.before().length(), end);
        if (!middle.chars().allMatch(cell -> cell == FREE || (cell >= '0' && cell <= '9'))) {
            return Optional.empty();
        }
        String theirs = (own.before() + middle + own.after())
                .substring(
                        other.before().length(),
                        template.length() - other.after().length());
        long free = middle.chars().filter(cell -> cell == FREE).count();
        Progression run = new Progression(
                BigInteger.ZERO, BigInteger.ONE, BigInteger.TEN.pow((int) free).subtract(BigInteger.ONE));
        run = narrow(narrow(run, theirs, other.width(), values), middle, own.width(), coming(own));
        return run.isEmpty()
                ? Optional.empty()
                : Optional.of(
                        base(theirs).add(run.first().multiply(scale(theirs))).longValueExact());
    }

    private Progression coming(TextFrame own) {
        // A two-digit year stands for the date that it is read back as.
        LocalDate date = settings.pattern()
                .match(settings.format(0, own.date()), settings.fiscalStart())
                .map(NumberPattern.Match::date)
                .orElse(own.date());
        return Progression.of(nextIn.applyAsLong(settings.periodOf(date).label()), settings.step(), Long.MAX_VALUE);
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
        char[] cells = new char[text.length()];
        for (int i = 0; i < cells.length; i++) {
            cells[i] = text.charAt(cells.length - 1 - i);
        }
        return new String(cells);
    }
}
