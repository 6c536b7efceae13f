package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.NamedValues;
import java.util.HashMap;
import java.util.Map;
import java.util.Optional;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one computer last saw of a counter, after a commit of its own.
 *
 * @param recovery the counter's latest recovery at that time, to tell it from one that came after
 * @param marks the highest used value of each series, by {@link #key}
 */
public record LastSeen(
        long counter,
        String name,
        long position,
        String hash,
        @Nullable String recovery,
        Map<String, HighestNumber> marks) {
    /** Names a series: by its period alone, or as {@code 2025/1} if the period began again with it. */
    static String key(String period, int series) {
        return series == 0 ? period : period + "/" + series;
    }

    /** Returns the highest mark of each period, leaving out the series that have ended in the database too. */
    Map<String, HighestNumber> byPeriod(ToIntFunction<String> seriesInDatabase) {
        Map<String, Integer> latest = new HashMap<>();
        marks.keySet().forEach(key -> latest.merge(period(key), series(key), Math::max));
        Map<String, HighestNumber> periods = new TreeMap<>();
        marks.forEach((key, mark) -> {
            String period = period(key);
            if (series(key) == latest.getOrDefault(period, 0) || series(key) >= seriesInDatabase.applyAsInt(period)) {
                periods.merge(period, mark, HighestNumber::higher);
            }
        });
        return periods;
    }

    private static String period(String key) {
        return key.split("/", -1)[0];
    }

    private static int series(String key) {
        return key.matches(".*/\\d{1,9}") ? Integer.parseInt(key.substring(key.lastIndexOf('/') + 1)) : 0;
    }

    /** Reads a record; one that a crash left unreadable counts as none. */
    static Optional<LastSeen> parse(long counter, String text) {
        try {
            NamedValues fields = NamedValues.parse(text);
            return Optional.of(new LastSeen(
                    counter,
                    fields.required("name"),
                    Long.parseLong(fields.required("entry")),
                    fields.required("hash"),
                    fields.text("recovery"),
                    HighestNumber.parse(fields.under("seen."))));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    String text() {
        NamedValues fields = new NamedValues()
                .put("version", 1)
                .put("name", name)
                .put("entry", position)
                .put("hash", hash)
                .put("recovery", recovery);
        marks.forEach((series, highest) -> fields.put("seen." + series, highest));
        return fields.toString();
    }
}
