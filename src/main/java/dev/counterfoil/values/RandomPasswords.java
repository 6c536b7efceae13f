package dev.counterfoil.values;

import java.security.SecureRandom;
import java.util.HexFormat;

/** Passwords that nobody has to type. */
public final class RandomPasswords {
    private static final SecureRandom RANDOM = new SecureRandom();

    private RandomPasswords() {}

    /** Returns 160 random bits, after one character of each kind that a server's password policy may ask for. */
    public static String next() {
        byte[] bytes = new byte[20];
        RANDOM.nextBytes(bytes);
        return "Cf1-" + HexFormat.of().formatHex(bytes);
    }
}
