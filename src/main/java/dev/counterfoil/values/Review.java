package dev.counterfoil.values;

import dev.counterfoil.model.Entry;
import java.util.List;
import java.util.Map;
import org.jspecify.annotations.Nullable;

/**
 * What an admin sees before a stopped book goes on.
 *
 * @param seen how far the book's inbox was read; going on is refused if more has been handed in since
 * @param names by id, what the book's counters are called before anything is put back
 * @param unheard who has written to the book lately, and has not been there since it was stopped
 */
public record Review(
        long seen, Map<Long, String> names, List<Standing> standings, List<HandedIn> handedIn, List<String> unheard) {
    /**
     * How far one period of a counter has come.
     *
     * @param id the counter's, which stays while putting back may change its name
     * @param lastInBook the last number that was issued according to the book, or null
     * @param lastSeen the last one once all that was handed in is put back, or null
     * @param behind whether the book lacks numbers up to that one
     * @param held whether the counter waits for an admin
     */
    public record Standing(
            long id,
            String counter,
            String period,
            @Nullable String lastInBook,
            @Nullable String lastSeen,
            boolean behind,
            boolean held) {
        public Standing named(String name) {
            return new Standing(id, name, period, lastInBook, lastSeen, behind, held);
        }
    }

    /** What an admin says that the entries which were handed in are. */
    public enum Way {
        /** They are the book's. */
        PUT_BACK,
        /** They stay on the record as practice, and change nothing. */
        PRACTICE,
        /** They are another book's: this one gets a new id, and never meets that again. */
        SEPARATE
    }

    /** What going on has done: with what was handed in, and by counter the entry with which it goes on. */
    public record Outcome(List<HandedIn> handedIn, Map<String, Entry> entries) {}
}
