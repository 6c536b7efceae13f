package dev.counterfoil.values;

import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import java.util.List;
import java.util.Set;
import org.jspecify.annotations.Nullable;

/**
 * A counter that another program keeps in the database.
 *
 * @param name {@code table/key}, or the name of the sequence, column or document
 * @param source what holds it
 * @param last the last value handed out, or null if there is none or it cannot be told
 * @param next the next value, or null if it cannot be told
 * @param maySkip whether it can skip numbers
 * @param used how much of its column's range is used, from 0 to 1, or null
 * @param note what to know about it, such as why it cannot be linked; or null
 * @param link how it would be linked, or null if it is only listed
 * @param ask what an admin must settle before it is linked
 * @param feeds the {@code table.column} that it seems to feed, or null
 * @param pattern how its program writes its numbers, or null if that is not known
 * @param supply how it stands, or null if that cannot be told
 * @param doubt why it was not compared with its columns; null if it was, or if it was only listed
 */
public record FoundCounter(
        String name,
        Source source,
        @Nullable Long last,
        @Nullable Long next,
        boolean maySkip,
        @Nullable Double used,
        @Nullable Message note,
        @Nullable Link link,
        Set<Question> ask,
        @Nullable String feeds,

        @Nullable NumberPattern pattern,
        @Nullable Supply supply,
        @Nullable Doubt doubt) {
    /** The part of a range from which it counts as running out. */
    public static final double RUNNING_OUT = 0.8;

    /** What holds a found counter. Identity columns count as sequences. */
    public enum Source {
        TABLE,
        SEQUENCE,
        DOCUMENT
    }

    /** What the database cannot tell about a found counter. */
    public enum Question {
        /** Does the row hold the last value or the next? */
        HOLDS,
        /** Does the other program take its values one at a time? */
        BLOCK_SIZE
    }

    public FoundCounter {
        ask = Set.copyOf(ask);
    }

    /** Tells whether one of these counters, unless it is archived, is linked to it. */
    public boolean isLinkedAmong(List<Counter> counters) {
        return link != null
                && counters.stream()
                        .map(Counter::settings)
                        .anyMatch(settings -> !settings.archived() && link.isSameRow(settings.link()));
    }

    /** Tells whether 80% or more of its range is used. */
    public boolean runningOut() {
        return used != null && used >= RUNNING_OUT;
    }

    /** Returns one of which only the values are known. */
    public static FoundCounter plain(
            String name,
            Source source,
            @Nullable Long last,
            boolean maySkip,
            @Nullable Message note,
            @Nullable Link link,
            Set<Question> ask) {
        Long next = last == null || last == Long.MAX_VALUE ? null : last + 1;
        return new FoundCounter(name, source, last, next, maySkip, null, note, link, ask, null, null, null, null);
    }

    /** Returns it as a look at its columns has shown it. */
    public FoundCounter compared(@Nullable Supply standing, @Nullable Doubt why) {
        Double share = standing == null || standing.wraps() ? null : standing.used(standing.end());
        Long following = standing != null && standing.left(standing.end()).signum() == 0 ? null : next;
        return new FoundCounter(
                name, source, last, following, maySkip, share, note, link, ask, feeds, pattern, standing, why);
    }
}
