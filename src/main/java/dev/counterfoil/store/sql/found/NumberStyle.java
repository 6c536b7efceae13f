package dev.counterfoil.store.sql.found;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import java.time.DateTimeException;
import java.time.LocalDate;
import java.time.format.DateTimeFormatter;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.Pattern;

/** How a program makes the text of a number, from which a pattern is proposed. */
enum NumberStyle {
    UNKNOWN(""),

    /** The key is the prefix. The number of digits is kept elsewhere, and is five unless someone has changed it. */
    ERPNEXT("name"),
    ODOO("prefix suffix padding"),
    INVOICEPLANE("invoice_group_identifier_format invoice_group_left_pad");

    private static final Pattern PLACEHOLDER = Pattern.compile("%\\((range_|current_)?(year|y|month|day)\\)s");
    private static final Map<String, String> TOKENS =
            Map.of("year", "{YYYY}", "y", "{YY}", "month", "{MM}", "day", "{DD}");
    private static final Map<String, String> FORMATS = Map.of("year", "uuuu", "y", "uu", "month", "MM", "day", "dd");

    private final String columns;

    NumberStyle(String columns) {
        this.columns = columns;
    }

    /** Returns the columns that {@link #propose} reads, beside the row's key. */
    List<String> columns() {
        return Pattern.compile(" ")
                .splitAsStream(columns)
                .filter(name -> !name.isEmpty())
                .toList();
    }

    /**
     * Returns the pattern that writes numbers as the program does, if there is one.
     *
     * @param row its values, by column in lower case
     */
    Optional<NumberPattern> propose(Map<String, String> row) {
        try {
            return switch (this) {
                case UNKNOWN -> Optional.empty();
                case ERPNEXT -> Optional.of(NumberPattern.parse(row.getOrDefault("name", "") + "{N:5}"));
                case ODOO -> odoo(row);
                case INVOICEPLANE -> Optional.of(NumberPattern.parse(invoicePlane(row)));
            };
        } catch (InvalidInputException | DateTimeException noSuchPattern) {
            return Optional.empty();
        }
    }

    private static Optional<NumberPattern> odoo(Map<String, String> row) {

        String from = row.get("date_from");
        String text = PLACEHOLDER
                .matcher(row.getOrDefault("prefix", "")
                        + padded(row.getOrDefault("padding", ""))
                        + row.getOrDefault("suffix", ""))
                .replaceAll(part -> from != null && "range_".equals(part.group(1))
                        ? LocalDate.parse(from)
                                .format(DateTimeFormatter.ofPattern(FORMATS.get(part.group(2)), Locale.ROOT))
                        : TOKENS.get(part.group(2)));
        // What is left is a placeholder for which patterns have no token, such as the hour.
        return text.contains("%") ? Optional.empty() : Optional.of(NumberPattern.parse(text));
    }

    private static String invoicePlane(Map<String, String> row) {
        String text = row.getOrDefault("invoice_group_identifier_format", "")
                .replace("{{{id}}}", padded(row.getOrDefault("invoice_group_left_pad", "")))
                .replace("{{{yy}}}", "{YY}");
        for (Map.Entry<String, String> token : TOKENS.entrySet()) {
            text = text.replace("{{{" + token.getKey() + "}}}", token.getValue());
        }
        return text;
    }

    private static String padded(String digits) {
        return digits.matches("[1-9]\\d*") ? "{N:" + digits + "}" : "{N}";
    }
}
