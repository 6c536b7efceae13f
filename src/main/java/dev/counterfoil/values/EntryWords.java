package dev.counterfoil.values;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Column;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import java.time.Instant;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Objects;
import java.util.Optional;
import java.util.function.BiFunction;
import java.util.function.UnaryOperator;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** An entry in a few words, for each place that lists entries. {@link EntryLines} has all of its detail. */
public final class EntryWords {
    private EntryWords() {}

    /** Returns a kind of entry in a word or two. */
    public static Message kind(EntryKind kind) {
        return DetailLine.value("kind", kind.word());
    }

    /** Returns what happened, as the report calls it. */
    public static Message event(Entry entry) {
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
            // These have a table of their own, or are only counted.
            case CREATE, ISSUE, IMPORT, ELSEWHERE, EXPLAIN, CORRECT, NOTE, RESET, TEMPLATE ->
                Message.plain(entry.kind().word());
        };
    }

    /** Returns the numbers or the period that an event is about, and its detail. */
    public static Message concerns(Entry entry) {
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

    /** Returns those of the parts that are there, with commas between them. */
    public static Message listed(@Nullable Object... parts) {
        return Message.of(
                "text.plain", Stream.of(parts).filter(Objects::nonNull).toList());
    }

    /** Returns a number's reference as it was written, with any correction, and for any other entry what it did and why. */
    public static Message subject(HistoryRow row, List<Column> columns, UnaryOperator<String> periodName) {
        Entry entry = row.entry();
        Message reference = listed(entry.reference());
        if (row.allocation() != null && entry.kind() != EntryKind.VOID && entry.kind() != EntryKind.NOTE) {
            return findCorrected(row)
                    .map(now -> Message.of("entry.corrected", orDash(entry.reference()), now))
                    .orElse(reference);
        }
        List<NumberGivenTwice> twice = NumberGivenTwice.in(entry);
        if (!twice.isEmpty()) {
            return Message.sentences(
                    twice.stream().map(NumberGivenTwice::description).toList());
        }
        Message why = StoredMessage.reason(entry);
        return switch (entry.kind()) {
            case CREATE -> Message.of(entry.number() == null ? "entry.created" : "entry.created.after");
            case RESTORE -> Message.of("entry.restored");
            case TEMPLATE -> Message.of("entry.template-part");
            case RESEED ->
                Reseed.findStage(entry)
                        .map(stage -> Message.of("reseed.entry", entry.reference(), stage, entry.reason()))
                        .orElse(reference);
            case CLOSE, REOPEN ->
                DetailLine.joinedTexts(
                        List.of(Message.plain(periodName.apply(Objects.toString(entry.period(), ""))), listed(why)));
            case NOTE, CORRECT, CHANGE, HOLD ->
                DetailLine.joinedTexts(Stream.concat(
                                Stream.ofNullable(why),
                                EntryLines.of(entry, columns).stream().map(DetailLine::text))
                        .toList());
            default -> why != null ? why : reference;
        };
    }

    /** Returns what corrections have made of an entry's date and reference, if they changed anything. */
    public static Optional<Message> findCorrected(HistoryRow row) {
        Entry entry = row.entry();
        Allocation now = row.allocation();
        List<Message> changed = new ArrayList<>();
        if (now != null && !Objects.equals(now.date(), entry.date())) {
            changed.add(listed(now.date()));
        }
        if (now != null && !Objects.equals(now.reference(), entry.reference())) {
            changed.add(listed(orDash(now.reference())));
        }
        return changed.isEmpty() ? Optional.empty() : Optional.of(DetailLine.joinedTexts(changed));
    }

    /** Returns what an entry did to its number, in whole sentences. {@code shown} writes out a column's stored value. */
    public static List<Message> story(Entry entry, List<Column> columns, BiFunction<Column, String, String> shown) {
        Instant when = entry.at();
        String who = entry.person();
        Message why = StoredMessage.reason(entry);
        return switch (entry.kind()) {
            case ISSUE ->
                List.of(
                        Detail.FOR.isIn(entry)
                                ? Message.of("story.issue-for", when, who, Detail.FOR.text(entry))
                                : Message.of("story.issue", when, who));
            case IMPORT ->
                Stream.concat(Stream.of(Message.of("story.import", when, who)), remarks(entry))
                        .toList();
            case RECORD -> List.of(Message.of("story.record", when, who));
            case RESERVE -> List.of(Message.of("story.reserve", when, who, entry.reference()));
            case VOID -> List.of(Message.of("story.void", when, who, why));
            case REINSTATE -> List.of(Message.of("story.reinstate", when, who, why));
            case CORRECT ->
                Stream.concat(corrections(entry).stream(), notes(entry, columns, shown).stream())
                        .toList();
            case NOTE ->
                Stream.concat(notes(entry, columns, shown).stream(), remarks(entry))
                        .toList();
            case CREATE,
                    CHANGE,
                    RESET,
                    REGISTER,
                    EXPLAIN,
                    CLOSE,
                    REOPEN,
                    ELSEWHERE,
                    HOLD,
                    ACKNOWLEDGE,
                    RESTORE,
                    RETIRE,
                    ACTIVATE,
                    RESEED,
                    TEMPLATE,
                    UNREADABLE -> List.of();
        };
    }

    /** Returns what an entry says of its number besides values. */
    private static Stream<Message> remarks(Entry entry) {
        List<Message> lines = new ArrayList<>();
        Optional.ofNullable(Detail.FOLLOWED_BY.text(entry))
                .ifPresent(number -> lines.add(Message.of("story.followed", entry.at(), entry.person(), number)));
        Detail.CELL.each(entry).forEach((heading, text) -> lines.add(Message.of("story.cell", heading, text)));
        if (!Detail.FILE.each(entry).isEmpty()) {
            lines.add(Message.of(
                    "story.fingerprints",
                    entry.at(),
                    entry.person(),
                    Fingerprint.in(entry).stream().map(Fingerprint::name).toList()));
        }
        return lines.stream();
    }

    private static List<Message> corrections(Entry entry) {
        List<Message> lines = new ArrayList<>();
        String before = Objects.toString(Detail.REFERENCE_BEFORE.text(entry), "");
        String after = Objects.toString(entry.reference(), "");
        if (!before.equals(after)) {
            lines.add(Message.of("story.correct.reference", entry.at(), entry.person(), before, after, entry.reason()));
        }
        LocalDate date = Column.findDate(Detail.DATE_BEFORE.text(entry)).orElse(null);
        if (!Objects.equals(date, entry.date())) {
            lines.add(Message.of(
                    "story.correct.date",
                    entry.at(),
                    entry.person(),
                    orDash(date),
                    orDash(entry.date()),
                    entry.reason()));
        }
        return lines;
    }

    private static List<Message> notes(Entry entry, List<Column> columns, BiFunction<Column, String, String> shown) {
        List<Message> lines = new ArrayList<>();
        for (ValueChange change : ValueChange.in(entry, columns)) {
            String title = change.column().title();
            String before = shown.apply(change.column(), change.before());
            String after = shown.apply(change.column(), change.after());
            lines.add(
                    after.isEmpty()
                            ? Message.of("story.cleared", entry.at(), entry.person(), title, before)
                            : Message.of(
                                    before.isEmpty() ? "story.set" : "story.changed",
                                    entry.at(),
                                    entry.person(),
                                    title,
                                    before,
                                    after));
        }
        return lines;
    }

    /** Returns what the command line adds to an entry's columns. It shows the parts with commas between them. */
    public static List<Message> brief(Entry entry) {
        List<Message> parts = new ArrayList<>();
        if (Detail.BEFORE.isIn(entry)) {
            parts.add(Message.of("cli.entry.before-after", Detail.BEFORE.text(entry), Detail.AFTER.text(entry)));
        }
        Stream.of(Detail.FOR, Detail.FOLLOWED_BY, Detail.UNDOES)
                .filter(line -> line.isIn(entry))
                .forEach(line ->
                        parts.add(new DetailLine(DetailLine.label(line.word()), listed(line.text(entry))).text()));
        Reseed.findStage(entry).ifPresent(parts::add);
        Optional.ofNullable(Detail.DATABASE.text(entry)).map(Message::plain).ifPresent(parts::add);
        if (Detail.LAST.isIn(entry) && Detail.COUNT.isIn(entry)) {
            parts.add(Message.of("cli.entry.to", Detail.LAST.text(entry)));
        }
        if (Detail.SKIPPED.isIn(entry)) {
            parts.add(Message.of("cli.entry.skipped", Detail.SKIPPED.text(entry)));
        }
        if (Detail.LOST.isIn(entry)) {
            parts.add(Message.of("cli.entry.lost", Detail.LOST.text(entry)));
        }
        if (Detail.WITHDRAWN.isIn(entry)) {
            parts.add(Message.of("cli.entry.withdrawn", Detail.WITHDRAWN.text(entry)));
        }
        Stream.of(Detail.CHANGED, Detail.FOUND)
                .flatMap(line -> Stream.ofNullable(line.text(entry)))
                .map(Message::plain)
                .forEach(parts::add);
        NumberGivenTwice.in(entry).forEach(twice -> parts.add(twice.description()));
        return parts;
    }

    private static Object orDash(@Nullable Object value) {
        return value == null ? "–" : value;
    }
}
