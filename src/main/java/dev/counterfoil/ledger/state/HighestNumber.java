package dev.counterfoil.ledger.state;

import java.util.Map;
import java.util.TreeMap;

/** The highest number that is known to be used in a period. Maps of these are keyed by the period's label. */
public record HighestNumber(long value, String number) {
    public static HighestNumber higher(HighestNumber one, HighestNumber other) {
        return other.value > one.value ? other : one;
    }

    /** Returns the higher of each period. */
    public static Map<String, HighestNumber> merged(
            Map<String, HighestNumber> some, Map<String, HighestNumber> others) {
        Map<String, HighestNumber> all = new TreeMap<>(some);
        others.forEach((period, highest) -> all.merge(period, highest, HighestNumber::higher));
        return all;
    }

    /** Reads what {@link #toString} wrote. */
    public static Map<String, HighestNumber> parse(Map<String, String> texts) {
        Map<String, HighestNumber> all = new TreeMap<>();
        texts.forEach((period, text) -> {
            int space = text.indexOf(' ');
            all.put(period, new HighestNumber(Long.parseLong(text.substring(0, space)), text.substring(space + 1)));
        });
        return all;
    }

    @Override
    public String toString() {
        return value + " " + number;
    }
}
