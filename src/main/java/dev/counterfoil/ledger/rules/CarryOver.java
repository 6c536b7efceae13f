package dev.counterfoil.ledger.rules;

import static java.util.Objects.requireNonNull;
import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.state.Answers;
import dev.counterfoil.ledger.state.Draft;
import dev.counterfoil.ledger.state.EntryLookup;
import dev.counterfoil.ledger.state.HighestNumber;
import dev.counterfoil.ledger.state.NewEntry;
import dev.counterfoil.ledger.state.NumberPlace;
import dev.counterfoil.ledger.state.Posting;
import dev.counterfoil.ledger.state.Series;
import dev.counterfoil.ledger.state.SeriesTexts;
import dev.counterfoil.ledger.state.SettingsHistory;
import dev.counterfoil.ledger.state.ValueLimits;
import dev.counterfoil.ledger.state.Withdrawals;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.ColumnRule;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Texts;
import dev.counterfoil.store.EntryColumns;
import dev.counterfoil.values.HandedIn;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.Range;
import dev.counterfoil.values.StoredEntry;
import dev.counterfoil.values.ValueChange;
import java.util.ArrayList;
import java.util.HashMap;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.TreeMap;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/**
 * Writes new entries for those from another branch, or from after a hole. Numbers, voids, corrections and values are carried over
 * where the book has nothing else in their place. Whatever is not gets an entry that names it, so none vanishes.
 */
final class CarryOver {
    final List<NumberGivenTwice> twice = new ArrayList<>();
    final List<Message> left = new ArrayList<>();

    private final Draft draft;
    private final String reason;
    private final List<StoredEntry> putBack;

    /** What this transaction has written cannot be read back in it, so it is noted here beside what the book has. */
    private final Map<String, StoredEntry> holders = new HashMap<>();

    private final Map<Long, List<Entry>> amendments = new HashMap<>();
    private final Map<Long, Entry> blocks = new HashMap<>();
    private final Set<String> keys = new HashSet<>();
    private final Set<String> givenTwice = new HashSet<>();

    /** The columns of the branch that the entries come from. */
    private List<Column> columns = List.of();

    CarryOver(Draft draft, String reason, List<StoredEntry> putBack) {
        this.draft = draft;
        this.reason = reason;
        this.putBack = putBack;
    }

    void carry(List<StoredEntry> strays, boolean belong, List<Column> theirColumns) {
        if (strays.isEmpty()) {
            return;
        }
        lookUp(strays.stream().map(StoredEntry::entry).toList());
        columns = theirColumns;
        for (StoredEntry stored :
                strays.stream().map(Withdrawals.in(strays)::mark).toList()) {
            Entry entry = stored.entry();
            if (entry.kind() == EntryKind.CREATE || entry.kind() == EntryKind.CHANGE) {
                columns = SettingsHistory.parse(Objects.toString(entry.detail(), ""))
                        .settings()
                        .columns();
            }
            boolean done = belong
                    && (entry.number() != null || !entry.takesNumber())
                    && switch (entry.kind()) {
                        case ISSUE, IMPORT, RECORD -> stored.withdrawnBy() != 0 || take(entry, origin(entry));
                        case VOID, REINSTATE, CORRECT, NOTE -> entry.number() != null && amend(entry);
                        case RESERVE -> entry.number() != null && reserve(entry);
                        // The change that names a template is listed for it.
                        case RESTORE, RETIRE, ACTIVATE, TEMPLATE -> true;
                        case REGISTER -> entry.number() == null;
                        case HOLD, ACKNOWLEDGE ->
                            !Detail.CARRIED.isIn(entry)
                                    && !Detail.BEHIND.isIn(entry)
                                    && nextValues(entry).isEmpty();
                        case CREATE, CHANGE, RESET, EXPLAIN, CLOSE, REOPEN, ELSEWHERE, RESEED, UNREADABLE -> false;
                    };
            if (!done) {
                leave(entry, belong);
            }
        }
    }

