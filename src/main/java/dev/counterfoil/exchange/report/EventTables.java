package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.EntryLines;
import dev.counterfoil.values.EntryWords;
import dev.counterfoil.values.Fingerprint;
import dev.counterfoil.values.StoredMessage;
import dev.counterfoil.values.ValueChange;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/** The report's lists of what was done besides issuing: voids, corrections, resets and the rest. */
final class EventTables {
    /** The kinds of entry that are listed. */
    private static final Set<EntryKind> REPORTED = EnumSet.complementOf(EnumSet.of(
            EntryKind.CREATE,
            EntryKind.ISSUE,
            EntryKind.IMPORT,
            EntryKind.ELSEWHERE,
            EntryKind.EXPLAIN,
            EntryKind.TEMPLATE));

    final Section voids = new Section(Message.of("report.voids"), Message.of("report.voids-explained"))
            .withEntry()
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.event"), 8)
            .withSignature(41);
    final Section corrections = new Section(
                    Message.of("report.corrections"), Message.of("report.corrections-explained"))
            .withEntry()
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.before"), 19)
            .with(Message.of("report.column.after"), 19)
            .withSignature(17);
    final Section resets = new Section(Message.of("report.resets"), Message.of("report.resets-explained"))
            .withEntry()
            .with(Message.of("report.column.next-before"), 13)
            .with(Message.of("report.column.next-after"), 13)
            .with(Message.of("report.column.skipped"), 6)
            .with(Message.of("report.column.lost"), 5)
            .with(Message.of("report.column.withdrawn"), 8)
            .withSignature(22);
    final Section withdrawals = new Section(
                    Message.of("report.withdrawals"), Message.of("report.withdrawals-explained"))
            .withEntry()
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.date"), 8)
            .with(Message.of("report.column.reference"), 18)
            .withSignature(23);
    final Section others = new Section(Message.of("report.other-events"), Message.of("report.other-events-explained"))
            .withEntry()
            .with(Message.of("report.column.event"), 11)
            .with(Message.of("report.column.concerns"), 34)
            .withSignature(20);

    /** Numbers that were taken back, until the reset that did it comes. */
    private final List<Allocation> awaitingReset = new ArrayList<>();

    /** The amounts that have been changed, by the position of their number and their column. */
    private final Set<List<Long>> changedAmounts = new HashSet<>();

    private List<Column> columns = List.of();

    void beginCounter(List<Column> its) {
        columns = its;
        changedAmounts.clear();
        awaitingReset.clear();
    }

    /** Takes a counter's entries, oldest first. */
    void add(String name, HistoryRow row) {
        if (row.allocation() != null && row.allocation().status() == Allocation.Status.WITHDRAWN) {
            awaitingReset.add(row.allocation());
        }
        Entry entry = row.entry();
        if (!REPORTED.contains(entry.kind())) {
            return;
        }
        switch (entry.kind()) {
            case VOID, REINSTATE ->
                signed(voids, entry, name, entry.position(), entry.number(), EntryWords.event(entry));
            case CORRECT -> addCorrection(name, entry);
            case NOTE -> {
                addChangedAmounts(name, entry);
                if (entry.reason() != null && !Fingerprint.in(entry).isEmpty()) {
                    signed(
                            others,
                            entry,
                            name,
                            entry.position(),
                            Message.of("report.event.fingerprints"),
                            EntryWords.listed(
                                    entry.number(),
                                    Fingerprint.in(entry).stream()
                                            .map(Fingerprint::name)
                                            .toList()));
                }
            }
            case RESET -> addReset(name, entry);
            default ->
                signed(others, entry, name, entry.position(), EntryWords.event(entry), EntryWords.concerns(entry));
        }
    }

    /** Adds a row that ends with who wrote an entry, when and why. */
    private static void signed(Section table, Entry entry, @Nullable Object... cells) {
        List<@Nullable Object> row = new ArrayList<>(Arrays.asList(cells));
        row.addAll(Arrays.asList(entry.person(), UtcTime.of(entry.at()), StoredMessage.reason(entry)));
        table.add(row.toArray());
    }

    private void addCorrection(String name, Entry entry) {
        List<@Nullable Object> before =
                new ArrayList<>(Arrays.asList(dateBefore(entry), Detail.REFERENCE_BEFORE.text(entry)));
        List<@Nullable Object> after = new ArrayList<>(Arrays.asList(entry.date(), entry.reference()));
        for (ValueChange change : ValueChange.in(entry, columns)) {
            before.add(amount(change.column(), change.before()));
            after.add(amount(change.column(), change.after()));
            changedAmounts.add(List.of(entry.about(), (long) change.column().id()));
        }
        signed(
                corrections,
                entry,
                name,
                entry.position(),
                entry.number(),
                EntryWords.listed(before.toArray()),
                EntryWords.listed(after.toArray()));
    }

    /** Filling an empty cell corrects nothing, unless it was cleared before. */
    private void addChangedAmounts(String name, Entry note) {
        for (ValueChange change : ValueChange.in(note, columns)) {
            Column column = change.column();
            List<Long> cell = List.of(note.about(), (long) column.id());
            if (column.type() == Column.Type.AMOUNT && (!change.before().isEmpty() || changedAmounts.contains(cell))) {
                changedAmounts.add(cell);
                signed(
                        corrections,
                        note,
                        name,
                        note.position(),
                        note.number(),
                        amount(column, change.before()),
                        amount(column, change.after()));
            }
        }
    }

    private static Message amount(Column column, String stored) {
        return Message.of("report.amount", column.title(), EntryLines.value(column, stored));
    }

    private void addReset(String name, Entry reset) {
        signed(
                resets,
                reset,
                name,
                reset.position(),
                Detail.BEFORE.text(reset),
                Detail.AFTER.text(reset),
                count(Detail.SKIPPED, reset),
                count(Detail.LOST, reset),
                count(Detail.WITHDRAWN, reset));
        Predicate<Allocation> takenBack = number -> Detail.WITHDRAWN.isIn(reset)
                && number.period().equals(reset.period())
                && reset.value() != null
                && number.value() >= reset.value();
        awaitingReset.stream()
                .filter(takenBack)
                .forEach(number -> signed(
                        withdrawals, reset, name, number.entry(), number.number(), number.date(), number.reference()));
        awaitingReset.removeIf(takenBack);
    }

    private static @Nullable Object dateBefore(Entry correction) {
        String stored = Detail.DATE_BEFORE.text(correction);
        return Column.findDate(stored).map(Object.class::cast).orElse(stored);
    }

    /** An edited history must still be reported, so what is no count is shown as it stands. */
    private static Object count(Detail line, Entry entry) {
        String count = Objects.toString(line.text(entry), "0");
        return count.matches("[0-9]{1,18}") ? Long.valueOf(count) : count;
    }
}
