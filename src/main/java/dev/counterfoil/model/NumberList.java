package dev.counterfoil.model;

import java.math.BigDecimal;
import java.util.List;
import java.util.Map;

/**
 * The numbers that pass a query.
 *
 * @param settings the counter's settings when it was read
 * @param query what was asked
 * @param rows the first rows, in the query's order
 * @param totals what all rows that pass add up to, also those that were not kept
 * @param entries how many entries the history had
 * @param hash the hash of the last of them
 */
public record NumberList(
        Settings settings, Filter query, List<Allocation> rows, Totals totals, long entries, String hash) {
    /**
     * What rows add up to.
     *
     * @param rows how many rows; a reserved block is one
     * @param numbers how many numbers, void ones included
     * @param voided how many of them are void
     * @param reserved how many reserved numbers are still open
     * @param sums the sum of each amount column without the void numbers, by column id
     */
    public record Totals(long rows, long numbers, long voided, long reserved, Map<Integer, BigDecimal> sums) {
        public Totals {
            sums = Map.copyOf(sums);
        }

        public BigDecimal sumOf(Column column) {
            return sums.getOrDefault(column.id(), new BigDecimal("0.00"));
        }
    }

    public NumberList {
        rows = List.copyOf(rows);
    }

    /** Tells whether every row that passes was kept. */
    public boolean isWhole() {
        return rows.size() == totals.rows();
    }

    /** Returns a {@linkplain #isWhole whole} list in another order, without reading anything. */
    public NumberList sortedBy(NumberOrder order) {
        if (!isWhole()) {
            throw new IllegalStateException("Only a whole list can be sorted again.");
        }
        return new NumberList(settings, query.withOrder(order), order.sorted(rows), totals, entries, hash);
    }
}
