package dev.counterfoil.ledger.guard;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Doubt;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.values.NumberGivenTwice;
import java.util.List;
import java.util.Map;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a counter compares with all that this computer has seen of it.
 *
 * @param own its record at this location, or that of a vanished counter of its name
 * @param wasPutBack whether it is that record which the counter is behind, so that all the book here is an older copy
 * @param missing if the counter is behind what was seen or differs from it: the highest numbers seen, by period
 * @param twice the numbers that have gone out twice, and are not on the record as such
 * @param compared the fingerprints of the records of other locations
 */
record Evidence(
        @Nullable LastSeen own,
        boolean wasPutBack,
        Map<String, HighestNumber> missing,
        List<NumberGivenTwice> twice,
        @Nullable Doubt doubt,
        Set<String> compared) {
    static final Evidence NOTHING_SEEN = new Evidence(null, false, Map.of(), List.of(), null, Set.of());

    Stream<NumberGivenTwice> repeats() {
        return Stream.concat(twice.stream(), doubt == null ? Stream.empty() : doubt.twice().stream());
    }

    /** Returns the records of other locations that need not be compared again: all, unless a doubt is still open. */
    Set<String> settledIn(CounterState state) {
        return state.doubt == null ? compared : own == null ? Set.of() : own.settled();
    }
}
