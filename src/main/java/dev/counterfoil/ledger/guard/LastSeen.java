package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.NamedValues;
import dev.counterfoil.model.Entry;
import dev.counterfoil.store.LastSeenFolder;
import dev.counterfoil.values.Sha256;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.function.ToIntFunction;
import org.jspecify.annotations.Nullable;

/**
 * What one computer last saw of a counter at one location, by writing or by reading.
 *
 * @param location where; release 1 did not note it
 * @param writtenAt when the entry at the position was written, in milliseconds; 0 from release 1
 * @param recovery the counter's latest recovery at that time, to tell it from one that came after
 * @param marks the highest used value of each series, by {@link #key}
 * @param markedAt what {@code writtenAt} was when the marks last changed
 * @param recent the latest numbers that it saw, oldest first
 * @param settled the fingerprints of its records of other locations that were found to raise no doubt about this one
 */
record LastSeen(
        long counter,
        String name,
        @Nullable String location,
        long position,
        String hash,
        long writtenAt,
        @Nullable String recovery,
        Map<String, HighestNumber> marks,
        long markedAt,
        List<SeenNumber> recent,
        Set<String> settled,
        BookHold bookHold) {
    private static final String CHECK = "\ncheck=";

    /** Once the book is found behind this record: whether its other counters have been put on hold. */
    enum BookHold {
        NONE,
        DUE,
        DONE
    }

    /** One number, with the start of its entry's hash. */
    record SeenNumber(long position, String hash, String number, String reference) {
        static SeenNumber of(Entry entry) {
            return new SeenNumber(
                    entry.position(),
                    entry.hash().substring(0, Math.min(12, entry.hash().length())),
                    Objects.toString(entry.number(), ""),
                    Objects.toString(entry.reference(), ""));
        }
    }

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

    /** Returns, by period, the marks that would come again in a new series which the counter began after a position. */
    Map<String, HighestNumber> inSeriesBegunAfter(CounterState state, long after) {
        Map<String, HighestNumber> periods = new TreeMap<>();
        marks.forEach((key, mark) -> {
            if (series(key) > 0) {
                state.periods
                        .findLatest(period(key))
                        .filter(series -> series.index == series(key)
                                && series.since > after
                                && series.begin <= mark.value()
                                && state.settings().match(mark.number()).isPresent())
                        .ifPresent(series -> periods.put(series.period, mark));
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

    LastSeen with(BookHold changed) {
        return new LastSeen(
                counter, name, location, position, hash, writtenAt, recovery, marks, markedAt, recent, settled,
                changed);
    }

    static Optional<LastSeen> parse(LastSeenFolder.RecordFile file) {
        return parse(file.counter(), file.text());
    }

    /** Reads a record, or returns nothing if it is damaged. */
    static Optional<LastSeen> parse(long counter, String text) {
        try {
            NamedValues fields = NamedValues.parse(text);
            int end = text.lastIndexOf(CHECK);
            Map<String, HighestNumber> marks = HighestNumber.parse(fields.under("seen."));
            boolean whole = fields.required("version").equals("1")
                    ? fields.required("hash").length() == 64
                    : end > 0 && fingerprint(text.substring(0, end)).equals(fields.text("check"));
            List<SeenNumber> recent = new ArrayList<>();
            fields.under("number.").forEach((position, line) -> {
                String[] parts = line.split("\t", 3);
                recent.add(new SeenNumber(Long.parseLong(position), parts[0], parts[1], parts[2]));
            });
            return !whole
                    ? Optional.empty()
                    : Optional.of(new LastSeen(
                            counter,
                            fields.required("name"),
                            fields.text("location"),
                            Long.parseLong(fields.required("entry")),
                            fields.required("hash"),
                            fields.number("at", 0),
                            fields.text("recovery"),
                            marks,
                            fields.number("marked-at", fields.number("at", 0)),
                            recent,
                            fields.under("settled.").keySet(),
                            BookHold.valueOf(Objects.toString(fields.text("book-hold"), "NONE"))));
        } catch (IllegalArgumentException | IndexOutOfBoundsException e) {
            return Optional.empty();
        }
    }

    static String fingerprint(String text) {
        return Sha256.hex(text).substring(0, 16);
    }

    String text() {
        NamedValues fields = new NamedValues()
                .put("version", 2)
                .put("name", name)
                .put("location", location)
                .put("entry", position)
                .put("hash", hash)
                .put("at", writtenAt)
                .put("marked-at", markedAt)
                .put("recovery", recovery)
                .put("book-hold", bookHold);
        marks.forEach((series, highest) -> fields.put("seen." + series, highest));
        recent.forEach(seen ->
                fields.put("number." + seen.position, String.join("\t", seen.hash, seen.number, seen.reference)));
        settled.forEach(other -> fields.put("settled." + other, true));
        String text = fields.toString();
        return text + CHECK + fingerprint(text);
    }
}
