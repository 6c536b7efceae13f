package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * What differs for a counter that counts separately for each code. It issues and resets by {@link Request#withCode} and
 * {@link Reset#withCode}, and its periods have labels like {@code BER:2025}. For a counter without codes, the code is null.
 */
public interface Codes {
    /** Returns the codes that are listed or have been used, in order. */
    List<String> list(String counter);

    /** Returns the number that an issue with this code and date (null for today) would give now, or refuses as it would. */
    String peek(String counter, @Nullable String code, @Nullable LocalDate date);

    /** Returns the next value of a code on a date (null for today), also on hold: what a reset should expect. */
    long nextValue(String counter, @Nullable String code, @Nullable LocalDate date);

    /** Sets a block of a code's numbers aside. They stay open until recorded or voided. */
    List<String> reserve(String counter, @Nullable String code, int count, String holder, @Nullable LocalDate date);
}
