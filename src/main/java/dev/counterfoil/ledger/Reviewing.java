package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.rules.GoingOn;
import dev.counterfoil.ledger.rules.Rebuild;
import dev.counterfoil.ledger.state.CounterState;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.Inbox;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.ledger.state.Stop;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Settings;
import dev.counterfoil.store.CounterRow;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.Review;
import dev.counterfoil.values.StoredEntry;
import java.time.Duration;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.OptionalLong;
import java.util.Set;
import java.util.TreeMap;
import java.util.TreeSet;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Works out what an admin sees before going on. It writes nothing. */
record Reviewing(BookAccess access, Reading store) {
    private static final int MOST_BEGUN_SINCE = 12;
    private static final int MOST_LISTED_CODES = 20;
    private static final int LATEST_ENTRIES = 1_000;
    private static final Duration LATELY = Duration.ofDays(60);

    Review review() {
        PuttingBack plan = PuttingBack.plan(access, store, "-", false);
        List<CounterRow> rows = BookVerifier.sorted(store.counters());
        Map<Long, @Nullable CounterRow> counters = new LinkedHashMap<>();
        rows.forEach(row -> counters.put(row.id(), row));
        plan.rules().keySet().forEach(id -> counters.putIfAbsent(id, null));
        List<Review.Standing> standings = new ArrayList<>();
        List<HandedIn> handedIn = new ArrayList<>();
        counters.forEach((id, row) -> {
            Map.Entry<Draft, Optional<HandedIn>> after = plan.preview(access, store, id, row);
            after.getValue().ifPresent(handedIn::add);
            Rebuild.ifEdited(after.getKey());
            CounterState before =
                    row == null ? new CounterState(id, after.getKey().state.history) : CounterState.read(row, store);
            standings.addAll(standings(before.isIntact() ? before : after.getKey().state, after.getKey()));
        });
        return new Review(
                plan.seen(),
                rows.stream().collect(Collectors.toMap(CounterRow::id, CounterOverview::nameOf)),
                standings,
                handedIn,
                unheard(rows, plan));
    }

    /**
     * Returns a counter's three latest periods, and any other in which it is behind. One that is held also has today's, and up to twelve
     * that have begun since its latest; or today's for each recent code and the first twenty listed ones. A counter has at least one.
     */
    private static List<Review.Standing> standings(CounterState before, Draft draft) {
        CounterState state = draft.state;
        Map<String, HighestNumber> seen = new TreeMap<>(GoingOn.seen(draft, state));
        seen.entrySet().removeIf(mark -> mark.getValue().value() < state.nextIn(mark.getKey()));
        for (Series series : state.periods.all()) {
            if (!series.isOfEveryCode()
                    && series.index == state.seriesIn(series.period)
                    && series.highest >= 0
                    && before.periods
                            .find(series.period, series.index)
                            .filter(had -> had.highest >= series.highest)
                            .isEmpty()) {
                seen.putIfAbsent(
                        series.period,
                        new HighestNumber(
                                series.highest,
                                series.lastNumber != null
                                                && series.findKind(series.highest)
                                                        .filter(Range.Kind.LOST::equals)
                                                        .isEmpty()
                                        ? series.lastNumber
                                        : SeriesTexts.text(draft, series, series.highest, state.head)));
            }
        }
        boolean held = state.waits();
        Set<String> periods = new TreeSet<>(state.recentPeriods());
        periods.addAll(seen.keySet());
        if (held) {
            periods.addAll(begunSince(draft, List.copyOf(periods)));
        }
        if (periods.isEmpty()) {
            periods.add(draft.settings().periodOf(draft.today()).label());
        }
        return periods.stream()
                .map(period -> new Review.Standing(
                        state.id,
                        state.name(),
                        period,
                        before.findLastIssued(period).orElse(null),
                        Optional.ofNullable(seen.get(period))
                                .map(HighestNumber::number)
                                .or(() -> state.findLastIssued(period))
                                .orElse(null),
                        seen.containsKey(period),
                        held))
                .toList();
    }

    /** An older copy knows nothing of the periods that have begun since, in which numbers may have gone out too. */
    private static List<String> begunSince(Draft draft, List<String> known) {
        Settings settings = draft.settings();
        CodeList codes = settings.codes();
        if (codes != null) {
            // A listed code may have had its first number since.
            return Stream.concat(
                            known.stream().flatMap(label -> Stream.ofNullable(Period.codeOf(label))),
                            codes.listed().stream().limit(MOST_LISTED_CODES))
                    .map(code -> settings.forCode(code).periodOf(draft.today()).label())
                    .toList();
        }
        LocalDate knownUntil = known.stream()
                .map(label -> settings.period(label).last())
                .max(Comparator.naturalOrder())
                .orElse(draft.today());
        Period current = settings.periodOf(draft.today());
        return Stream.iterate(
                        current,
                        period -> period.equals(current) || period.first().isAfter(knownUntil),
                        period -> settings.periodOf(period.first().minusDays(1)))
                .limit(Period.isEndless(current.label()) ? 1 : MOST_BEGUN_SINCE)
                .map(Period::label)
                .toList();
    }

    /** On a server a person is known by their login, under which a program writes for many. */
    private List<String> unheard(List<CounterRow> rows, PuttingBack plan) {
        OptionalLong since = rows.stream()
                .flatMap(row -> Stream.ofNullable(Stop.of(row, store)))
                .mapToLong(Stop::since)
                .min();
        if (since.isEmpty()) {
            return List.of();
        }
        List<Entry> heard = Inbox.read(store).since(store, since.getAsLong()).stream()
                .map(Inbox.Parcel::label)
                .filter(label -> label.reference() == null)
                .toList();
        List<Entry> written = Stream.concat(
                        rows.stream()
                                .flatMap(row ->
                                        store
                                                .entries(row.id(), Math.max(1, row.head() - LATEST_ENTRIES), row.head())
                                                .stream()),
                        plan.rules().values().stream()
                                .flatMap(rule -> rule.lots().stream())
                                .flatMap(lot -> lot.entries().stream()))
                .map(StoredEntry::entry)
                .toList();
        Instant lately = written.stream()
                .map(Entry::at)
                .max(Comparator.naturalOrder())
                .orElse(Instant.EPOCH)
                .minus(LATELY);
        return written.stream()
                .filter(entry -> entry.at().isAfter(lately)
                        && heard.stream()
                                .noneMatch(label -> (entry.login() != null && label.login() != null)
                                        ? entry.login().equals(label.login())
                                        : entry.actor().equals(label.actor())))
                .map(Entry::person)
                .distinct()
                .sorted()
                .toList();
    }
}
