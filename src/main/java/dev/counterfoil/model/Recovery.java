package dev.counterfoil.model;

import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.function.Consumer;
import org.jspecify.annotations.Nullable;

/** Stopping a book that may be an older copy, and going on after that or after a lost answer. */
public interface Recovery {
    /**
     * How far one period of a counter has come.
     *
     * @param counter the counter's name
     * @param period the period's label
     * @param lastInBook the last number that was issued according to the book, or null
     * @param lastSeen the highest number that this computer, or one that stopped the counter, has seen; or null
     * @param behind whether that number is one that the book lacks
     * @param held whether the counter waits for an admin to {@linkplain Recovery#goOn say where it goes on}
     */
    record Standing(
            String counter,
            String period,
            @Nullable String lastInBook,
            @Nullable String lastSeen,
            boolean behind,
            boolean held) {}

    /**
     * Stops a counter, or with null every counter, until an admin acknowledges or resets it. Only an admin may.
     *
     * @return the entries written, by counter; one that is stopped already gets none
     */
    Map<String, Entry> hold(@Nullable String counter, String reason);

    /** Puts the book on hold for everyone if it is behind what this computer has seen, as the next write would. */
    void holdIfBehind();

    /**
     * Returns each counter's three latest periods, and any other in which it is behind. One that is held also has
     * today's, and up to twelve that have begun since its latest; or today's for each recent code and the first twenty
     * listed ones. A counter has at least one.
     */
    List<Standing> standings();

    /** Returns those of a counter's numbers that were found to have gone out twice, until an admin has gone on. */
    List<NumberGivenTwice> givenTwice(String counter);

    /**
     * Lifts a counter's hold, and declares this the live copy. It goes on after the last numbers that really went out,
     * and after all that any computer is known to have seen; what the book lacks of those is recorded as lost.
     */
    void goOn(String counter, List<String> lastNumbers, String reason);

    /** Restores a copy that can be read and verified, and that never takes a write. A later restore may replace it. */
    List<Verification> restoreTrial(Consumer<BookSink> source);

    /**
     * Tells what a request whose answer was lost has written, without sending it again; nothing if it was not done. Its
     * sender must have stopped. To rule out a commit in flight, this takes each counter's lock in turn.
     */
    Optional<KeyedWrite> settle(String key);
}
