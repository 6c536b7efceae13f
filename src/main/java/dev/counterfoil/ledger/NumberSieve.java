package dev.counterfoil.ledger;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.Period;
import java.math.BigDecimal;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes rows in any order, totals those that pass a query, and keeps no more of them than it must. */
final class NumberSieve {

    private final CounterState state;
    private final Filter query;
    private final int limit;
    private final @Nullable String period;
    private final Predicate<Allocation> searched;
    private final List<Column> amounts;
    private final Map<Integer, BigDecimal> sums = new HashMap<>();
    private List<Allocation> kept = new ArrayList<>();
    private long rows;
    private long numbers;
    private long voided;
    private long reserved;

    NumberSieve(CounterState state, Filter query, int limit) {
        this.state = state;
        this.query = query;
        this.limit = limit;
        this.period = query.period() == null
                ? null
                : state.settings().period(query.period()).label();
        this.searched = query.search() == null ? row -> true : new TextSearch(state, query.search())::finds;
        this.amounts = state.settings().columns().stream()
                .filter(column -> column.type() == Column.Type.AMOUNT)
                .toList();
    }

    boolean covers(String label) {
        return period == null || Period.covers(period, label);
    }

    void add(Allocation row) {
        if (!passes(row)) {
            return;
        }
        rows++;
        if (row.status() == Allocation.Status.RESERVED) {
            reserved += row.count();
        } else if (row.status() == Allocation.Status.VOID) {
            numbers++;
            voided++;
        } else {
            numbers++;
            amounts.forEach(column -> Column.findAmount(row.valueOf(column))
                    .ifPresent(amount -> sums.merge(column.id(), amount, BigDecimal::add)));
        }
        kept.add(row);
        if (kept.size() > 2L * limit + Page.WIDTH) {
            kept = new ArrayList<>(first());
        }
    }

    private boolean passes(Allocation row) {
        Allocation.Status status =
                query.status() == null && query.empty() != null ? Allocation.Status.ISSUED : query.status();
        return query.passes(row.period(), row.date(), row.actor(), row.login())
                && (status == null || status == row.status())
                && (query.empty() == null || row.valueOf(query.empty()) == null)
                && searched.test(row);
    }

    private List<Allocation> first() {
        return query.order().sorted(kept).subList(0, Math.min(limit, kept.size()));
    }

    NumberList list() {
        return new NumberList(
                state.settings(),
                query,
                first(),
                new NumberList.Totals(rows, numbers, voided, reserved, sums),
                state.head,
                state.hash);
    }
}
