package dev.counterfoil.ledger;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.RefusedException.Reason;
import dev.counterfoil.model.Request;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.StoredEntry;
import dev.counterfoil.model.Texts;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Collections;
import java.util.Comparator;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.function.Consumer;
import java.util.stream.IntStream;
import java.util.stream.LongStream;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The rules for taking the next numbers. A request is checked whole before it appends, so a refused one leaves no trace. */
final class Issuing {
    /** Values that a request may take, all checks passed. */
    record Block(String period, int series, LocalDate date, long first, int count) {}

    private final Draft draft;

    Issuing(Draft draft) {
        this.draft = draft;
    }

    /** Checks that the next {@code count} values of a date's period can be taken. */
    Block plan(@Nullable LocalDate wanted, int count) {
        Refusals.requireRunning(draft.state);
        Settings settings = draft.settings();
        LocalDate date = wanted == null ? draft.today() : Refusals.requireNotFarAhead(draft, wanted);
        String period = settings.periodOf(date).label();
        Series series = Refusals.requireOpen(draft.state, period).orElse(null);
        Linking.follow(draft);
        if (series != null && settings.strictDateOrder()) {
            requireInOrder(series, date);
        }
        long first = series == null ? settings.start() : series.next;
        long end = Refusals.end(draft);
        long left = first > end ? 0 : (end - first) / settings.step() + 1;
        if (count > left) {
            throw new RefusedException(
                    Reason.EXHAUSTED,
                    "The counter " + settings.name() + " ends at " + end
                            + (end == Linking.end(draft) ? ", the limit of its linked column" : "")
                            + (left == 0
                                    ? " and is used up."
                                    : "; " + count + " numbers were asked for and only " + left + " left."));
        }
        if (settings.maxLength() != null) {
            Refusals.requireShortEnough(settings, settings.format(first + (count - 1) * settings.step(), date));
        }
        Block block = new Block(period, series == null ? 0 : series.index, date, first, count);
        if (draft.careful) {
            requireUnheld(block);
        }
        return block;
    }

    List<Allocation> issue(Request request) {
        Block block = plan(request.date(), request.count());
        List<Allocation> numbers = new ArrayList<>(block.count);
        for (int i = 0; i < block.count; i++) {
            Note note = note(EntryKind.ISSUE, block, i, request.reference());
            if (i == 0 && block.count > 1) {
                note.detail(new Fields().put("count", block.count));
            }
            numbers.add(allocation(draft.append(note), i == block.count - 1));
        }
        return Collections.unmodifiableList(numbers);
    }

    /** Numbers the rows in their order or, under strict date order, by date. */
    List<Allocation> issueEach(List<Request> rows) {
        Stream<Integer> order = IntStream.range(0, rows.size()).boxed();
        if (draft.settings().strictDateOrder()) {
            order = order.sorted(Comparator.comparing(
                    row -> Objects.requireNonNullElse(rows.get(row).date(), draft.today())));
        }
        Allocation[] numbers = new Allocation[rows.size()];
        int done = 0;
        for (int row : order.toList()) {
            Request request = rows.get(row);
            Note note = note(EntryKind.ISSUE, plan(request.date(), 1), 0, request.reference());
            note.detail(new Fields().count("count", done == 0 ? rows.size() : 0).put("row", row + 1));
            numbers[row] = allocation(draft.append(note), ++done == rows.size());
        }
        return List.of(numbers);
    }

    Entry reserve(Request request) {
        Block block = plan(request.date(), request.count());
        return draft.append(note(EntryKind.RESERVE, block, 0, request.reference())
                .range(block.count, text(block, block.count - 1)));
    }

    /** Returns the texts of the block that an entry reserved. */
    List<String> reserved(Entry entry) {
        Settings settings = draft.state.terms.at(entry.position());
        long first = requireNonNull(entry.value());
        LocalDate date = requireNonNull(entry.date());
        return LongStream.range(0, count(entry))
                .mapToObj(i -> settings.format(first + i * settings.step(), date))
                .toList();
    }

    /** Answers a key that was used before. A date or reference that is left out does not count as a different one. */
    List<Allocation> replay(Entry first, Request request) {
        if (first.kind() != EntryKind.ISSUE || count(first) != request.count()) {
            throw Refusals.keyUsed(
                    first, first.kind() == EntryKind.ISSUE ? "with a count of " + count(first) : "which was no issue");
        }
        requireSameDocument(first, first, request);
        List<Allocation> numbers = new ArrayList<>(request.count());
        visitStanding(first, row -> numbers.add(requireNonNull(row.allocation())));
        return Collections.unmodifiableList(numbers);
    }

