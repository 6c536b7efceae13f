package dev.counterfoil.ledger.state;

import java.security.SecureRandom;
import java.util.HexFormat;
import java.util.concurrent.atomic.AtomicInteger;

/** Makes request keys and ids. */
public final class RandomIds {
    private static final SecureRandom RANDOM = new SecureRandom();
    private static final String PROCESS = HexFormat.of().toHexDigits(RANDOM.nextLong());
    private static final AtomicInteger COUNT = new AtomicInteger();

    private RandomIds() {}

    /** Returns a key that sorts by time, so that the index of keys grows at its end only. */
    public static String newKey() {
        return Long.toString(System.currentTimeMillis(), 36) + "-"
                + HexFormat.of().toHexDigits(COUNT.incrementAndGet()) + "-" + PROCESS;
    }

    /** Returns an id below 2^53, which every JSON reader keeps exact. */
    static long newCounterId() {
        return 1 + RANDOM.nextLong((1L << 53) - 1);
    }
}
