package dev.counterfoil.exchange.formats;

import dev.counterfoil.model.InvalidInputException;
import java.nio.file.Path;

/** How much is read. A file beyond one of these limits is refused before it can fill the memory. */
public final class ReadingLimits {
    static final long MEGABYTE = 1L << 20;
    static final long MOST_BYTES = 200 * MEGABYTE;
    static final long MOST_INFLATED = 500 * MEGABYTE;
    static final int MOST_ROWS = 2_000_000;

    /** How many times larger and longer a text file may be if its rows are not kept. */
    static final int STREAMED = 10;

    /** The characters of a row, and in a workbook those of its markup too. */
    public static final int MOST_IN_A_ROW = 4_000_000;

    static final int MOST_COLUMNS = 16_384;

    private ReadingLimits() {}

    /** Returns how many things fit in memory, if each takes so many bytes by the time that the work is done. */
    public static long fittingInMemory(int bytesEach) {
        return Runtime.getRuntime().maxMemory() / bytesEach;
    }

    /** Returns the refusal of a file for which Java was given too little memory. */
    public static InvalidInputException tooMuchForMemory(Object file) {
        return InvalidInputException.because("file.limit-memory", file, fittingInMemory((int) MEGABYTE));
    }

    static InvalidInputException tooLarge(Path file, long most) {
        return InvalidInputException.because("file.limit-size", file, most / MEGABYTE);
    }

    static InvalidInputException inflatesTooFar(Path file) {
        return InvalidInputException.because("file.limit-inflated", file, MOST_INFLATED / MEGABYTE);
    }

    static InvalidInputException tooManyRows(Path file, int most) {
        return InvalidInputException.because("file.limit-rows", file, most);
    }

    static InvalidInputException rowTooLarge(Path file) {
        return InvalidInputException.because("file.limit-row", file, MOST_IN_A_ROW, MOST_COLUMNS);
    }
}
