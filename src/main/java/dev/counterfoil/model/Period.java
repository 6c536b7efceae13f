package dev.counterfoil.model;

import java.math.BigInteger;
import java.nio.charset.StandardCharsets;
import java.security.MessageDigest;
import java.security.NoSuchAlgorithmException;
import java.time.LocalDate;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * A stretch of document dates that is counted on its own. A counter with codes has one for each code.
 *
 * @param label {@code all}, {@code 2025}, {@code FY2025}, {@code 2025-Q1}, {@code 2025-03}, {@code 2025-W14} or {@code
 *     2025-03-31}; that of a code is written like {@code BER:2025}
 * @param first its first day
 * @param last its last day
 */
public record Period(String label, LocalDate first, LocalDate last) {
    /** Orders a counter's labels by date, and those of one date by code. */
    public static final Comparator<String> ORDER = Comparator.<String, String>comparing(
                    Period::datesOf, Period::compareDates)
            .thenComparing(Comparator.naturalOrder());

    /** Stands in the place of the code in the label under which a period is closed for all codes at once. */
    public static final String EVERY_CODE = "*";

    static final Period ALL = new Period("all", LocalDate.of(1000, 1, 1), LocalDate.of(9999, 12, 31));

    /** Returns a label with a code before it, unless that is null. */
    public static String labelOf(@Nullable String code, String dates) {
        return code == null ? dates : code + ":" + dates;
    }

    /** Returns a label's code, or null. */
    public static @Nullable String codeOf(String label) {
        int colon = label.indexOf(':');
        return colon < 0 ? null : label.substring(0, colon);
    }

    /** Returns a label without its code. */
    public static String datesOf(String label) {
        return label.substring(label.indexOf(':') + 1);
    }

    /**
     * Returns a label as it is stored and hashed, in at most 16 characters. One with a long code is replaced by a tilde
     * and the first 75 bits of its SHA-256 in base 32; what is stored then has the label in a line of its own.
     */
    public static String keyOf(String label) {
        if (label.length() <= 16) {
            return label;
        }
        try {
            byte[] hash = MessageDigest.getInstance("SHA-256").digest(label.getBytes(StandardCharsets.UTF_8));
            return "~"
                    + new BigInteger(1, hash)
                            .shiftRight(256 - 75)
                            .setBit(75)
                            .toString(32)
                            .substring(1);
        } catch (NoSuchAlgorithmException e) {
            throw new IllegalStateException(e);
        }
    }

    /** Tells whether a label is the wanted one, whatever its case. One that is wanted without a code stands for every code. */
    public static boolean covers(String wanted, String label) {
        return Texts.fold(wanted).equals(Texts.fold(codeOf(wanted) == null ? datesOf(label) : label));
    }

    /** Tells whether a label is that of the time in which a counter does not restart. */
    public static boolean isEndless(String label) {
        return datesOf(label).equals(ALL.label);
    }

    /** Compares labels by date alone. The time before a counter began to restart comes first. */
    public static int compareDates(String one, String other) {
        int endless = Boolean.compare(isEndless(other), isEndless(one));
        return endless != 0 ? endless : datesOf(one).compareTo(datesOf(other));
    }

    public static LocalDate checked(LocalDate date) {
        if (date.getYear() < 1900 || date.getYear() > 9998) {
            throw InvalidInputException.because("input.date-range", date);
        }
        return date;
    }

    Period forCode(@Nullable String code) {
        return code == null ? this : new Period(labelOf(code, label), first, last);
    }

    public boolean contains(LocalDate date) {
        return !date.isBefore(first) && !date.isAfter(last);
    }
}
