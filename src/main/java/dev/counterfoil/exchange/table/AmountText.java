package dev.counterfoil.exchange.table;

import dev.counterfoil.model.Column;
import java.math.BigDecimal;
import java.text.DecimalFormatSymbols;
import java.text.Normalizer;
import java.util.Currency;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Optional;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Collectors;

/** Amounts as people write them: with a decimal comma or point, grouping and a currency. */
public final class AmountText {
    private static final Pattern CURRENCY = Pattern.compile("\\p{Lu}{0,2}\\p{Sc}|(?<!\\p{L})(?:"
            + Currency.getAvailableCurrencies().stream()
                    .map(Currency::getCurrencyCode)
                    .collect(Collectors.joining("|")) + "|Fr\\.|kr\\.?|zł|Kč)(?!\\p{L})");
    private static final Map<String, String> SIGNS = Map.of(
            "€", "EUR", "$", "USD", "US$", "USD", "£", "GBP", "Fr.", "CHF", "zł", "PLN", "Kč", "CZK", "kr.", "kr");
    private static final Pattern AMOUNT =
            Pattern.compile("([-+(]?) *(-?)([.,]?\\d(?:[\\d.,' ]*\\d)?)(?:[.,]-{1,2})? *([-)]?)");
    private static final Pattern FULL_WIDTH = Pattern.compile("[，-．０-９]+");
    private static final Pattern FIGURES = Pattern.compile("[-\\d.,]*");
    private static final Pattern EITHER_WAY = Pattern.compile("[1-9]\\d{0,2}[.,]\\d{3}");
    private static final Pattern GROUPED = Pattern.compile("\\d+|[1-9]\\d{0,2}([.,' ])(?:\\d{2,3}\\1)*\\d{3}");
    private static final Pattern UNUSUAL = Pattern.compile("\\P{ASCII}");
    private static final Pattern NO_DIGIT = Pattern.compile("\\D");

    private AmountText() {}

    /** Reads an amount. Only where it can be read both ways, as {@code 1.190} can, does {@code decimalMark} decide. */
    public static Optional<BigDecimal> parse(String text, char decimalMark) {
        String plain = UNUSUAL.matcher(text).find() ? usual(text) : text.strip();
        Matcher currency = CURRENCY.matcher(plain);
        if (!FIGURES.matcher(plain).matches() && currency.find()) {
            String before = plain.substring(0, currency.start());
            String after = plain.substring(currency.end());
            // Excel's accounting format writes nothing as a dash.
            if ((before + after).strip().matches("-\\?*")) {
                return Optional.of(BigDecimal.ZERO);
            }
            plain = before.matches(".*\\d.*") && after.matches(".*\\d.*") ? "" : (before + after).strip();
        }
        Matcher parts = AMOUNT.matcher(plain);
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
        String sign = List.of("", "+").contains(parts.group(1) + parts.group(2) + parts.group(4)) ? "" : "-";
        return Column.findAmount(sign + NO_DIGIT.matcher(whole).replaceAll("") + decimals.replace(',', '.'));
    }

    private static String usual(String text) {
        return FULL_WIDTH
                .matcher(text)
                .replaceAll(
                        found -> Matcher.quoteReplacement(Normalizer.normalize(found.group(), Normalizer.Form.NFKC)))
                .replaceAll("\\p{Z}", " ")
                .replace('’', '\'')
                .replaceAll("[−–]", "-")
                .strip();
    }

    /** Returns the currency that an amount's text, or a workbook's format, names, as it is written there. */
    public static Optional<String> findCurrency(String text) {
        // In a format, [$€-407] is the euro, and [$-407] only a language.
        return FIGURES.matcher(text).matches()
                ? Optional.empty()
                : CURRENCY.matcher(text.replace("[$", "["))
                        .results()
                        .map(MatchResult::group)
                        .findFirst();
    }

    /** Returns what two ways of writing one currency have in common. */
    public static String currencyCode(String written) {
        return SIGNS.getOrDefault(written, written);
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
