package dev.counterfoil.model;

import java.time.Instant;
import java.time.LocalDate;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * A counter as it stood when it was read.
 *
 * @param settings its name and rules
 * @param last the number taken most recently, or null
 * @param next what an issue dated today would give, or null if that would be refused
 * @param today the date in the counter's zone, by the database's clock
 * @param lastActivity when its latest entry was written
 * @param entries how many entries its history has; it grows with every write
 * @param hash the hash of its latest entry
 * @param warnings what an admin should know
 * @param lastIsReserved whether {@code last} is only the end of a reserved block
 */
public record Counter(
        Settings settings,
        @Nullable String last,
        @Nullable String next,
        LocalDate today,
        Instant lastActivity,
        long entries,
        String hash,
        List<Warning> warnings,
        boolean lastIsReserved) {

    /**
     * Something about a counter that needs attention.
     *
     * @param kind what it is about
     * @param description what happened and what to do
     * @param mendWith the next value with which a reset would mend it, or null if that is not known or not the cure
     */
    public record Warning(
            Kind kind, Message description, @Nullable Long mendWith) {

        /** What a warning is about. Later releases may add kinds. */
        public enum Kind {
            /** It is at or past its warning value, or its ranges end soon. */
            RUNNING_OUT,
            USED_UP,
            /** The book lacks entries that were handed in, and waits for {@code acknowledge}. */
            HELD,
            /** Its linked row went backwards. A reset lifts the hold. */
            BACKWARDS,
            /** It was restored or put on hold, and waits for {@code acknowledge}. */
            RESTORED,
            /** Its row was changed outside Counterfoil. A reset or {@code acknowledge} rebuilds it. */
            MOVED,
            /** The column that it feeds already holds its next value or a higher one. */
            BEHIND_COLUMN,
            BROKEN_LINK,
            /** The book has moved to another database, or lies where it can only be read. */
            RETIRED,
            /** This computer knew another book here, or its copy is damaged. It alone waits, for {@code acknowledge} on it. */
            THIS_COMPUTER
        }
    }

    public Counter {
        warnings = List.copyOf(warnings);
    }

    public String name() {
        return settings.name();
    }
}