    List<Allocation> replayEach(Entry first, List<Request> rows) {
        if (!Fields.parse(first.detail()).has("row") || count(first) != rows.size()) {
            throw Refusals.keyUsed(first, "which was not a sheet of " + rows.size() + " rows");
        }
        Allocation[] numbers = new Allocation[rows.size()];
        visitStanding(first, row -> {
            int index = (int) Fields.parse(row.entry().detail()).number("row", 0) - 1;
            requireSameDocument(first, row.entry(), rows.get(index));
            numbers[index] = requireNonNull(row.allocation());
        });
        return List.of(numbers);
    }

    static long count(Entry entry) {
        return Fields.parse(entry.detail()).number("count", 1);
    }

    /** Says that a value is at or past the warning value, if it is. */
    static Optional<String> findWarning(Settings settings, long value) {
        Long warnAt = settings.warnAt();
        Long end = settings.end();
        if (warnAt == null || value < warnAt) {
            return Optional.empty();
        }
        return Optional.of("The counter " + settings.name() + " has reached " + value
                + (end == null
                        ? ", at or past its warning value, " + warnAt + "."
                        : " and ends at " + end + ": " + Math.max(0, end - value) / settings.step() + " left."));
    }

    private void visitStanding(Entry first, Consumer<HistoryRow> visitor) {
        Lookups lookups = new Lookups(draft);
        long last = first.position() + count(first) - 1;
        for (long from = first.position(); from <= last; from += Lookups.WINDOW) {
            long to = Math.min(last, from + Lookups.WINDOW - 1);
            List<HistoryRow> rows = lookups.rows(draft.store.entries(lookups.counter(), from, to), true);
            if (rows.size() != to - from + 1 || rows.stream().anyMatch(row -> row.allocation() == null)) {
                throw Refusals.keyUsed(first, "whose entries are no longer all in the history");
            }
            for (HistoryRow row : rows) {
                Allocation number = requireNonNull(row.allocation());
                if (number.status() != Allocation.Status.ISSUED) {
                    throw Refusals.keyUsed(
                            first,
                            "and " + number.number() + " is now "
                                    + number.status().name().toLowerCase(Locale.ROOT));
                }
                visitor.accept(row);
            }
        }
    }

    static void requireSameDocument(Entry first, Entry entry, Request request) {
        if (request.date() != null && !request.date().equals(entry.date())) {
            throw Refusals.keyUsed(first, "with the date " + entry.date());
        }
        if (request.reference() != null
                && !Texts.fold(request.reference()).equals(Texts.fold(Objects.toString(entry.reference(), "")))) {
            throw Refusals.keyUsed(
                    first, entry.reference() == null ? "with no reference" : "with the reference " + entry.reference());
        }
    }

    private void requireInOrder(Series series, LocalDate date) {
        long value = series.lastDate != null ? series.lastValue : series.highestBelow(series.next, Set.of());
        if (series.lastDate != null) {
            requireNotBefore(date, series.lastDate, series.lastNumber);
        } else if (value != Series.NONE) {
            Lookups lookups = new Lookups(draft);
            lookups.visitNumbers(series, stored -> {
                if (!Objects.equals(stored.entry().value(), value)) {
                    return true;
                }
                Allocation latest = lookups.standing(stored);
                requireNotBefore(date, latest.date(), latest.number());
                return false;
            });
        }
    }

    private static void requireNotBefore(LocalDate date, @Nullable LocalDate latest, @Nullable String number) {
        if (latest != null && date.isBefore(latest)) {
            throw new RefusedException(
                    Reason.DATE_ORDER,
                    "The date " + date + " is before " + latest + ", the date of " + number
                            + ", and this counter keeps strict date order.");
        }
    }

    private void requireUnheld(Block block) {
        List<String> texts =
                IntStream.range(0, block.count).mapToObj(i -> text(block, i)).toList();
        for (StoredEntry holder : new Lookups(draft).holders(texts).values()) {
            throw new RefusedException(
                    Reason.WOULD_REPEAT,
                    "The number " + holder.entry().number() + " is already in the history, as entry "
                            + holder.entry().position()
                            + ". An admin must reset the counter past it or change its pattern.");
        }
    }

    private Note note(EntryKind kind, Block block, int index, @Nullable String reference) {
        return new Note(kind)
                .in(block.period, block.series)
                .number(block.first + index * draft.settings().step(), text(block, index))
                .document(block.date, reference);
    }

    String text(Block block, int index) {
        return draft.settings().format(block.first + index * draft.settings().step(), block.date);
    }

    private Allocation allocation(Entry entry, boolean last) {
        long value = requireNonNull(entry.value());
        return new Allocation(
                requireNonNull(entry.number()),
                value,
                requireNonNull(entry.period()),
                entry.date(),
                entry.reference(),
                Allocation.Status.ISSUED,
                entry.position(),
                entry.at(),
                false,
                last ? findWarning(draft.settings(), value).orElse(null) : null);
    }
}
