package dev.counterfoil.ledger.state;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.Reading;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.StoredMessage;
import java.util.ArrayList;
import java.util.Collection;
import java.util.HashMap;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.LongSummaryStatistics;
import java.util.Map;
import java.util.NavigableSet;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeSet;
import java.util.function.Consumer;
import java.util.function.LongFunction;
import java.util.function.Predicate;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import java.util.stream.StreamSupport;

/** Finds entries of one counter, and works out how their numbers stand now. */
public record EntryLookup(Reading store, long counter) {
    private static final int NEAR = 100;

    private static final int KEYS_AT_ONCE = 500;

    public EntryLookup(Draft draft) {
        this(draft.store, draft.state.id);
    }

    public Optional<Entry> findEntry(long position) {
        return store.entries(counter, position, position).stream()
                .map(StoredEntry::entry)
                .findFirst();
    }

    /** Returns the entries at some positions. Those that lie near each other, as a week's payments do, come in one read. */
    public List<StoredEntry> at(Stream<Long> positions) {
        NavigableSet<Long> wanted = positions.collect(Collectors.toCollection(TreeSet::new));
        List<StoredEntry> found = new ArrayList<>();
        for (Long first = wanted.ceiling(0L); first != null; first = wanted.higher(first + NEAR)) {
            store.entries(counter, first, Objects.requireNonNull(wanted.floor(first + NEAR))).stream()
                    .filter(stored -> wanted.contains(stored.entry().position()))
                    .forEach(found::add);
        }
        return found;
    }

    /** Returns the entries of some kinds up to a position, in no order. They are read a window at a time. */
    public Stream<Entry> ofKinds(long head, EntryKind... kinds) {
        return ofKinds(new Page(1, head), kinds);
    }

    public Stream<Entry> ofKinds(Page within, EntryKind... kinds) {
        Filter filter = Filter.ALL.withKinds(Set.of(kinds));
        return StreamSupport.stream(Page.forward(within.from(), within.to()).spliterator(), false)
                .flatMap(page -> store.search(counter, filter, page.from(), page.to(), Page.WIDTH).stream())
                .map(StoredEntry::entry);
    }

    public Optional<StoredEntry> findHolder(String number) {
        return holders(List.of(number)).values().stream().findFirst();
    }

    /** Returns the entries that hold any of these numbers, by folded text. */
    public Map<String, StoredEntry> holders(List<String> numbers) {
        Map<String, StoredEntry> found = new LinkedHashMap<>();
        List<String> keys = numbers.stream()
                .map(Texts::fold)
                .filter(key -> key.length() <= 200 && key.chars().noneMatch(Character::isISOControl))
                .toList();
        for (int from = 0; from < keys.size(); from += KEYS_AT_ONCE) {
            for (StoredEntry holder :
                    store.holders(counter, keys.subList(from, Math.min(keys.size(), from + KEYS_AT_ONCE)))) {
                found.put(Texts.fold(Objects.toString(holder.entry().number(), "")), holder);
            }
        }
        return found;
    }

    public Map<String, Entry> keyed(List<String> keys) {
        Map<String, Entry> found = new HashMap<>();
        if (!keys.isEmpty()) {
            store.keyed(counter, keys)
                    .forEach(stored -> found.put(stored.entry().key(), stored.entry()));
        }
        return found;
    }

    /** Goes through a series' numbers that are not withdrawn, newest first, for as long as the visitor returns true. */
    public void visitNumbers(Series series, Predicate<StoredEntry> visitor) {
        for (Page page : Page.backward(series.since, series.lastEntry, 50, Page.WIDTH)) {
            List<StoredEntry> entries = page.read(store, counter);
            for (int i = entries.size() - 1; i >= 0; i--) {
                StoredEntry stored = entries.get(i);
                Entry entry = stored.entry();
                if (entry.takesNumber()
                        && stored.withdrawnBy() == 0
                        && series.period.equals(entry.period())
                        && entry.series() == series.index
                        && !visitor.test(stored)) {
                    return;
                }
            }
        }
    }

