package dev.counterfoil.ledger.state;

import static dev.counterfoil.model.RefusedException.Reason.ON_HOLD;
import static dev.counterfoil.model.RefusedException.Reason.RETIRED;

import dev.counterfoil.model.Counter.Warning;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.values.DetailLine;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/** The answer to "may this counter issue?". Every write, the list of counters and a look at the next number go by it. */
public sealed interface Clearance {
    record Free() implements Clearance {}

    /**
     * It takes no value.
     *
     * @param warning how the list of counters warns of it; null for what is as an admin wants it
     * @param frozen whether nothing else may be written either
     */
    record Barred(Warning.@Nullable Kind warning, Message why, boolean frozen) implements Clearance {
        public RefusedException refusal() {
            return (warning == null || warning == Warning.Kind.RETIRED ? RETIRED : ON_HOLD).because(why);
        }
    }

    static Clearance of(Draft draft) {
        return of(draft.state, draft.store.findSyncedFolder(), draft.doubt);
    }

    /**
     * Decides it.
     *
     * @param syncedFolder why the book lies where it can only be read, if it does
     * @param doubt why this computer, and no other, stays off the book; or null
     */
    static Clearance of(CounterState state, Optional<Message> syncedFolder, @Nullable Message doubt) {
        if (!state.sealed) {
            return new Barred(
                    Warning.Kind.MOVED,
                    Preconditions.editedOutside(state.name()).description(),
                    true);
        }
        if (state.stop != null) {
            return stopped(state, state.stop);
        }
        if (state.retired) {
            return new Barred(
                    Warning.Kind.RETIRED,
                    state.trial ? Message.of("book.trial") : Message.of("counter.retired", state.name()),
                    true);
        }
        if (syncedFolder.isPresent()) {
            return new Barred(Warning.Kind.RETIRED, syncedFolder.get(), true);
        }
        if (doubt != null) {
            return new Barred(Warning.Kind.THIS_COMPUTER, doubt, true);
        }
        if (state.hold != null) {
            return held(state, state.hold);
        }
        return state.settings().archived()
                ? new Barred(null, Message.of("counter.archived", state.name()), false)
                : new Free();
    }

    /** A stopped counter takes no entry at all, or those that it has lost could not follow on. */
    private static Barred stopped(CounterState state, Stop stop) {
        if (stop.cause() == Stop.Cause.TRIAL) {
            return new Barred(Warning.Kind.RETIRED, Message.of("book.trial"), true);
        }
        Message lacking = behind(Objects.toString(stop.lacking(), ""));
        Message why = switch (stop.cause()) {
            case TRIAL, RESTORED -> stop.lacking() != null ? lacking : Message.of("hold.why.restored");
            case REBUILT -> stop.lacking() != null ? lacking : Message.of("hold.why.rebuilt");
            case HELD -> stop.lacking() != null ? lacking : Message.plain(stop.note());
            case BEHIND ->
                stop.note().isEmpty()
                        ? lacking
                        : Message.of("hold.why.elsewhere", lacking, DetailLine.place(stop.note()));
        };
        return new Barred(
                stop.lacking() == null ? Warning.Kind.RESTORED : Warning.Kind.HELD, waiting(state, why), true);
    }

    /** But for a linked row that went backwards, these holds stand in histories that release 1.1 or an earlier one wrote. */
    private static Barred held(CounterState state, CounterState.Hold hold) {
        return switch (hold) {
            case BACKWARDS -> new Barred(Warning.Kind.BACKWARDS, Preconditions.backwardsMessage(state), false);
            case BEHIND ->
                new Barred(Warning.Kind.HELD, waiting(state, behind(Objects.toString(state.holdNumber, ""))), false);
            case RESTORED -> new Barred(Warning.Kind.RESTORED, waiting(state, Message.of("hold.why.restored")), false);
        };
    }

    /** Says that the book lacks entries, the last of whose numbers may be known. */
    private static Message behind(String last) {
        return last.isEmpty() ? Message.of("hold.why.behind") : Message.of("hold.why.behind-number", last);
    }

    private static Message waiting(CounterState state, Message why) {
        List<String> last = state.lastIssued();
        return last.isEmpty()
                ? Message.of("hold.book-empty", state.name(), why)
                : Message.of("hold.book", state.name(), why, last);
    }
}
