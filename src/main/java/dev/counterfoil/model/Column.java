package dev.counterfoil.model;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import org.jspecify.annotations.Nullable;

/**
 * One of a counter's own columns, such as an amount or a paid date.
 *
 * @param id its place among the counter's columns, from 1; values are stored under it, so renaming loses none
 * @param title its heading
 * @param type what it holds
 * @param hidden whether lists and forms leave it out; its values stay
 * @param later whether it is filled after issuing, as a paid date is, and so is neither asked for nor copied
 * @param rule how its value is worked out, or null
 */
public record Column(
        int id,
        String title,
        Type type,
        boolean hidden,
        boolean later,
        @Nullable ColumnRule rule) {
    /** The most columns that a counter has, hidden ones included. */
    public static final int MOST = 20;

    /** The value of a tick that is set. One that is not set has no value. */
    public static final String TICKED = "yes";

    /** An entry has a line for each value, so a text's own lines are parted by this there. */
    public static final char LINE_BREAK = '\u2028';

    private static final Set<String> BUILT_IN = Set.of("NUMBER", "DATE", "REFERENCE");
    private static final int MOST_DIGITS = 18;

    /** What a column holds. */
    public enum Type {
        TEXT,
        AMOUNT,
        DATE,
        TICK;

        /** Returns the word that the command line and the history use. */
        public String word() {
            return name().toLowerCase(Locale.ROOT);
        }
    }

    public Column {
        title = Texts.comparable(Message.of("input.name.column"), title);
        if (title.contains("=")) {
            throw InvalidInputException.because("column.equals-sign", title);
        }
        if (isBuiltIn(title)) {
            throw InvalidInputException.because("column.built-in", title);
        }
    }

    /** Makes a column that is shown, asked for and typed. */
    public Column(int id, String title, Type type) {
        this(id, title, type, false, false, null);
    }

    public Column withTitle(String title) {
        return new Column(id, title, type, hidden, later, rule);
    }

    public Column withType(Type type) {
        return new Column(id, title, type, hidden, later, rule);
    }

    public Column withHidden(boolean hidden) {
        return new Column(id, title, type, hidden, later, rule);
    }

    public Column withLater(boolean later) {
        return new Column(id, title, type, hidden, later, rule);
    }

    public Column withRule(@Nullable ColumnRule rule) {
        return new Column(id, title, type, hidden, later, rule);
    }

    /** Tells whether it belongs to issuing. */
    public boolean isAsked() {
        return !hidden && !later;
    }

    /** Tells whether a title is that of something which every number has. */
    public static boolean isBuiltIn(String title) {
        return BUILT_IN.contains(Texts.fold(title));
    }

    /**
     * Checks a value and returns it as it is stored, or null for an empty one. An amount has a decimal point and no
     * grouping, and is stored with two decimals or more. A date is written {@code 2025-03-31}, a tick {@code yes} or {@code no}.
     * A text keeps its lines.
     */
    public @Nullable String stored(@Nullable String value) {
        String text = Texts.lines(Message.of("column.value", title), value, 200);
        if (text == null) {
            return null;
        }
        return switch (type) {
            case TEXT -> text;
            case AMOUNT ->
                stored(findAmount(text)
                        .orElseThrow(() -> InvalidInputException.because("column.no-amount", title, text)));
            case DATE ->
                findDate(text)
                        .map(Period::checked)
                        .orElseThrow(() -> InvalidInputException.because("column.no-date", title, text))
                        .toString();
            case TICK ->
                switch (Texts.fold(text)) {
                    case "YES", "TRUE", "X", "1" -> TICKED;
                    case "NO", "FALSE", "0" -> null;
                    default -> throw InvalidInputException.because("column.no-tick", title, text);
                };
        };
    }

    /** Returns an amount as it is stored. */
    public static String stored(BigDecimal amount) {
        return amount.setScale(Math.max(2, amount.stripTrailingZeros().scale())).toPlainString();
    }

    /** Reads a stored amount. A long list's totals would spend most of their time in a regular expression here. */
    public static Optional<BigDecimal> findAmount(@Nullable String stored) {
        if (stored == null) {
            return Optional.empty();
        }
        int sign = stored.startsWith("-") || stored.startsWith("+") ? 1 : 0;
        int point = stored.indexOf('.');
        boolean fits = point < 0
                ? areDigits(stored, sign, stored.length())
                : areDigits(stored, sign, point) && areDigits(stored, point + 1, stored.length());
        return fits ? Optional.of(new BigDecimal(stored)) : Optional.empty();
    }

    private static boolean areDigits(String text, int from, int to) {
        int at = from;
        while (at < to && text.charAt(at) >= '0' && text.charAt(at) <= '9') {
            at++;
        }
        return at == to && to > from && to - from <= MOST_DIGITS;
    }

    /** Reads a stored date. */
    public static Optional<LocalDate> findDate(@Nullable String stored) {
        try {
            return Optional.ofNullable(stored).map(LocalDate::parse);
        } catch (DateTimeParseException e) {
            return Optional.empty();
        }
    }

    /** Returns the values that an entry sets, by column id; an empty one clears. */
    public static Map<Integer, String> valuesIn(Entry entry) {
        return valuesIn(entry, Detail.VALUE);
    }

    /** As above, or for {@link Detail#VALUE_BEFORE} the values that it replaced. */
    public static Map<Integer, String> valuesIn(Entry entry, Detail line) {
        if (entry.detail() == null || !entry.detail().contains(line.word() + ".")) {
            return Map.of();
        }
        Map<Integer, String> values = new TreeMap<>();
        line.each(entry).forEach((id, value) -> {
            if (!id.isEmpty() && id.length() <= 2 && id.chars().allMatch(Character::isDigit)) {
                values.put(Integer.valueOf(id), value.replace(LINE_BREAK, '\n'));
            }
        });
        return values;
    }

    /** Returns a number's values with some of them set, or cleared by an empty one. */
    public static Map<Integer, String> changed(Map<Integer, String> values, Map<Integer, String> changes) {
        Map<Integer, String> after = new TreeMap<>(values);
        after.putAll(changes);
        after.values().removeIf(String::isEmpty);
        return after;
    }
}
