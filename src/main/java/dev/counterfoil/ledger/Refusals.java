package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Settings;
import java.time.LocalDate;
import java.util.Objects;
import java.util.Optional;

/** The checks that many rules begin with. Each throws the refusal that says what is wrong and what to do. */
final class Refusals {
    private Refusals() {}

    static RefusedException noSuchCounter(String name) {
        return new RefusedException(
                Reason.NO_SUCH_COUNTER, "There is no counter named " + name.strip() + " in this database.");
    }

    static RefusedException moved(String name) {
        return new RefusedException(
                Reason.ON_HOLD,
                "The counter " + name.strip()
                        + " was changed outside Counterfoil, and is stopped. An admin must verify it, and then reset it or acknowledge the change.");
    }

    static RefusedException keyUsed(Entry earlier, String difference) {
        return new RefusedException(
                Reason.KEY_USED,
                "The key " + earlier.key() + " was already used for "
                        + (earlier.kind() == EntryKind.ISSUE
                                ? earlier.number()
                                : "entry " + earlier.position() + " ("
                                        + earlier.kind().word() + ")")
                        + ", " + difference + ".");
    }

    static String holdMessage(CounterState state) {
        return switch (requireNonNull(state.hold)) {
            case BEHIND -> behindMessage(state.name(), requireNonNull(state.holdNumber));
            case BACKWARDS -> backwardsMessage(state);
            case RESTORED ->
                "The counter " + state.name() + " was restored from a backup"
                        + (state.holdNumber == null
                                ? " that holds none of its numbers"
                                : " in which its last number is " + state.holdNumber)
                        + ". An admin must acknowledge that no later number was issued, or reset it past the real last number.";
        };
    }

    static String behindMessage(String name, String number) {
        return "The database is behind or differs from what a computer has seen of " + name
                + ", whose last number seen was " + number
                + ". It may have been restored from an older copy. An admin must check every computer for later numbers, and then reset the counter past the highest.";
    }

    static String backwardsMessage(CounterState state) {
        return "The linked counter " + state.settings().link() + " went backwards; " + state.name() + " had reached "
                + Objects.toString(state.latest, "further") + ". An admin must find out why, and then reset it.";
    }

    static String disagreeMessage(String number) {
        return "The history and the counter disagree about " + number + ". An admin must verify the counter.";
    }

    /** For every write but the two that mend a counter. */
    static void requireWritable(CounterState state) {
        if (!state.sealed) {
            throw moved(state.name());
        }
        requireHere(state);
    }

    static void requireHere(CounterState state) {
        if (state.retired) {
            throw new RefusedException(
                    Reason.RETIRED,
                    "The counter " + state.name()
                            + " is retired here, as its book is moving or has moved to another database.");
        }
    }

    /** For every write that takes a value. */
    static void requireRunning(CounterState state) {
        requireWritable(state);
        if (state.hold != null) {
            throw new RefusedException(Reason.ON_HOLD, holdMessage(state));
        }
        requireNotArchived(state);
    }

    static void requireNotArchived(CounterState state) {
        if (state.settings().archived()) {
            throw new RefusedException(Reason.RETIRED, "The counter " + state.name() + " is archived.");
        }
    }

    /** Returns the series in which a period goes on, if it has one, unless the period is closed. */
    static Optional<Series> requireNotClosed(CounterState state, String period) {
        Optional<Series> series = state.periods.findLatest(period);
        if (series.isPresent() && series.get().closed) {
            throw new RefusedException(
                    Reason.PERIOD_CLOSED,
                    "The period " + period + " of " + state.name() + " is closed. An admin can reopen it.");
        }
        return series;
    }

    /** As {@link #requireNotClosed}, and also refuses a period from before the counter was taken over. */
    static Optional<Series> requireOpen(CounterState state, String period) {
        Optional<Series> series = requireNotClosed(state, period);
        if (series.isEmpty() && state.predates(period)) {
            throw new RefusedException(
                    Reason.PERIOD_CLOSED,
                    "The counter " + state.name() + " was taken over in " + state.earliest
                            + ", so it is not known where " + period
                            + " stands. An admin can say so with a reset dated in " + period + ".");
        }
        return series;
    }

    static LocalDate requireNotFarAhead(Draft draft, LocalDate date) {
        int limit = draft.settings().daysAhead();
        if (date.toEpochDay() - draft.today().toEpochDay() > limit) {
            throw new InvalidInputException(
                    "The date " + date + " is more than " + limit + " days ahead, which looks like a typing error.");
        }
        return date;
    }

    static boolean isOnStep(Settings settings, long value) {
        return (value - settings.start()) % settings.step() == 0;
    }

    static void requireOnStep(Settings settings, long value) {
        if (!isOnStep(settings, value)) {
            throw new InvalidInputException("The value " + value + " is not on the step: " + settings.name()
                    + " counts from " + settings.start() + " in steps of " + settings.step() + ".");
        }
    }

    /** Returns the highest value that may be taken. */
    static long end(Draft draft) {
        Settings settings = draft.settings();
        long end = Math.min(Objects.requireNonNullElse(settings.end(), Long.MAX_VALUE), ceiling(settings));
        return Math.min(end, Linking.end(draft));
    }

    /** Returns the highest value that leaves room in 64 bits for the next value, and for a step past that. */
    static long ceiling(Settings settings) {
        return Long.MAX_VALUE - settings.step() - settings.step();
    }

    static void requireShortEnough(Settings settings, String number) {
        Integer limit = settings.maxLength();
        if (limit != null && number.codePointCount(0, number.length()) > limit) {
            throw new RefusedException(
                    Reason.EXHAUSTED,
                    "The number " + number + " would be longer than the maximum of " + limit + " characters.");
        }
    }
}
