package dev.counterfoil.model;

import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.HashMap;
import java.util.List;
import java.util.Map;

/**
 * The numbers that pass a query.
 *
 * @param settings the counter's settings when it was read
 * @param query what was asked
 * @param rows the first rows, in the query's order
 * @param totals what all rows that pass add up to, also those that were not kept
 * @param groups if the query groups them, what the standing numbers add up to under each name, in the order of those
 * @param today the day from which the query's spans were reckoned
 * @param entries how many entries the history had
 * @param hash the hash of the last of them
 */
public record NumberList(
        Settings settings,
        Filter query,
        List<Allocation> rows,
        Totals totals,
        List<Group> groups,
        LocalDate today,
        long entries,
        String hash) {
    /** The standing numbers with one reference, or of one month. The name is empty for those that have none. */
    public record Group(String name, Totals totals) {}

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

        /** Adds up some rows. */
        public static Totals of(Settings counter, List<Allocation> rows) {
            Adding adding = new Adding(counter);
            rows.forEach(adding::add);
            return adding.totals();
        }

        public BigDecimal sumOf(Column column) {
            return sums.getOrDefault(column.id(), new BigDecimal("0.00"));
        }
    }

    /** Adds up rows as they come. */
    public static final class Adding {
        private final List<Column> columns;
        private final Map<Integer, BigDecimal> sums = new HashMap<>();
        private long rows;
        private long numbers;
        private long voided;
        private long reserved;

        public Adding(Settings counter) {
            columns = counter.columns();
        }

        public void add(Allocation row) {
            rows++;
            if (row.status() == Allocation.Status.RESERVED) {
                reserved += row.count();
            } else if (row.status() == Allocation.Status.VOID) {
                numbers++;
                voided++;
            } else {
                numbers++;
                for (Column column : columns) {
                    if (column.type() == Column.Type.AMOUNT) {
                        Column.findAmount(row.valueOf(column))
                                .ifPresent(amount -> sums.merge(column.id(), amount, BigDecimal::add));
                    }
                }
            }
        }

        public Totals totals() {
            return new Totals(rows, numbers, voided, reserved, sums);
        }
    }

    public NumberList {
        rows = List.copyOf(rows);
    }

    /** Tells whether every row that passes was kept. */
    public boolean isWhole() {
        return rows.size() == totals.rows();
    }

    /** Tells whether it has every row that a query finds. */
    public boolean holds(Filter wanted) {
        Filter own = query.withOrder(wanted.order()).withGrouping(wanted.grouping());
        return isWhole()
                && (own.equals(wanted)
                        || own.equals(Filter.ALL.withOrder(own.order()).withGrouping(own.grouping())));
    }
}
