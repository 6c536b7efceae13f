package dev.counterfoil.model;

import java.util.LinkedHashMap;
import java.util.Locale;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * The lines that an entry's {@linkplain Entry#detail() detail} can have, each written {@code name=value}. All code reads
 * them through here. Later releases may add lines.
 */
public enum Detail {
    /** How many values a range has, or how many numbers a request took. */
    COUNT,
    /** The text of a range's last value. */
    LAST,
    /** The row of a sheet that a number was issued for, from 1. */
    ROW,
    DATE_BEFORE,
    REFERENCE_BEFORE,
    /** The counter's name, in an entry that lists its settings. */
    NAME,
    /** What a change of settings changed, in English. */
    CHANGED,
    /** {@linkplain #each By name}, what the changed settings were; empty for one that was not set. */
    WAS,
    /** The next number before a reset. */
    BEFORE,
    BEFORE_VALUE,
    /** The next number after a reset. */
    AFTER,
    SKIPPED,
    LOST,
    WITHDRAWN,
    /** How many of the withdrawn numbers had an entry. */
    RELEASED,
    /** The highest number that a withdrawal left. */
    REMAINS,
    PATTERN,
    NEW_SERIES,
    LIFTS_HOLD,
    /** Marks a reset that says where a code stood when its counter was taken over, and so skips nothing. */
    TAKES_OVER,
    /** How many numbers an import brought. */
    NUMBERS,
    VOID,
    KNOWN,
    /** Of the known numbers, how many an import gave values. */
    FILLED,
    LEFT_OUT,
    /** Why a counter was put on hold; also in the entry with which it goes on. */
    CAUSE,
    /** Who had put it on hold, and why. */
    HELD,
    /** {@linkplain #each By person}, how many of the counter's entries they handed in. */
    HANDED_IN,
    /** The beginnings of the hashes of the entries that were handed in and could not be put back. */
    ANSWERS,
    /** Marks the entries that are answered as practice. */
    PRACTICE,
    /** The new id with which the book goes on as a separate one. */
    SEPARATE,
    /** The beginning of the hash of the entry that this one carries over. */
    CARRIED,
    /** The value in a linked row that went backwards. */
    HOLDS,
    /** {@linkplain #each By period}, the highest value and number that a computer had seen. */
    SEEN,
    /** The counter that was found to be behind, for which the whole book was put on hold. */
    BEHIND,
    /** {@linkplain #each By position}, the numbers that went out twice; see {@link NumberGivenTwice}. */
    TWICE,
    /** Marks a counter that was allowed to give the same numbers as another. */
    SAME_PATTERN,
    /** Marks a restore as a trial. */
    TRIAL,
    /** What an admin found wrong and went on from: in English, and {@linkplain #each below it} as a code with arguments. */
    FOUND,
    /** {@linkplain #each Below it}, the code and arguments of a reason that Counterfoil gave. */
    REASON,
    /** The fingerprints of the flaws that an acknowledgement accepts. */
    ACCEPTS,
    /** The last number of a restored counter, as the admin confirmed it. */
    CONFIRMS,
    /** {@linkplain #each By period and series}, the next value that an acknowledgement sets. */
    NEXT,
    /** {@linkplain #each By column id}, the values of own columns; empty for one that is cleared. */
    VALUE,
    /** {@linkplain #each By column id}, the values that a note replaced; empty where there was none. */
    VALUE_BEFORE,
    /** The number that this one was made for. */
    FOR,
    /** In a note, a number that was made for this one. */
    FOLLOWED_BY,
    /** {@linkplain #each By heading}, the text of an imported cell that could not be kept as it is. */
    CELL,
    /** {@linkplain #each By place}, the SHA-256 of each of a number's files, a space and the file's name. */
    FILE,
    /** The position of the entry that this one undoes. */
    UNDOES,
    /** A part of a template's file, in Base64. */
    CONTENT,
    /** The label of the entry's period, if that is too long for its column. */
    PERIOD,
    /** How far a reseed had come: {@code intended}, {@code done} or {@code failed}. */
    STAGE,
    /** Where a reseed was made, if not in the book's own database. */
    DATABASE,
    /** The SQL of a reseed. */
    STATEMENT,
    /** The fingerprint of the request whose key the entry carries. */
    REQUEST;

    private final String word = name().toLowerCase(Locale.ROOT).replace('_', '-');

    /** Returns the name under which the line is stored. */
    public String word() {
        return word;
    }

    public @Nullable String text(Entry entry) {
        return entry.detail() == null || !entry.detail().contains(word)
                ? null
                : entry.details().get(word);
    }

    public boolean isIn(Entry entry) {
        return text(entry) != null;
    }

    /** Returns the line as a whole number; one that is absent is 0. */
    public long number(Entry entry) {
        String text = text(entry);
        return text == null ? 0 : Long.parseLong(text);
    }

    /** Returns the lines that are named {@code word.something}, by that something. */
    public Map<String, String> each(Entry entry) {
        Map<String, String> found = new LinkedHashMap<>();
        entry.details().forEach((name, value) -> {
            if (name.startsWith(word + ".")) {
                found.put(name.substring(word.length() + 1), value);
            }
        });
        return found;
    }
}
