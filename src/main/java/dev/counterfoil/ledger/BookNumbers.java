package dev.counterfoil.ledger;

import dev.counterfoil.ledger.commit.BookAccess;
import dev.counterfoil.ledger.commit.Caller;
import dev.counterfoil.ledger.commit.Committer;
import dev.counterfoil.ledger.rules.CorrectRule;
import dev.counterfoil.ledger.rules.FingerprintRule;
import dev.counterfoil.ledger.rules.NoteRule;
import dev.counterfoil.ledger.rules.Rebuild;
import dev.counterfoil.ledger.rules.UndoRule;
import dev.counterfoil.ledger.rules.VoidManyRule;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.Page;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberList;
import dev.counterfoil.model.NumberOrder;
import dev.counterfoil.model.Numbers;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.Fingerprint;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.Stretch;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Reads numbers as they stand now. They have no table of their own: the entries that took and amended them say it all. */
public record BookNumbers(BookAccess access, Committer committer, Caller caller) implements Numbers {

    @Override
    public List<Allocation> latest(String name, @Nullable String period, int limit) {
        requirePositive(limit);
        return access.inspect(name, draft -> {
            Rebuild.ifEdited(draft);
            String label =
                    period == null ? null : draft.settings().period(period).label();
            List<Series> all = draft.state.periods.all();
            List<Allocation> rows = new ArrayList<>();
            for (int i = all.size() - 1; i >= 0 && rows.size() < limit; i--) {
                if (label == null || Period.covers(label, all.get(i).period)) {
                    rows.addAll(NumberRows.highest(draft, all.get(i), limit - rows.size()));
                }
            }
            return NumberOrder.HIGHEST_FIRST.sorted(rows);
        });
    }

    /** The stretch of the history in which the wanted periods' numbers were taken. */
    private record Scan(long counter, long from, long to, NumberSieve sieve) {}

    @Override
    public NumberList list(String name, Filter query, int limit, Progress progress) {
        Scan scan = access.inspect(name, draft -> {
            NumberSieve sieve = withBlocks(draft, query, limit);
            List<Series> wanted = draft.state.periods.all().stream()
                    .filter(series -> sieve.covers(series.period))
                    .toList();
            return new Scan(
                    draft.state.id,
                    wanted.stream().mapToLong(series -> series.since).min().orElse(1),
                    wanted.stream().mapToLong(series -> series.lastEntry).max().orElse(0),
                    sieve);
        });
        for (Page page : Page.forward(scan.from, scan.to)) {
            access.read(store -> NumberRows.of(new EntryLookup(store, scan.counter), page.read(store, scan.counter)))
                    .forEach(scan.sieve::add);
            progress.at(page.to() - scan.from + 1, scan.to - scan.from + 1);
        }
        return scan.sieve.list();
    }

    /** Brings a list up to date, reading only what was written since where that is enough. */
    public NumberList update(NumberList list, int limit, Progress progress) {
        return findUpdate(list, limit).orElseGet(() -> list(list.settings().name(), list.query(), limit, progress));
    }

    /** Likewise, but finds nothing where the history would have to be read again. */
    public Optional<NumberList> findUpdate(NumberList list, int limit) {
        return access.inspect(list.settings().name(), draft -> catchUp(draft, list, limit));
    }

    /** Returns what a query finds among the rows of a list that {@linkplain NumberList#holds holds} them, without reading any. */
    public NumberList narrow(NumberList list, Filter query) {
        if (list.query().equals(query)) {
            return list;
        }
        NumberSieve sieve = access.inspect(list.settings().name(), draft -> {
            Rebuild.ifEdited(draft);
            return new NumberSieve(draft.state, query, list.today(), list.rows().size());
        });
        list.rows().forEach(sieve::add);
        return sieve.list(list.entries(), list.hash());
    }

    private static Optional<NumberList> catchUp(Draft draft, NumberList list, int limit) {
        if (!list.isWhole() || !list.today().equals(draft.today()) || draft.state.head - list.entries() >= Page.WIDTH) {
            return Optional.empty();
        }
        List<StoredEntry> since = draft.store.entries(draft.state.id, list.entries(), draft.state.head);
        if (since.isEmpty()
                || !since.get(0).entry().hash().equals(list.hash())
                || since.stream().skip(1).anyMatch(stored -> outdates(stored.entry(), list))) {
            return Optional.empty();
        }
        if (since.size() == 1) {
            return Optional.of(list);
        }
        List<Allocation> touched = touched(draft, since.subList(1, since.size()), list.entries() + 1);
        Set<Long> changed = touched.stream().map(Allocation::entry).collect(Collectors.toSet());
        NumberSieve sieve = withBlocks(draft, list.query(), limit);
        list.rows().stream()
                .filter(row -> row.status() != Allocation.Status.RESERVED && !changed.contains(row.entry()))
                .forEach(sieve::add);
        touched.forEach(sieve::add);
        return Optional.of(sieve.list());
    }

