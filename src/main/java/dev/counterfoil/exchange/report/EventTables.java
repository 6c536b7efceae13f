package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.EntryLines;
import dev.counterfoil.values.StoredMessage;
import java.util.ArrayList;
import java.util.Arrays;
import java.util.EnumSet;
import java.util.HashSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** The report's lists of what was done besides issuing: voids, corrections, resets and the rest. */
final class EventTables {
    /** The kinds of entry that are listed. */
    private static final Set<EntryKind> REPORTED = EnumSet.complementOf(
            EnumSet.of(EntryKind.CREATE, EntryKind.ISSUE, EntryKind.IMPORT, EntryKind.ELSEWHERE, EntryKind.EXPLAIN));

    final Section voids = new Section(Message.of("report.voids"), Message.of("report.voids-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.event"), 8)
            .with(Message.of("report.column.who"), 11)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 41);
    final Section corrections = new Section(
                    Message.of("report.corrections"), Message.of("report.corrections-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.before"), 19)
            .with(Message.of("report.column.after"), 19)
            .with(Message.of("report.column.who"), 10)
            .with(Message.of("report.column.when"), 12)
            .with(Message.of("report.column.why"), 17);
    final Section resets = new Section(Message.of("report.resets"), Message.of("report.resets-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.next-before"), 13)
            .with(Message.of("report.column.next-after"), 13)
            .with(Message.of("report.column.skipped"), 6)
            .with(Message.of("report.column.lost"), 5)
            .with(Message.of("report.column.withdrawn"), 8)
            .with(Message.of("report.column.who"), 10)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 22);
    final Section withdrawals = new Section(
                    Message.of("report.withdrawals"), Message.of("report.withdrawals-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.date"), 8)
            .with(Message.of("report.column.reference"), 18)
            .with(Message.of("report.column.who"), 11)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 23);
    final Section others = new Section(Message.of("report.other-events"), Message.of("report.other-events-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.event"), 11)
            .with(Message.of("report.column.concerns"), 34)
            .with(Message.of("report.column.who"), 11)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 20);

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
            case VOID, REINSTATE -> signed(voids, entry, name, entry.position(), entry.number(), word(entry));
            case CORRECT ->
                signed(
                        corrections,
                        entry,
                        name,
                        entry.position(),
                        entry.number(),
                        listed(dateBefore(entry), Detail.REFERENCE_BEFORE.text(entry)),
                        listed(entry.date(), entry.reference()));
            case NOTE -> addChangedAmounts(name, entry);
            case RESET -> addReset(name, entry);
            default -> signed(others, entry, name, entry.position(), word(entry), concerns(entry));
        }
    }

    /** Adds a row that ends with who wrote an entry, when and why. */
    private static void signed(Section table, Entry entry, @Nullable Object... cells) {
        List<@Nullable Object> row = new ArrayList<>(Arrays.asList(cells));
        row.addAll(Arrays.asList(entry.person(), UtcTime.of(entry.at()), StoredMessage.reason(entry)));
        table.add(row.toArray());
    }

    /** Filling an empty cell corrects nothing, unless it was cleared before. */
    private void addChangedAmounts(String name, Entry note) {
        Map<Integer, String> values = Column.valuesIn(note);
        for (Column column : columns) {
            String after = values.get(column.id());
            String before = Detail.VALUE_BEFORE.each(note).getOrDefault(Integer.toString(column.id()), "");
            List<Long> cell = List.of(note.about(), (long) column.id());
            if (column.type() == Column.Type.AMOUNT
                    && after != null
                    && (!before.isEmpty() || changedAmounts.contains(cell))) {
                changedAmounts.add(cell);
                signed(
                        corrections,
                        note,
                        name,
                        note.position(),
                        note.number(),
                        amount(column, before),
                        amount(column, after));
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

    private static Message concerns(Entry entry) {
        boolean isBlock = entry.number() != null && Detail.LAST.isIn(entry);
        Object subject = isBlock
                ? Message.of("report.from-to", entry.number(), Detail.LAST.text(entry))
                : entry.number() != null || entry.period() == null ? entry.number() : DetailLine.period(entry.period());
        List<Message> parts = new ArrayList<>();
        if (subject != null || entry.date() != null || entry.reference() != null) {
            parts.add(listed(subject, entry.date(), entry.reference()));
        }
        if (!isBlock) {
            EntryLines.of(entry, List.of()).forEach(line -> parts.add(line.text()));
        }
        return DetailLine.joinedTexts(parts);
    }

    private static Message listed(@Nullable Object... parts) {
        return Message.of(
                "text.plain", Stream.of(parts).filter(Objects::nonNull).toList());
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

    private static Message word(Entry entry) {
        return switch (entry.kind()) {
            case VOID -> Message.of("report.voided");
            case REINSTATE -> Message.of("report.reinstated");
            case REGISTER -> entry.number() == null ? Message.of("report.imported") : Message.of("report.used-twice");
            case CHANGE -> Message.of("report.event.change");
            case RECORD -> Message.of("report.event.record");
            case RESERVE -> Message.of("report.event.reserve");
            case CLOSE -> Message.of("report.event.close");
            case REOPEN -> Message.of("report.event.reopen");
            case HOLD -> Message.of("report.event.hold");
            case ACKNOWLEDGE -> Message.of("report.event.acknowledge");
            case RESTORE -> Message.of("report.event.restore");
            case RETIRE -> Message.of("report.event.retire");
            case ACTIVATE -> Message.of("report.event.activate");
            case RESEED -> Message.of("report.event.reseed");
            case UNREADABLE -> Message.of("report.event.unreadable");
            default -> Message.plain(entry.kind().word());
        };
    }
}