    private void lookUp(List<Entry> strays) {
        EntryLookup lookup = new EntryLookup(draft);
        Withdrawals withdrawals = Withdrawals.in(putBack);
        Map<String, StoredEntry> stored = lookup.holders(strays.stream()
                .flatMap(entry -> Stream.ofNullable(entry.number()))
                .toList());
        stored.values().removeIf(holder -> withdrawals.mark(holder).withdrawnBy() != 0);
        stored.forEach(holders::putIfAbsent);
        lookup.amendments(stored.values())
                .forEach((about, entries) -> amendments.putIfAbsent(about, new ArrayList<>(entries)));
        strays.stream()
                .flatMap(entry -> Stream.ofNullable(entry.key()))
                .forEach(key -> keys.addAll(lookup.keyed(List.of(key)).keySet()));
        givenTwice.addAll(
                Answers.read(draft.store, draft.findRow().stream().toList()).twice());
        putBack.forEach(this::note);
    }

    private void note(StoredEntry stored) {
        Entry entry = stored.entry();
        Optional.ofNullable(entry.key()).ifPresent(keys::add);
        Optional.ofNullable(EntryColumns.numberKey(stored)).ifPresent(number -> holders.put(number, stored));
        NumberGivenTwice.in(entry).forEach(number -> givenTwice.add(Texts.fold(number.number())));
        if (entry.kind() == EntryKind.RESERVE) {
            blocks.put(entry.position(), entry);
        } else if (entry.about() > 0) {
            amendments
                    .computeIfAbsent(entry.about(), about -> new ArrayList<>())
                    .add(entry);
        }
    }

    /** Records the number that an entry took, or shows to have been taken. */
    private boolean take(Entry entry, String origin) {
        StoredEntry holder = holders.get(numberKey(entry));
        if (holder != null) {
            if (isEnteredByHand(holder.entry(), entry)) {
                // What the admin did not enter with it is named instead.
                return Column.valuesIn(entry).isEmpty()
                        && (entry.reference() == null || holder.entry().reference() != null);
            }
            return isSame(holder.entry(), entry) || giveTwice(entry, requireNonNull(entry.number()), holder.entry());
        }
        NumberPlace place = findPlace(entry)
                .filter(found -> found.findKind(draft.state)
                        .filter(Posting.TAKEN::contains)
                        .isEmpty())
                .orElse(null);
        if (place == null) {
            return false;
        }
        if (entry.kind() == EntryKind.ISSUE) {
            findBlock(place, place.value()).ifPresent(block -> giveTwice(entry, place.number(), block));
        }
        Map<Integer, String> given = entry.takesNumber() ? Column.valuesIn(entry) : Map.of();
        Map<Integer, String> values = inOwnColumns(given);
        NewEntry record = place.entry(EntryKind.RECORD)
                .document(entry.date(), entry.reference())
                .withValues(Detail.VALUE, values)
                .with(Detail.FOR, Detail.FOR.text(entry))
                .withEach(Detail.CELL, Detail.CELL.each(entry));
        if (entry.takesNumber()
                && entry.kind() != EntryKind.VOID
                && entry.key() != null
                && !keys.contains(entry.key())) {
            // Its sender gets the same number again, and no second one.
            record.keyed(entry.key()).with(Detail.COUNT, Detail.COUNT.text(entry));
        }
        append(record.with(Detail.CARRIED, origin), entry);
        return values.size() == given.size();
    }

    /** A number that an admin has entered by hand since is the one that was lost, unless it names another document. */
    private static boolean isEnteredByHand(Entry holder, Entry stray) {
        return holder.kind() != EntryKind.ISSUE
                && !Detail.CARRIED.isIn(holder)
                && (holder.reference() == null
                        || stray.reference() == null
                        || Texts.fold(holder.reference()).equals(Texts.fold(stray.reference())));
    }

    private static boolean isSame(Entry holder, Entry stray) {
        return origin(holder).equals(origin(stray))
                || standsFor(holder, stray.position(), stray)
                || (holder.key() != null && holder.key().equals(stray.key()));
    }

