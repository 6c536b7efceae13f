package dev.counterfoil.model;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.time.format.DateTimeParseException;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/**
 * One of a counter's own columns, such as an amount or a paid date.
 *
 * @param id its place among the counter's columns, from 1; values are stored under it, so renaming loses none
 * @param title its heading
 * @param type what it holds, which never changes
 * @param hidden whether lists and forms leave it out; its values stay
 */
public record Column(int id, String title, Type type, boolean hidden) {
    /** The most columns that a counter has, hidden ones included. */
    public static final int MOST = 8;

    /** The value of a tick that is set. One that is not set has no value. */
    public static final String TICKED = "yes";

    private static final Set<String> BUILT_IN = Set.of("NUMBER", "DATE", "REFERENCE");
    private static final Pattern DECIMAL = Pattern.compile("[-+]?\\d{1,18}(\\.\\d{1,18})?");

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

    /** Tells whether a title is that of something which every number has. */
    public static boolean isBuiltIn(String title) {
        return BUILT_IN.contains(Texts.fold(title));
    }

    /**
     * Checks a value and returns it as it is stored, or null for an empty one. An amount has a decimal point and no
     * grouping, and is stored with two decimals or more. A date is written {@code 2025-03-31}, a tick {@code yes} or {@code no}.
     */
    public @Nullable String stored(@Nullable String value) {
        String text = Texts.optional(Message.of("column.value", title), value, 200);
        if (text == null) {
            return null;
        }
        return switch (type) {
            case TEXT -> text;
            case AMOUNT -> {
                BigDecimal amount = findAmount(text)
                        .orElseThrow(() -> InvalidInputException.because("column.no-amount", title, text))
                        .stripTrailingZeros();
                yield amount.setScale(Math.max(2, amount.scale())).toPlainString();
            }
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

    /** Reads a stored amount. */
    public static Optional<BigDecimal> findAmount(@Nullable String stored) {
        return stored != null && DECIMAL.matcher(stored).matches()
                ? Optional.of(new BigDecimal(stored))
                : Optional.empty();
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
        if (entry.detail() == null || !entry.detail().contains(Detail.VALUE.word() + ".")) {
            return Map.of();
        }
        Map<Integer, String> values = new TreeMap<>();
        Detail.VALUE.each(entry).forEach((id, value) -> {
            if (id.length() == 1 && Character.isDigit(id.charAt(0))) {
                values.put(Integer.valueOf(id), value);
            }
        });
        return values;
    }
}
