package dev.counterfoil.model;

import java.util.Locale;

/** How often a counter begins again at its start value. */
public enum Restart {
    NEVER,
    YEARLY,
    FISCAL,
    QUARTERLY,
    MONTHLY,
    DAILY,
    /** By ISO week, which begins on Monday. */
    WEEKLY;

    /** Returns the word that the command line and the history use. */
    public String word() {
        return name().toLowerCase(Locale.ROOT);
    }
}
