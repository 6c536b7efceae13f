package dev.counterfoil.workstation;

import java.util.logging.Level;
import java.util.logging.Logger;

/** PostgreSQL's driver prints some failures to standard error, in its own words, before it reports them. */
public final class PostgresLog {
    /** Held here, since a logger that nobody holds forgets its level. */
    private static final Logger DRIVER = Logger.getLogger("org.postgresql");

    private PostgresLog() {}

    public static void silence() {
        DRIVER.setLevel(Level.OFF);
    }
}
