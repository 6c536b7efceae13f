package dev.counterfoil.ledger;

import dev.counterfoil.store.Store;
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
record Seen(
        long counter,
        String name,
        long position,
        String hash,
        @Nullable String recovery,
        Map<String, Mark> marks) {
    record Mark(long value, String number) {
        static Mark higher(Mark one, Mark other) {
            return other.value > one.value ? other : one;
        }
    }

    /** Names a series: by its period alone, or as {@code 2025/1} if the period began again with it. */
    static String key(String period, int series) {
        return series == 0 ? period : period + "/" + series;
    }

    /** Returns the highest mark of each period, leaving out the series that have ended in the database too. */
    Map<String, Mark> byPeriod(ToIntFunction<String> seriesInDatabase) {
        Map<String, Integer> latest = new HashMap<>();
        marks.keySet().forEach(key -> latest.merge(period(key), series(key), Math::max));
        Map<String, Mark> periods = new TreeMap<>();
        marks.forEach((key, mark) -> {
            String period = period(key);
            if (series(key) == latest.getOrDefault(period, 0) || series(key) >= seriesInDatabase.applyAsInt(period)) {
                periods.merge(period, mark, Mark::higher);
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
    static Optional<Seen> parse(long counter, String text) {
        try {
            Fields fields = Fields.parse(text);
            return Optional.of(new Seen(
                    counter,
                    fields.required("name"),
                    Long.parseLong(fields.required("entry")),
                    fields.required("hash"),
                    fields.text("recovery"),
                    marks(fields)));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    static Map<String, Mark> marks(Fields fields) {
        Map<String, Mark> marks = new TreeMap<>();
        fields.under("seen.").forEach((period, text) -> {
            int space = text.indexOf(' ');
            marks.put(period, new Mark(Long.parseLong(text.substring(0, space)), text.substring(space + 1)));
        });
        return marks;
    }

    static Fields put(Fields fields, Map<String, Mark> marks) {
        marks.forEach((period, mark) -> fields.put("seen." + period, mark.value + " " + mark.number));
        return fields;
    }

    String text() {
        return put(
                        new Fields()
                                .put("version", Store.VERSION)
                                .put("name", name)
                                .put("entry", position)
                                .put("hash", hash)
                                .put("recovery", recovery),
                        marks)
                .toString();
    }
}
