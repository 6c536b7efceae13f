package dev.counterfoil.inspect;

import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.FoundCounter;
import java.util.List;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Which counters an admin wants moved, and where to. Unless it says otherwise, each goes to its first value past its columns.
 *
 * @param names as they are listed; none for all that need it
 * @param next the value that each is to give next, or null
 * @param margin how far each goes at least past the highest value that a column holds
 * @param like the database whose counters they are to catch up with, or null
 * @param back whether they go back, and not forward
 * @param mayJump whether one may skip most of its range
 */
public record ReseedRequest(
        List<String> names,
        @Nullable Long next,
        long margin,
        @Nullable Source like,
        boolean back,
        boolean mayJump) {
    /** Another database, with its counters as they are listed. */
    public record Source(String name, List<FoundCounter> counters) {}

    public ReseedRequest {
        names = List.copyOf(names);
        if (margin < 0) {
            throw InvalidInputException.because("reseed.margin", margin);
        }
        if (Stream.of(next != null, margin > 0, like != null)
                                .filter(given -> given)
                                .count()
                        > 1
                || (like != null && back)
                || (next != null && names.isEmpty())) {
            throw InvalidInputException.because("reseed.one-way");
        }
    }

    /** Moves the named counters, or all that are behind, just past their columns. */
    public static ReseedRequest of(String... names) {
        return new ReseedRequest(List.of(names), null, 0, null, false, false);
    }

    /** Returns all that it says, for the fingerprint of its key. A request that release 1.1 could make has the same as it had there. */
    public Stream<? extends @Nullable Object> content(String reason) {
        Stream<? extends @Nullable Object> usual =
                Stream.of(names.stream().map(Texts::fold).collect(Collectors.joining("\n")), next, reason);
        return margin == 0 && like == null && !back
                ? usual
                : Stream.concat(usual, Stream.of(margin, like == null ? "" : like.name, back));
    }
}