    /** Tells whether a number was recorded from an amendment of the entry at a position. Another branch has that position too. */
    private static boolean standsFor(Entry holder, long position, Entry stray) {
        return origin(holder).equals("at-" + position) && Objects.equals(holder.reference(), stray.reference());
    }

    private boolean amend(Entry entry) {
        if (!holders.containsKey(numberKey(entry))) {
            take(entry, "at-" + entry.about());
        }
        StoredEntry holder = holders.get(numberKey(entry));
        if (holder == null || givenTwice.contains(numberKey(entry))) {
            return false;
        }
        Allocation now = EntryLookup.standing(
                holder, amendments.getOrDefault(holder.entry().position(), List.of()));
        String reference = entry.kind() == EntryKind.CORRECT ? Detail.REFERENCE_BEFORE.text(entry) : entry.reference();
        boolean isVoid = now.status() == Allocation.Status.VOID;
        // The book may have given the number anew, to another document.
        boolean sameDocument = standsFor(holder.entry(), entry.about(), entry)
                || (Stream.of(holder.entry().reference(), now.reference())
                                .anyMatch(its -> Objects.equals(its, reference))
                        && (reference != null
                                || holder.entry().position() == entry.about()
                                || holder.entry().kind() != EntryKind.ISSUE));
        if (!sameDocument
                || Amendments.findDisagreement(draft, now, isVoid ? Range.Kind.VOID : Range.Kind.ISSUED)
                        .isPresent()) {
            return false;
        }
        if (entry.kind() == EntryKind.NOTE) {
            return setValues(entry, now);
        }
        NewEntry amendment = NewEntry.about(entry.kind(), now).reason(Objects.toString(entry.reason(), reason));
        if (entry.kind() == EntryKind.CORRECT) {
            if (isVoid
                    || !Objects.equals(now.reference(), reference)
                    || !Objects.equals(Objects.toString(now.date(), null), Detail.DATE_BEFORE.text(entry))) {
                return Column.valuesIn(entry).isEmpty()
                        && Objects.equals(now.reference(), entry.reference())
                        && Objects.equals(now.date(), entry.date());
            }
            amendment
                    .document(entry.date(), entry.reference())
                    .with(Detail.DATE_BEFORE, now.date())
                    .with(Detail.REFERENCE_BEFORE, now.reference());
            Map<Integer, String> values = unchangedHere(entry, now);
            append(
                    amendment
                            .changing(now.values(), Column.changed(now.values(), values))
                            .with(Detail.CARRIED, origin(entry)),
                    entry);
            return values.size() == Column.valuesIn(entry).size();
        } else if (isVoid == (entry.kind() == EntryKind.VOID)) {
            return true;
        }
        append(amendment.with(Detail.CARRIED, origin(entry)), entry);
        return true;
    }

    private boolean setValues(Entry note, Allocation now) {
        Map<Integer, String> wanted = unchangedHere(note, now);
        NoteRule.findNote(now, wanted)
                .or(() -> Optional.ofNullable(Detail.FOLLOWED_BY.text(note))
                        .filter(follower -> !now.followedBy().contains(follower))
                        .map(follower -> NewEntry.about(EntryKind.NOTE, now).with(Detail.FOLLOWED_BY, follower)))
                .or(() -> Optional.of(NewEntry.about(EntryKind.NOTE, now))
                        .filter(entry -> !Detail.FILE.each(note).isEmpty()
                                || !Detail.CELL.each(note).isEmpty()))
                .ifPresent(entry -> append(
                        entry.withEach(Detail.FILE, Detail.FILE.each(note))
                                .withEach(Detail.CELL, Detail.CELL.each(note))
                                .with(Detail.CARRIED, origin(note)),
                        note));
        return wanted.size() == Column.valuesIn(note).size();
    }

