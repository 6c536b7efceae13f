package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Spellings;
import dev.counterfoil.model.Texts;
import java.util.Comparator;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Predicate;
import java.util.regex.MatchResult;
import java.util.regex.Matcher;
import java.util.regex.Pattern;
import org.jspecify.annotations.Nullable;

/** What a searched text finds, alike in the list of numbers and in the history. */
final class TextSearch {
    private static final Pattern AMOUNT = Pattern.compile("(-?\\d+(?:[.,'’\\h]\\d{2,3})*?)(?:[.,](\\d{0,2}))?");

    /** What has no other spelling. */
    private static final Pattern FIGURES = Pattern.compile("[-0-9./]+");

    private final CounterState state;
    private final String search;
    private final Predicate<String> finder;
    private final Optional<Predicate<String>> paid;
    private final List<Column> columns;
    private final @Nullable String amount;
    private final @Nullable NumberPlace place;
    private final long value;

    TextSearch(CounterState state, String search) {
        this.state = state;
        this.search = search;
        finder = Spellings.finder(search);
        paid = Optional.ofNullable(state.settings().paymentScheme())
                .flatMap(
                        scheme -> scheme.findNumberTest(search, state.settings().paymentPrefix()));
        columns = state.settings().shownColumns().stream()
                .filter(column -> column.type() != Column.Type.TICK)
                .toList();
        amount = findAmount(search).orElse(null);
        place = NumberPlace.find(state, search).orElse(null);
        value = place != null ? place.value() : search.matches("\\d{1,18}") ? Long.parseLong(search) : -1;
    }

    boolean finds(Allocation row) {
        return (row.status() == Allocation.Status.RESERVED
                        && isInBlock(row.period(), row.series(), row.value(), row.count()))
                || finds(
                        row.number(),
                        row.values(),
                        row.count() > 1 ? row.last() : null,
                        row.reference(),
                        row.reason(),
                        row.madeFor())
                || row.followedBy().stream().anyMatch(finder);
    }

    boolean finds(Entry entry) {
        boolean block = entry.kind() == EntryKind.RESERVE;
        return (block
                        && isInBlock(
                                entry.period(),
                                entry.series(),
                                requireNonNullElse(entry.value(), 0L),
                                Detail.COUNT.number(entry)))
                || finds(
                        entry.number(),
                        Column.valuesIn(entry),
                        block ? Detail.LAST.text(entry) : null,
                        entry.reference(),
                        entry.reason());
    }

    /** Returns a text that the number, reference or reason of each entry found must hold, by which a store can sift them. */
    Optional<String> findFragment() {
        boolean elsewhere = paid.isPresent()
                || !columns.isEmpty()
                || state.periods.all().stream()
                        .anyMatch(series -> series.totals().reserved() > 0);
        return FIGURES.matcher(Texts.fold(search))
                .results()
                .map(MatchResult::group)
                .filter(figures -> !elsewhere)
                .max(Comparator.comparingInt(String::length));
    }

    private boolean finds(@Nullable String number, Map<Integer, String> values, @Nullable String... texts) {
        if (number != null
                && (finder.test(number) || (paid.isPresent() && paid.get().test(number)))) {
            return true;
        }
        for (String text : texts) {
            if (text != null && finder.test(text)) {
                return true;
            }
        }
        for (Column column : columns) {
            String text = values.get(column.id());
            if (text != null && finder.test(text)) {
                return true;
            }
        }
        return amount != null && values.values().stream().anyMatch(stored -> stored.startsWith(amount));
    }

    private boolean isInBlock(@Nullable String period, int series, long first, long count) {
        return value >= first
                && (value - first) / state.settings().step() < count
                && (place == null || (place.period().equals(period) && place.series() == series));
    }

    /** Reads an amount as it is shown, like 1.190,50 or 1 190, into what its stored form begins with. */
    private static Optional<String> findAmount(String search) {
        Matcher amount = AMOUNT.matcher(search);
        return amount.matches() && !search.matches("-?\\d+")
                ? Optional.of(amount.group(1).replaceAll("[^-\\d]", "") + "." + Objects.toString(amount.group(2), ""))
                : Optional.empty();
    }
}