    /**
     * Returns the entries that hold these values of a series, by value. Most are found by their text; the rest, such as
     * those whose text shows another month or pattern, by going back through the series.
     */
    public Map<Long, StoredEntry> holdersOf(Series series, Set<Long> values, LongFunction<String> likelyText) {
        Map<Long, StoredEntry> found = new HashMap<>();
        Consumer<StoredEntry> keep = stored -> {
            Entry entry = stored.entry();
            if (values.contains(entry.value())
                    && series.period.equals(entry.period())
                    && entry.series() == series.index) {
                found.putIfAbsent(entry.value(), stored);
            }
        };
        holders(values.stream().map(likelyText::apply).toList()).values().forEach(keep);
        if (found.size() < values.size()) {
            visitNumbers(series, stored -> {
                keep.accept(stored);
                return found.size() < values.size();
            });
        }
        return found;
    }

    public Allocation standing(StoredEntry holder) {
        return requireNonNull(rows(List.of(holder)).get(0).allocation());
    }

    /** Pairs entries with how their numbers stand after every void, correction and withdrawal. */
    public List<HistoryRow> rows(List<StoredEntry> entries) {
        Map<Long, List<Entry>> amendments = amendments(entries);
        List<HistoryRow> rows = new ArrayList<>(entries.size());
        for (StoredEntry stored : entries) {
            Entry entry = stored.entry();
            rows.add(new HistoryRow(
                    entry,
                    entry.takesNumber()
                            ? standing(stored, amendments.getOrDefault(entry.position(), List.of()))
                            : null));
        }
        return rows;
    }

    /** Returns the entries about any of these, and perhaps about others between them, by the position they are about. */
    public Map<Long, List<Entry>> amendments(Collection<StoredEntry> entries) {
        LongSummaryStatistics positions = entries.stream()
                .map(StoredEntry::entry)
                .filter(entry -> entry.takesNumber() && entry.position() > 0)
                .mapToLong(Entry::position)
                .summaryStatistics();
        return positions.getCount() == 0
                ? Map.of()
                : store.amendments(counter, positions.getMin(), positions.getMax()).stream()
                        .collect(Collectors.groupingBy(Entry::about));
    }

    public List<Entry> amendmentsOf(StoredEntry holder) {
        return amendments(List.of(holder)).getOrDefault(holder.entry().position(), List.of());
    }

    /** Works out how a number stands from the entry that took it, and those about it in their order. */
    public static Allocation standing(StoredEntry holder, List<Entry> amendments) {
        Entry taken = holder.entry();
        Entry document = taken;
        Entry voiding = taken.kind() == EntryKind.VOID ? taken : null;
        Map<Integer, String> values = Column.valuesIn(taken);
        List<String> followedBy = List.of();
        for (Entry amendment : amendments) {
            switch (amendment.kind().effect()) {
                case VOIDS -> voiding = amendment;
                case REINSTATES -> voiding = null;
                case CORRECTS -> {
                    document = amendment;
                    values = Column.changed(values, Column.valuesIn(amendment));
                }
                case NOTES -> {
                    values = Column.changed(values, Column.valuesIn(amendment));
                    followedBy = Stream.concat(
                                    followedBy.stream(), Stream.ofNullable(Detail.FOLLOWED_BY.text(amendment)))
                            .toList();
                }
                case TAKES, NONE, ANY -> {}
            }
        }
        String number = Objects.toString(taken.number(), "");
        Allocation.Status status = holder.withdrawnBy() != 0
                ? Allocation.Status.WITHDRAWN
                : voiding != null ? Allocation.Status.VOID : Allocation.Status.ISSUED;
        return new Allocation(
                number,
                number,
                1,
                Objects.requireNonNullElse(taken.value(), 0L),
                Objects.toString(taken.period(), ""),
                taken.series(),
                document.date(),
                document.reference(),
                status,
                voiding == null ? null : StoredMessage.reason(voiding),
                taken.actor(),
                taken.login(),
                taken.position(),
                taken.at(),
                values,
                Detail.FOR.text(taken),
                followedBy,
                false,
                null,
                null);
    }

    /** Returns the number that an entry has just taken. */
    public static Allocation standing(Entry taken) {
        return standing(new StoredEntry(taken, 0, false), List.of());
    }
}
