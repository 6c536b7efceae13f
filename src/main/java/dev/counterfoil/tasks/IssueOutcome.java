package dev.counterfoil.tasks;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Request;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Collectors;
import org.jspecify.annotations.Nullable;

/** What came of asking for numbers. */
public sealed interface IssueOutcome {
    /** They are taken, by this request or an {@code earlier} one; {@code all} is their texts, one a line. */
    record Issued(Allocation first, Allocation last, int count, String all, boolean earlier) implements IssueOutcome {
        static Issued earlier(Allocation number) {
            return new Issued(number, number, 1, number.number(), true);
        }

        static Issued of(List<Allocation> numbers) {
            return new Issued(
                    numbers.get(0),
                    numbers.get(numbers.size() - 1),
                    numbers.size(),
                    numbers.stream().map(Allocation::number).collect(Collectors.joining(System.lineSeparator())),
                    false);
        }
    }

    /** What keeps a request from its numbers for now. */
    sealed interface Obstacle extends IssueOutcome {
        Request request();

        /** Tells whether it waits for the clerk to press one of its buttons. */
        default boolean asks() {
            return !(this instanceof Failed || this instanceof Reconnected);
        }
    }

    /** Nothing is taken yet, because the reference already has these numbers, the latest first. */
    record AlreadyHas(Request request, List<Allocation> numbers) implements Obstacle {}

    /** Nothing is taken yet, because the code has never been used and could be a slip. */
    record NewCode(Request request) implements Obstacle {}

    /** Nothing is taken yet, because the count could be a slip. */
    record Many(Request request) implements Obstacle {}

    /** Nothing is taken yet, because the reference is missing on a counter whose numbers have one. */
    record Blank(Request request) implements Obstacle {}

    /** Nothing is taken yet, because an amount is missing that the counter's numbers usually have. */
    record NoAmount(Request request, Column column) implements Obstacle {}

    /** Nothing is taken yet, because the date could be a slip. */
    record OldDate(Request request, LocalDate date) implements Obstacle {}

    /** Nothing is taken yet, because the request has no date and the clock looks wrong. */
    record WrongClock(Request request, Message why) implements Obstacle {}

    /** Nothing was taken. */
    record Failed(Request request, Message why, Cause cause) implements Obstacle {}

    /** What a failure was about, where the clerk is helped by that. */
    enum Cause {
        UNREACHABLE,
        CODE,
        OTHER
    }

    /** Nothing was taken because the database did not answer, and now it does. */
    record Reconnected(Request request) implements Obstacle {}

    /** It was taken when the answer was lost, but cannot be given again: it is void now, or the login may not issue. */
    record DoneEarlier(Request request) implements IssueOutcome {}

    /** Nobody knows until the request is sent again with its key. */
    record Unknown(Request request, @Nullable Message why) implements Obstacle {}
}
