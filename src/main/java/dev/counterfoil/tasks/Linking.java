package dev.counterfoil.tasks;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Link;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Settings;
import dev.counterfoil.values.FoundCounter;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * Makes a counter of another program's row or document.
 *
 * @param found that row as it is listed, or another of its table
 */
public record Linking(Settings settings, Optional<FoundCounter> found) {
    /**
     * What an admin may want to change in a counter that has been linked.
     *
     * @param unusualHolds what its program usually keeps in the row, if the admin has said otherwise; or null
     * @param feeds the column that the row seems to feed, if the counter names none; or null
     * @param pattern how its program writes the numbers, if the counter has no pattern; or null
     */
    public record Advice(
            Link.@Nullable Holds unusualHolds,
            @Nullable String feeds,
            @Nullable NumberPattern pattern) {}

    /** Links it, after setting the database up if that is asked for. */
    public Entry run(Book book, boolean setUp) {
        if (setUp) {
            book.init();
        }
        return book.create(settings);
    }

    /** Takes the link as it was made, with its names as the database spells them. */
    public Advice advise(Book book, Link link) {
        Optional<FoundCounter> row = found.filter(listed -> link.isSameRow(listed.link()))
                .or(() -> book.foundCounters().stream()
                        .filter(listed -> link.isSameRow(listed.link()))
                        .findFirst())
                .or(() -> found);
        return new Advice(
                row.filter(listed -> !listed.ask().contains(FoundCounter.Question.HOLDS))
                        .map(FoundCounter::link)
                        .filter(usual -> usual.holds() != link.holds()
                                && usual.valueColumn().equals(link.valueColumn()))
                        .map(Link::holds)
                        .orElse(null),
                row.filter(listed -> link.equals(listed.link()) && settings.feeds() == null)
                        .map(FoundCounter::feeds)
                        .orElse(null),
                row.filter(listed -> link.isSameRow(listed.link())
                                && settings.pattern().equals(NumberPattern.PLAIN))
                        .map(FoundCounter::pattern)
                        .filter(pattern -> !pattern.equals(NumberPattern.PLAIN))
                        .orElse(null));
    }
}