    /** Returns the values that an entry sets. One that the book has changed meanwhile stays. */
    private Map<Integer, String> unchangedHere(Entry note, Allocation now) {
        Map<Integer, String> wanted = new TreeMap<>();
        for (ValueChange change : ValueChange.in(note, columns)) {
            inOwnColumns(Map.of(change.column().id(), change.after())).forEach((id, value) -> {
                if (List.of("", change.before(), value).contains(now.values().getOrDefault(id, ""))) {
                    wanted.put(id, value);
                }
            });
        }
        if (wanted.size() < Column.valuesIn(note).size()) {
            // Half of a sum's change would make the sum wrong.
            for (Column column : draft.settings().columns()) {
                if (column.rule() instanceof ColumnRule.Sum sum && !wanted.containsKey(column.id())) {
                    sum.inputs().forEach(wanted::remove);
                }
            }
        }
        return wanted;
    }

    /** Columns go by their titles, and one that the book has lost is added. */
    private Map<Integer, String> inOwnColumns(Map<Integer, String> values) {
        Map<Integer, String> own = new TreeMap<>();
        for (Column column : columns) {
            String value = values.get(column.id());
            if (value != null
                    && draft.settings().findColumn(column.title()).isEmpty()
                    && draft.settings().columns().size() < Column.MOST) {
                ChangeRule.append(
                        draft,
                        draft.settings().toBuilder()
                                .addColumn(column.title(), column.type())
                                .build(),
                        Message.plain(reason));
            }
            draft.settings()
                    .findColumn(column.title())
                    .filter(found -> value != null && found.type() == column.type())
                    .ifPresent(found -> own.put(found.id(), value));
        }
        return own;
    }

    /** A block is carried over whole or not at all. Of one that meets used values, the first of those is named. */
    private boolean reserve(Entry block) {
        NumberPlace first = findPlace(block).orElse(null);
        long count = Detail.COUNT.number(block);
        if (first == null || count < 1 || count > Request.MAX_COUNT) {
            return false;
        }
        Series series = first.findSeries(draft.state).orElse(null);
        for (long i = 0; series != null && i < count; i++) {
            long value = first.value() + i * series.step;
            Optional<Entry> other = findBlock(first, value);
            if (other.filter(its -> origin(its).equals(origin(block))).isPresent()) {
                return true;
            }
            if (other.isPresent()
                    || series.findKind(value).filter(Posting.TAKEN::contains).isPresent()) {
                String number = i == 0 ? first.number() : SeriesTexts.text(draft, series, value, draft.state.head);
                other.or(() -> Optional.ofNullable(holders.get(Texts.fold(number)))
                                .or(() -> new EntryLookup(draft).findHolder(number))
                                .map(StoredEntry::entry))
                        .filter(its -> its.kind() != EntryKind.RECORD)
                        .ifPresent(its -> giveTwice(block, number, its));
                return false;
            }
        }
        append(
                first.entry(EntryKind.RESERVE)
                        .document(block.date(), block.reference())
                        .range(count, Objects.toString(Detail.LAST.text(block), first.number()))
                        .with(Detail.CARRIED, origin(block)),
                block);
        return true;
    }

    private Optional<Entry> findBlock(NumberPlace place, long value) {
        return place.findSeries(draft.state)
                .flatMap(series -> series.spans.findAt(value))
                .filter(span -> span.kind() == Range.Kind.RESERVED)
                .flatMap(span -> Optional.ofNullable(blocks.get(span.entry()))
                        .or(() -> new EntryLookup(draft).findEntry(span.entry())));
    }

    /** A number goes where the book would write its text, or else, if its pattern is lost, to its value. */
    private Optional<NumberPlace> findPlace(Entry entry) {
        String number = requireNonNull(entry.number());
        return findExactly(number)
                .or(() -> Optional.ofNullable(entry.period())
                        .filter(period -> goesOnIn(period, entry.series()))
                        .map(period -> new NumberPlace(
                                number, requireNonNullElse(entry.value(), -1L), period, entry.series())))
                .filter(place -> isValue(place.value()) && ValueLimits.isOnStep(draft.settings(), place.value()));
    }

