package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Comparator;
import org.jspecify.annotations.Nullable;

/**
 * Something that is wrong with a counter, or about to be.
 *
 * @param counter its name, as the list of counters shows it
 * @param kind what is wrong
 * @param description what was found and what to do
 * @param remedy the step that mends it
 * @param mendWith the next value with which a reset or reseed would mend it, or null
 * @param runsOut the day on which it will be used up at the present pace, or null if that is not known
 */
public record Problem(
        String counter,
        Kind kind,
        Message description,
        Remedy remedy,
        @Nullable Long mendWith,
        @Nullable LocalDate runsOut) {
    public static final Comparator<Problem> WORST_FIRST =
            Comparator.comparing(Problem::kind).thenComparing(Problem::counter, String.CASE_INSENSITIVE_ORDER);

    /** What can be wrong, worst first. Later releases may add kinds. */
    public enum Kind {
        /** The counter is stopped. */
        HOLD,
        /** Its history does not verify. */
        UNVERIFIED,
        /** A column that it fills holds its next value, or one beyond. */
        BEHIND,
        USED_UP,
        RUNNING_OUT,
        /** A foreign key to its column is narrower than that column. */
        NARROW_KEY,
        /** It will wrap round onto a unique column. */
        CYCLES,
        /** A period has values that nobody has accounted for. */
        UNEXPLAINED,
        BACKUP_OLD,
        /** It may be well or not: the login may not look, or looking would scan a large table. */
        NOT_CHECKED
    }

    /** What an admin does about a problem. Later releases may add remedies. */
    public enum Remedy {
        RESET,
        ACKNOWLEDGE,
        CHANGE_SETTINGS,
        EXPLAIN,
        RESEED,
        /** Link another program's row, so that it can be reset. */
        LINK,
        BACK_UP,
        /** It takes a step outside Counterfoil, such as a grant or a wider column. */
        OUTSIDE
    }

    public Problem(String counter, Kind kind, Message description, Remedy remedy) {
        this(counter, kind, description, remedy, null, null);
    }
}
