package dev.counterfoil.exchange.columns;

import dev.counterfoil.model.Settings;
import java.util.regex.Pattern;

/** Only a counter's pattern tells whether 25.001 is a number's text, or a value with its thousands marked. */
public final class Thousands {
    private static final Pattern MARKED = Pattern.compile("[1-9][0-9]{0,2}(?:[.'’\\p{Z}][0-9]{3})+");

    private Thousands() {}

    public static boolean areMarked(String number) {
        return MARKED.matcher(number).matches();
    }

    /** Returns the bare digits if the text is such a value and the counter's pattern does not give it. */
    public static String unmarked(String number, Settings settings) {
        if (!areMarked(number) || settings.match(number).isPresent()) {
            return number;
        }
        return number.replaceAll("[^0-9]", "");
    }
}
