package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Spellings;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.SortedMap;
import java.util.TreeMap;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** Takes rows in any order, totals those that pass a query, and keeps no more of them than it must. */
final class NumberSieve {
    /** The numbers of one group. Of its name's spellings, that of the latest is shown. */
    private static final class Group {
        final NumberList.Adding adding;
        Allocation latest;

        Group(Settings counter, Allocation first) {
            adding = new NumberList.Adding(counter);
            latest = first;
        }
    }

    private final CounterState state;
    private final Filter query;
    private final LocalDate today;
    private final int limit;
    private final @Nullable String period;
    private final Predicate<Allocation> passes;
    private final NumberList.Adding all;
    private final Map<String, Group> groups = new HashMap<>();
    private final Map<String, String> folded = new HashMap<>();
    private List<Allocation> kept = new ArrayList<>();

    NumberSieve(CounterState state, Filter query, LocalDate today, int limit) {
        this.state = state;
        this.query = query;
        this.today = today;
        this.limit = limit;
        this.period = query.period() == null
                ? null
                : state.settings().period(query.period()).label();
        this.passes = query.on(today)
                .and(query.search() == null ? row -> true : new TextSearch(state, query.search())::finds);
        this.all = new NumberList.Adding(state.settings());
    }

    boolean covers(String label) {
        return period == null || Period.covers(period, label);
    }

    void add(Allocation row) {
        if (!passes.test(row)) {
            return;
        }
        all.add(row);
        if (query.grouping() != null && row.status() == Allocation.Status.ISSUED) {
            Group group = groups.computeIfAbsent(
                    folded.computeIfAbsent(query.grouping().of(row), Texts::fold),
                    name -> new Group(state.settings(), row));
            group.adding.add(row);
            group.latest = row.entry() > group.latest.entry() ? row : group.latest;
        }
        kept.add(row);
        if (kept.size() > 2L * limit + Page.WIDTH) {
            kept = new ArrayList<>(first());
        }
    }

    private List<Allocation> first() {
        return query.order().sorted(kept).subList(0, Math.min(limit, kept.size()));
    }

    NumberList list() {
        return list(state.head, state.hash);
    }

    /** Takes the history's end at the time when the rows were read. */
    NumberList list(long entries, String hash) {
        SortedMap<String, NumberList.Group> named = new TreeMap<>();
        groups.forEach((name, group) -> named.put(
                Spellings.bare(name) + "\n" + name,
                new NumberList.Group(requireNonNull(query.grouping()).of(group.latest), group.adding.totals())));
        return new NumberList(
                state.settings(), query, first(), all.totals(), List.copyOf(named.values()), today, entries, hash);
    }
}
