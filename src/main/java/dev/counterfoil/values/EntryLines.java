package dev.counterfoil.values;

import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry's detail in plain words, for the window and the auditor's report alike. */
public final class EntryLines {
    /** What only the ledger needs, or what another line says. */
    static final Set<Detail> LEFT_OUT = EnumSet.of(
            Detail.REQUEST,
            Detail.PERIOD,
            Detail.ACCEPTS,
            Detail.ANSWERS,
            Detail.BEFORE_VALUE,
            Detail.WAS,
            Detail.REASON,
            Detail.CONTENT,
            Detail.VALUE,
            Detail.VALUE_BEFORE);

    private EntryLines() {}

    /** Returns all the lines. A change of settings shows only what it changed, with the earlier value. */
    public static List<DetailLine> of(Entry entry, List<Column> columns) {
        Map<String, String> details = entry.details();
        Map<String, String> was = Detail.WAS.each(entry);
        if (!was.isEmpty()) {
            return SettingLines.changes(was, details);
        }
        List<DetailLine> lines = changes(entry, columns);
        if (entry.kind() == EntryKind.CORRECT) {
            return lines;
        }
        findOtherDatabase(entry).ifPresent(lines::add);
        // An acknowledgement repeats the settings only for the ledger, and release 1 named what a change changed.
        boolean showsSettings = entry.kind() != EntryKind.ACKNOWLEDGE && !Detail.CHANGED.isIn(entry);
        for (String name : details.keySet()) {
            Optional<Detail> detail = findDetail(name);
            if (detail.isEmpty()) {
                lines.addAll(showsSettings ? SettingLines.of(name, details) : List.of());
            } else if (!LEFT_OUT.contains(detail.get()) && (showsSettings || !isSetting(detail.get()))) {
                findLine(detail.get(), name, entry).ifPresent(lines::add);
            }
        }
        NumberGivenTwice.in(entry)
                .forEach(twice -> lines.add(new DetailLine(label(Detail.TWICE), twice.description())));
        return lines;
    }

    /** Returns the lines that say what an entry has done to its number's date, reference and values. */
    public static List<DetailLine> changes(Entry entry, List<Column> columns) {
        List<DetailLine> lines = new ArrayList<>();
        ValueChange.in(entry, columns).forEach(change -> lines.add(line(change)));
        if (entry.kind() == EntryKind.CORRECT) {
            findCorrected(Detail.REFERENCE_BEFORE, entry, entry.reference()).ifPresent(line -> lines.add(0, line));
            findCorrected(Detail.DATE_BEFORE, entry, entry.date()).ifPresent(line -> lines.add(0, line));
        }
        return lines;
    }

    /** A correction stores both earlier values, also the one that it kept. */
    private static Optional<DetailLine> findCorrected(Detail before, Entry entry, @Nullable Object after) {
        String stored = Objects.toString(before.text(entry), "–");
        return stored.equals(Objects.toString(after, "–"))
                ? Optional.empty()
                : Optional.of(new DetailLine(label(before), DetailLine.value(before.word(), stored)));
    }

    private static Optional<Detail> findDetail(String name) {
        String word = name.split("\\.", 2)[0];
        return Stream.of(Detail.values())
                .filter(detail -> detail.word().equals(word))
                .findFirst();
    }

    private static boolean isSetting(Detail detail) {
        return detail == Detail.NAME || detail == Detail.PATTERN;
    }

    private static Message label(Detail detail) {
        return DetailLine.label(detail.word());
    }

    private static Optional<DetailLine> findLine(Detail detail, String name, Entry entry) {
        String stored = entry.details().getOrDefault(name, "");
        String of = name.substring(name.indexOf('.') + 1);
        Message value = switch (detail) {
            case TWICE -> null;
            case FOUND -> name.equals(detail.word()) ? StoredMessage.found(entry) : null;
            case SEEN -> Message.plain(stored.substring(stored.indexOf(' ') + 1));
            case NEXT -> Message.of("column.with-type", stored, DetailLine.period(of.replaceFirst("/\\d+$", "")));
            case CELL -> Message.of("column.in-line", of, stored);
            case HANDED_IN -> Message.of("column.with-type", of, stored);
            case NEW_SERIES, LIFTS_HOLD, TAKES_OVER, TRIAL, PRACTICE, SEPARATE, CARRIED, SAME_PATTERN ->
                Message.of("entry.yes");
            default -> DetailLine.value(name, stored);
        };
        return Optional.ofNullable(value).map(shown -> new DetailLine(label(detail), shown));
    }

    /** The reason of a move leaves the address out, since it means nothing to most who read it. */
    private static Optional<DetailLine> findOtherDatabase(Entry entry) {
        return Optional.ofNullable(StoredMessage.reason(entry))
                .filter(reason -> reason.code().startsWith("book.reason-")
                        && !reason.arguments().isEmpty())
                .map(reason -> new DetailLine(
                        Message.of("entry.other-database"),
                        DetailLine.place(String.valueOf(reason.arguments().get(0)))));
    }

    private static DetailLine line(ValueChange change) {
        Message after = value(change.column(), change.after());
        return new DetailLine(
                Message.plain(change.column().title()),
                change.before().isEmpty() ? after : DetailLine.change(value(change.column(), change.before()), after));
    }

    /** Returns a stored value of an own column as a reader is shown it. */
    public static Message value(Column column, String stored) {
        Optional<?> typed = switch (column.type()) {
            case AMOUNT -> Column.findAmount(stored);
            case DATE -> Column.findDate(stored);
            case TICK -> Optional.of(Message.of("entry.yes"));
            case TEXT -> Optional.empty();
        };
        return Message.of(
                "text.plain", stored.isEmpty() ? "–" : typed.isPresent() ? typed.get() : stored.replace("\n", ", "));
    }
}
