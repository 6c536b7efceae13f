package dev.counterfoil.store.raven;

import dev.counterfoil.values.Sha256;
import java.util.List;

/**
 * Where everything is kept. RavenDB's ids ignore case and end at 512 bytes, so a user's text appears in one only as its
 * SHA-256. Numbers are padded, which makes a range of values a range of ids.
 */
final class DocumentIds {
    static final String ROOT = "Counterfoil/";
    static final String BOOK = ROOT + "Book";
    static final String WAITING = ROOT + "Waiting";
    static final String COUNTERS = ROOT + "Counters/";
    static final String ENTRIES = ROOT + "Entries/";
    static final String SCRATCH = ROOT + "Scratch/";
    /** Sorts after every digit. */
    static final String END = "~";

    private static final String NUMBERS = ROOT + "Numbers/";
    private static final String KEYS = ROOT + "Keys/";
    private static final String AMENDMENTS = ROOT + "Amendments/";
    private static final String PERIODS = ROOT + "Periods/";
    private static final String SPANS = ROOT + "Spans/";

    /** The prefixes of all that belongs to counters, the counters themselves first. */
    static final List<String> OF_COUNTERS = List.of(COUNTERS, ENTRIES, NUMBERS, KEYS, AMENDMENTS, PERIODS, SPANS);

    private DocumentIds() {}

    static String counter(String nameKey) {
        return COUNTERS + Sha256.hex(nameKey);
    }

    static String entries(long counter) {
        return ENTRIES + counter + "/";
    }

    static String entry(long counter, long position) {
        return entries(counter) + padded(position);
    }

    static String number(long counter, String numberKey) {
        return NUMBERS + counter + "/" + Sha256.hex(numberKey);
    }

    static String key(long counter, String key) {
        return KEYS + counter + "/" + Sha256.hex(key);
    }

    static String amendments(long counter) {
        return AMENDMENTS + counter + "/";
    }

    static String amendment(long counter, long about, long position) {
        return amendments(counter) + padded(about) + "/" + padded(position);
    }

    static String periods(long counter) {
        return PERIODS + counter + "/";
    }

    static String period(long counter, String period, int series) {
        return periods(counter) + period + "/" + series;
    }

    static String spans(long counter) {
        return SPANS + counter + "/";
    }

    static String spans(long counter, String period, int series) {
        return spans(counter) + period + "/" + series + "/";
    }

    static String span(long counter, String period, int series, long last) {
        return spans(counter, period, series) + padded(last);
    }

    static String padded(long value) {
        String digits = Long.toString(value);
        return value < 0 ? digits : "0".repeat(19 - digits.length()) + digits;
    }

    /** Returns the number in one part of an id, counted from 0; or 0 if someone put something else there. */
    static long part(String id, int index) {
        String[] parts = id.split("/", -1);
        try {
            return index < parts.length ? Long.parseLong(parts[index]) : 0;
        } catch (NumberFormatException e) {
            return 0;
        }
    }

    static boolean hasPrefix(String id, String prefix) {
        return id.regionMatches(true, 0, prefix, 0, prefix.length());
    }
}
