package dev.counterfoil.model;

import java.time.LocalDate;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/**
 * Something that is wrong with a counter, or about to be.
 *
 * @param counter its name, as the list of counters shows it
 * @param kind what is wrong
 * @param severity how urgent it is
 * @param description what was found and what to do
 * @param remedy the step that mends it
 * @param mendWith the next value with which a reset or reseed would mend it, or null
 * @param runsOut the day on which it will be used up at the present pace, or null if that is not known
 * @param sql the statements that would mend it, or null
 */
public record Problem(
        String counter,
        Kind kind,
        Severity severity,
        Message description,
        Remedy remedy,
        @Nullable Long mendWith,
        @Nullable LocalDate runsOut,
        @Nullable String sql) {
    public static final Comparator<Problem> WORST_FIRST = Comparator.comparing(Problem::severity)
            .thenComparing(Problem::kind)
            .thenComparing(Problem::counter, String.CASE_INSENSITIVE_ORDER);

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
        /** It stands before where this computer has seen it. */
        MOVED_BACK,
        /** A period has values that nobody has accounted for. */
        UNEXPLAINED,
        /** The book's database is set so that it can lose a commit. */
        UNSAFE_SETTING,
        BACKUP_OLD,
        /** It may be well or not: it was not compared with the columns that it fills. */
        NOT_CHECKED
    }

    /** How urgent a problem is, the most urgent first. */
    public enum Severity {
        /** It fails now, or very soon. */
        CRITICAL,
        WARNING,
        /** It is worth knowing, and no cause for alarm. */
        NOTE
    }

    /** What an admin does about a problem. Later releases may add remedies. */
    public enum Remedy {
        RESET,
        ACKNOWLEDGE,
        CHANGE_SETTINGS,
        EXPLAIN,
        RESEED,
        /** Say which column it fills. */
        NAME_COLUMN,
        BACK_UP,
        /** It takes a step outside Counterfoil, such as a grant or a wider column. */
        OUTSIDE
    }

    /** Makes one of the severity that is usual for its kind. */
    public Problem(String counter, Kind kind, Message description, Remedy remedy) {
        this(
                counter,
                kind,
                kind.compareTo(Kind.USED_UP) <= 0 ? Severity.CRITICAL : Severity.WARNING,
                description,
                remedy,
                null,
                null,
                null);
    }

    public Problem ranked(Severity rank) {
        return new Problem(counter, kind, rank, description, remedy, mendWith, runsOut, sql);
    }

    public Problem mendedBy(@Nullable Long next, @Nullable String statements) {
        return new Problem(counter, kind, severity, description, remedy, next, runsOut, statements);
    }

    /** Returns it with the day on which it runs out, unless that is null. */
    public Problem dated(@Nullable LocalDate day) {
        return day == null
                ? this
                : new Problem(
                        counter,
                        kind,
                        severity,
                        Message.sentences(List.of(description, Message.of("check.pace", day))),
                        remedy,
                        mendWith,
                        day,
                        sql);
    }

    public boolean isNote() {
        return severity == Severity.NOTE;
    }
}