    /** Settings change no number, but can change what a filter finds. A reset changes those that it takes back. */
    private static boolean outdates(Entry entry, NumberList list) {
        boolean leavesNumbers = entry.kind() == EntryKind.CHANGE
                || (entry.kind() == EntryKind.RESET && !Detail.WITHDRAWN.isIn(entry) && !Detail.FOUND.isIn(entry));
        return entry.kind().effect() == EntryKind.Effect.ANY && !(leavesNumbers && list.holds(Filter.ALL));
    }

    /** Begins a list with what is open of the reserved blocks. */
    private static NumberSieve withBlocks(Draft draft, Filter query, int limit) {
        requirePositive(limit);
        Rebuild.ifEdited(draft);
        NumberSieve sieve = new NumberSieve(draft.state, query, draft.today(), limit);
        for (Series series : draft.state.periods.all()) {
            if (sieve.covers(series.period) && series.totals().reserved() > 0) {
                series.spans.within(series.begin, series.next).stream()
                        .filter(span -> span.kind() == Range.Kind.RESERVED)
                        .forEach(span -> sieve.add(NumberRows.ofBlock(draft, series, span)));
            }
        }
        return sieve;
    }

    @Override
    public Optional<Allocation> find(String name, String number) {
        return access.inspect(name, draft -> NumberRows.find(draft, number));
    }

    /** Returns the entry that took or reserved a row's number, and every later one about it. */
    public List<Entry> story(String name, Allocation row) {
        return access.inspect(
                name,
                draft -> Stream.concat(
                                new EntryLookup(draft).findEntry(row.entry()).stream(),
                                draft.store.amendments(draft.state.id, row.entry(), row.entry()).stream())
                        .toList());
    }

    @Override
    public Entry note(String name, String number, Map<String, String> values) {
        return note(name, List.of(number), values).get(0);
    }

    @Override
    public List<Entry> note(String name, List<String> numbers, Map<String, String> values) {
        return committer.write(name, new NoteRule(numbers, values), caller);
    }

    /** Corrects date, reference and values in one entry. Null leaves one of the first two as it is. */
    public Entry correct(
            String name,
            String number,
            @Nullable LocalDate date,
            @Nullable String reference,
            Map<String, String> values,
            String reason) {
        return committer.write(name, new CorrectRule(number, date, reference, values, Texts.reason(reason)), caller);
    }

    /** Records the files of some numbers, all or none. A reason says why they are other than those recorded before. */
    public List<Entry> fingerprint(String name, Map<String, List<Fingerprint>> byNumber, @Nullable String reason) {
        return committer.write(
                name, new FingerprintRule(byNumber, reason == null ? null : Texts.reason(reason)), caller);
    }

    /** Undoes the note or correction that began with the entry at a position, by further entries. */
    public List<Entry> undo(String name, long position) {
        return committer.write(name, new UndoRule(position), caller);
    }

    /** Returns a number as it stood at a time. */
    public Allocation asAt(String name, Allocation row, Instant time) {
        List<Entry> story = story(name, row);
        return EntryLookup.standing(
                new StoredEntry(story.get(0), 0, false),
                story.stream()
                        .skip(1)
                        .filter(entry -> !entry.at().isAfter(time))
                        .toList());
    }

    /** Returns the numbers that the entries between two positions have taken or changed, as they stand now. */
    public List<Allocation> touched(String name, long from, long to) {
        return access.inspect(name, draft -> touched(draft, draft.store.entries(draft.state.id, from, to), from));
    }

    private static List<Allocation> touched(Draft draft, List<StoredEntry> entries, long from) {
        List<StoredEntry> holders = new ArrayList<>(entries);
        holders.addAll(new EntryLookup(draft)
                .at(entries.stream().map(stored -> stored.entry().about()).filter(about -> about > 0 && about < from)));
        return NumberRows.of(new EntryLookup(draft), holders);
    }

    @Override
    public List<Entry> voidRange(String name, String first, String last, String reason) {
        return voidAll(name, List.of(new Stretch(first, last)), reason);
    }

    /** Voids the numbers of several stretches, all or none. */
    public List<Entry> voidAll(String name, List<Stretch> stretches, String reason) {
        return committer.write(name, new VoidManyRule(stretches, Texts.reason(reason)), caller);
    }

    private static void requirePositive(int limit) {
        if (limit < 1) {
            throw InvalidInputException.because("number.list-limit", limit);
        }
    }
}
