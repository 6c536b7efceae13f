package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.store.PeriodRow;
import java.util.HexFormat;
import java.util.List;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * How a counter's row vouches for the rows of its periods. A counter without codes has few, and one digest of them all.
 * One with codes can have thousands, of which an issue reads one: so each row carries a seal, and the digest is a sum
 * that can be brought up to date without the others.
 */
public final class PeriodSeals {
    private static final String SEAL = "\nseal=";

    private PeriodSeals() {}

    /** The rows must be in order. */
    public static @Nullable String digest(List<PeriodRow> rows) {
        return rows.isEmpty()
                ? null
                : Chain.hashOf(rows.stream()
                                .flatMap(row ->
                                        Stream.<Object>of(row.period(), row.series(), row.nextValue(), row.state()))
                                .toArray())
                        .substring(0, 32);
    }

    public static PeriodRow sealed(PeriodRow row) {
        String seal = requireNonNull(digest(List.of(row))).substring(0, 16);
        return new PeriodRow(row.period(), row.series(), row.nextValue(), row.state() + SEAL + seal);
    }

    public static boolean isSealed(PeriodRow row) {
        int end = row.state().lastIndexOf(SEAL);
        return end >= 0
                && row.equals(sealed(new PeriodRow(
                        row.period(), row.series(), row.nextValue(), row.state().substring(0, end))));
    }

    /** Adds up the seals of sealed rows, in any order. */
    public static long sum(List<PeriodRow> rows) {
        return rows.stream()
                .mapToLong(row -> HexFormat.fromHexDigitsToLong(
                        row.state(), row.state().length() - 16, row.state().length()))
                .sum();
    }
}
