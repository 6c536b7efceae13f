package dev.counterfoil.exchange.table;

import dev.counterfoil.model.Column;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.util.Locale;
import java.util.Optional;
import java.util.regex.Matcher;
import java.util.regex.Pattern;

/** Amounts as people write them: with a decimal comma or point, grouping and a currency. */
public final class AmountText {
    private static final String CURRENCY =
            "(?:\\p{Lu}{0,2}\\p{Sc}|EUR|USD|GBP|CHF|PLN|CZK|SEK|NOK|DKK|HUF|CAD|AUD|INR|JPY|Fr\\.|kr\\.?|zł|Kč)?";
    private static final Pattern AMOUNT = Pattern.compile(
            "([-+(]?) ?" + CURRENCY + " ?(-?)([.,]?\\d(?:[\\d.,' ]*\\d)?)(?:[.,]-{1,2})? ?" + CURRENCY + "([-)]?)");
    private static final Pattern EITHER_WAY = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED = Pattern.compile("\\d+|[1-9]\\d{0,2}([.,' ])(?:\\d{2,3}\\1)*\\d{3}");

    private AmountText() {}

    /** Reads an amount. Only where it can be read both ways, as {@code 1.190} can, does {@code decimalMark} decide. */
    public static Optional<BigDecimal> parse(String text, char decimalMark) {
        Matcher parts = AMOUNT.matcher(text.replaceAll("\\p{Z}", " ")
                .replace('’', '\'')
                .replaceAll("[−–]", "-")
                .strip());
        if (!parts.matches() || parts.group(1).equals("(") != parts.group(4).equals(")")) {
            return Optional.empty();
        }
        String digits = parts.group(3);
        int mark = Math.max(digits.lastIndexOf('.'), digits.lastIndexOf(','));
        boolean hasDecimals = mark >= 0
                && digits.indexOf(digits.charAt(mark)) == mark
                && (digits.charAt(mark) == decimalMark
                        || !EITHER_WAY.matcher(digits).matches());
        String whole = !hasDecimals ? digits : mark == 0 ? "0" : digits.substring(0, mark);
        String decimals = hasDecimals ? digits.substring(mark) : "";
        if (!GROUPED.matcher(whole).matches()) {
            return Optional.empty();
        }
        String sign = (parts.group(1) + parts.group(2) + parts.group(4)).matches("\\+?") ? "" : "-";
        return Column.findAmount(sign + whole.replaceAll("\\D", "") + decimals.replace(',', '.'));
    }

    /** Writes an amount as a locale does, with all its decimals. */
    public static String format(BigDecimal amount, Locale locale) {
        // The narrow space by which some locales group is missing from many fonts.
        return String.format(locale, "%,." + Math.max(2, amount.scale()) + "f", amount)
                .replace('\u202F', '\u00A0');
    }

    public static char decimalMark(Locale locale) {
        return DecimalFormatSymbols.getInstance(locale).getDecimalSeparator();
    }
}
