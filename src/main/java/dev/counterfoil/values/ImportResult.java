package dev.counterfoil.values;

import dev.counterfoil.model.Message;
import java.util.List;

/**
 * What an import did, or would do.
 *
 * @param numbers new numbers, void ones included
 * @param voided numbers that become void
 * @param known numbers that the history already has
 * @param filled those of them that are given values
 * @param gaps the missing values between the register's lowest and highest, in each period
 * @param others numbers that fit no pattern
 * @param conflicts numbers that contradict the history, or each other
 * @param recorded numbers whose further use is put on the record, one for each use
 */
public record ImportResult(
        long numbers,
        long voided,
        long known,
        long filled,
        List<Range> gaps,
        List<String> others,
        List<Conflict> conflicts,
        List<Conflict> recorded) {

    /**
     * A number that cannot be imported.
     *
     * @param number its text, as in the register
     * @param description why not, naming the number
     */
    public record Conflict(String number, Message description) {}

    public ImportResult {
        gaps = List.copyOf(gaps);
        others = List.copyOf(others);
        conflicts = List.copyOf(conflicts);
        recorded = List.copyOf(recorded);
    }

    /** Returns how many values the gaps hold. */
    public long missing() {
        return gaps.stream().mapToLong(Range::count).sum();
    }
}