    private Optional<NumberPlace> findExactly(String number) {
        return NumberPlace.find(draft.state, number)
                .filter(place -> Texts.fold(place.number()).equals(Texts.fold(number)));
    }

    private boolean giveTwice(Entry stray, String number, Entry here) {
        NumberGivenTwice found = new NumberGivenTwice(number, here.position(), stray.reference(), here.reference());
        twice.add(found);
        append(
                new NewEntry(EntryKind.ACKNOWLEDGE)
                        .reason(reason)
                        .withEach(Detail.TWICE, found.line())
                        .with(Detail.CARRIED, origin(stray)),
                null);
        return true;
    }

    /** Names an entry on the record, and moves the counter past any value that it shows to be used. */
    private void leave(Entry entry, boolean belongs) {
        Message what = Message.of("hold.left", HandedIn.describe(entry, columns));
        left.add(what);
        NewEntry naming =
                new NewEntry(EntryKind.ACKNOWLEDGE).reason(reason).found(what).with(Detail.CARRIED, origin(entry));
        if (belongs
                && entry.value() != null
                && entry.kind() != EntryKind.RESET
                && !holders.containsKey(numberKey(entry))) {
            naming.number(entry.value(), entry.number()).with(Detail.LAST, Detail.LAST.text(entry));
        }
        append(naming.withEach(Detail.NEXT, belongs ? nextValues(entry) : Map.of()), null);
    }

    /** Returns where an entry leaves its periods, by period and series, if that is further than the book has come. */
    private Map<String, Long> nextValues(Entry entry) {
        Map<String, Long> next = new TreeMap<>();
        Detail.NEXT.each(entry).forEach((series, value) -> next.put(series, Long.valueOf(value)));
        HighestNumber.parse(Detail.SEEN.each(entry))
                .forEach((period, mark) -> next.put(period + "/" + draft.state.seriesIn(period), mark.value() + 1));
        // By its text where that is possible, since it may come from a counter with other periods.
        NumberPlace last = OtherCounters.numbersNamed(entry)
                .filter(number -> entry.kind() != EntryKind.CREATE && entry.kind() != EntryKind.RESET)
                .reduce((first, later) -> later)
                .flatMap(this::findExactly)
                .orElse(null);
        if (last != null) {
            next.put(
                    last.period() + "/" + last.series(),
                    last.value() + draft.settings().step());
        } else if (entry.period() != null && entry.value() != null) {
            long count = switch (entry.kind()) {
                case CREATE, RESET -> 0;
                case RESERVE, ELSEWHERE, EXPLAIN -> Math.max(1, Detail.COUNT.number(entry));
                default -> 1;
            };
            next.put(
                    entry.period() + "/" + entry.series(),
                    entry.value() + count * draft.settings().step());
        }
        next.replaceAll((series, value) -> ValueLimits.onStepAbove(draft.settings(), value - 1));
        next.entrySet().removeIf(each -> {
            String[] place = each.getKey().split("/", 2);
            return !goesOnIn(place[0], Integer.parseInt(place[1]))
                    || each.getValue() <= draft.state.nextIn(place[0])
                    || !isValue(each.getValue());
        });
        return next;
    }

    private boolean goesOnIn(String period, int series) {
        return Rebuild.isPeriod(draft.settings(), period)
                && (Period.codeOf(period) == null) == (draft.settings().codes() == null)
                && series == draft.state.seriesIn(period);
    }

    private boolean isValue(long value) {
        return value >= 0 && value <= ValueLimits.ceiling(draft.settings());
    }

    /** One that carries another over keeps its author. */
    private void append(NewEntry entry, @Nullable Entry stray) {
        note(new StoredEntry(draft.append(entry.by(stray == null ? null : stray.actor())), 0, true));
    }

    private static String numberKey(Entry entry) {
        return Texts.fold(Objects.toString(entry.number(), ""));
    }

    /** What is carried over a second time is still known by where it first stood. */
    private static String origin(Entry entry) {
        return requireNonNullElse(Detail.CARRIED.text(entry), Answers.nameOf(entry));
    }
}
