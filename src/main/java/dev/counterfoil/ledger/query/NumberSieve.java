package dev.counterfoil.ledger.query;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.numbers.NumberList;
import dev.counterfoil.model.numbers.NumberQuery;
import dev.counterfoil.model.numbers.NumberRow;
import dev.counterfoil.model.numbers.Spellings;
import java.math.BigDecimal;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Takes rows in any order, totals those that pass a query, and keeps no more of them than it must. */
final class NumberSieve {
    private static final Pattern AMOUNT = Pattern.compile("(-?\\d+(?:[.,'’\\h]\\d{2,3})*?)(?:[.,](\\d{0,2}))?");

    private final CounterState state;
    private final NumberQuery query;
    private final int limit;
    private final @Nullable String period;
    private final Predicate<NumberRow> searched;
    private final List<Column> amounts;
    private final Map<Integer, BigDecimal> sums = new HashMap<>();
    private List<NumberRow> kept = new ArrayList<>();
    private long rows;
    private long numbers;
    private long voided;
    private long reserved;

    NumberSieve(CounterState state, NumberQuery query, int limit) {
        this.state = state;
        this.query = query;
        this.limit = limit;
        this.period = query.period() == null
                ? null
                : state.settings().period(query.period()).label();
        this.searched = query.search() == null ? row -> true : searching(state, query.search());
        this.amounts = state.settings().columns().stream()
                .filter(column -> column.type() == Column.Type.AMOUNT)
                .toList();
    }

    private static Predicate<NumberRow> searching(CounterState state, String search) {
        Predicate<String> finder = Spellings.finder(search);
        List<Column> columns = state.settings().shownColumns().stream()
                .filter(column -> column.type() != Column.Type.TICK)
                .toList();
        String amount = findAmount(search).orElse(null);
        NumberPlace place = NumberPlace.find(state, search).orElse(null);
        long value = place != null ? place.value() : search.matches("\\d{1,18}") ? Long.parseLong(search) : -1;
        long step = state.settings().step();
        Predicate<String> paid = Optional.ofNullable(state.settings().paymentScheme())
                .flatMap(scheme -> scheme.findNumberTest(search))
                .orElse(number -> false);
        return row -> {
            boolean inBlock = row.status() == NumberRow.Status.RESERVED
                    && value >= row.value()
                    && (value - row.value()) / step < row.count()
                    && (place == null || (place.period().equals(row.period()) && place.series() == row.series()));
            return inBlock
                    || paid.test(row.number())
                    || (amount != null && row.values().values().stream().anyMatch(stored -> stored.startsWith(amount)))
                    || Stream.concat(
                                    Stream.of(
                                            row.number(),
                                            row.count() > 1 ? row.last() : null,
                                            row.reference(),
                                            row.reason()),
                                    columns.stream().map(row::valueOf))
                            .anyMatch(text -> text != null && finder.test(text));
        };
    }

    /** Reads an amount as it is shown, like 1.190,50 or 1 190, into what its stored form begins with. */
    private static Optional<String> findAmount(String search) {
        Matcher amount = AMOUNT.matcher(search);
        return amount.matches() && !search.matches("-?\\d+")
                ? Optional.of(amount.group(1).replaceAll("[^-\\d]", "") + "." + Objects.toString(amount.group(2), ""))
                : Optional.empty();
    }

    boolean covers(String label) {
        return period == null || Period.covers(period, label);
    }

    void add(NumberRow row) {
        if (!passes(row)) {
            return;
        }
        rows++;
        if (row.status() == NumberRow.Status.RESERVED) {
            reserved += row.count();
        } else if (row.status() == NumberRow.Status.VOID) {
            numbers++;
            voided++;
        } else {
            numbers++;
            amounts.forEach(column -> Column.findAmount(row.valueOf(column))
                    .ifPresent(amount -> sums.merge(column.id(), amount, BigDecimal::add)));
        }
        kept.add(row);
        if (kept.size() > 2L * limit + EntryLookup.WINDOW) {
            kept = new ArrayList<>(first());
        }
    }

    private boolean passes(NumberRow row) {
        LocalDate date = row.date();
        NumberRow.Status status =
                query.status() == null && query.empty() != null ? NumberRow.Status.ISSUED : query.status();
        return covers(row.period())
                && (status == null || status == row.status())
                && (query.from() == null || (date != null && !date.isBefore(query.from())))
                && (query.to() == null || (date != null && !date.isAfter(query.to())))
                && (query.person() == null
                        || query.person().equalsIgnoreCase(row.actor())
                        || query.person().equalsIgnoreCase(row.login()))
                && (query.empty() == null || row.valueOf(query.empty()) == null)
                && searched.test(row);
    }

    private List<NumberRow> first() {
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
