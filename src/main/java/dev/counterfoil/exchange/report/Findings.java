package dev.counterfoil.exchange.report;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Detail;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.HistoryFilter;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.PeriodTotals;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Range;
import dev.counterfoil.model.Verification;
import java.time.Instant;
import java.time.LocalDate;
import java.time.ZoneOffset;
import java.time.format.DateTimeFormatter;
import java.util.ArrayList;
import java.util.EnumSet;
import java.util.List;
import java.util.Locale;
import java.util.Objects;
import java.util.Set;
import java.util.function.Predicate;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the report says, counter by counter. */
final class Findings {
    private static final DateTimeFormatter TIME =
            DateTimeFormatter.ofPattern(" HH:mm", Locale.ROOT).withZone(ZoneOffset.UTC);
    private static final Set<EntryKind> REPORTED = EnumSet.complementOf(EnumSet.of(
            EntryKind.CREATE,
            EntryKind.ISSUE,
            EntryKind.IMPORT,
            EntryKind.ELSEWHERE,
            EntryKind.EXPLAIN,
            EntryKind.NOTE));

    private final Section summary = new Section(Message.of("report.summary"), Message.of("report.summary-explained"))
            .with(Message.of("report.column.counter"), 14)
            .with(Message.of("report.column.period"), 10)
            .with(Message.of("report.column.from"), 14)
            .with(Message.of("report.column.to"), 14)
            .with(Message.of("report.column.total"), 7)
            .with(Message.of("report.column.void"), 6)
            .with(Message.of("report.column.net"), 7)
            .with(Message.of("report.column.reserved"), 7)
            .with(Message.of("report.column.skipped"), 7)
            .with(Message.of("report.column.elsewhere"), 8)
            .with(Message.of("report.column.withdrawn"), 8)
            .with(Message.of("report.column.unexplained"), 9)
            .with(Message.of("report.column.state"), 12);
    private final Section voids = new Section(Message.of("report.voids"), Message.of("report.voids-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.event"), 8)
            .with(Message.of("report.column.who"), 11)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 41);
    private final Section corrections = new Section(
                    Message.of("report.corrections"), Message.of("report.corrections-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.before"), 19)
            .with(Message.of("report.column.after"), 19)
            .with(Message.of("report.column.who"), 10)
            .with(Message.of("report.column.when"), 12)
            .with(Message.of("report.column.why"), 17);
    private final Section resets = new Section(Message.of("report.resets"), Message.of("report.resets-explained"))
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
    private final Section withdrawals = new Section(
                    Message.of("report.withdrawals"), Message.of("report.withdrawals-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.number"), 13)
            .with(Message.of("report.column.date"), 8)
            .with(Message.of("report.column.reference"), 18)
            .with(Message.of("report.column.who"), 11)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 23);
    private final Section gaps = new Section(Message.of("report.gaps"), Message.of("report.gaps-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.from"), 13)
            .with(Message.of("report.column.to"), 13)
            .with(Message.of("report.column.count"), 6)
            .with(Message.of("report.column.kind"), 10)
            .with(Message.of("report.column.who"), 11)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 25);
    private final Section others = new Section(
                    Message.of("report.other-events"), Message.of("report.other-events-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.entry"), 5)
            .with(Message.of("report.column.event"), 9)
            .with(Message.of("report.column.concerns"), 28)
            .with(Message.of("report.column.who"), 11)
            .with(Message.of("report.column.when"), 11)
            .with(Message.of("report.column.why"), 25);
    private final Section verification = new Section(
                    Message.of("report.verification"), Message.of("report.verification-explained"))
            .with(Message.of("report.column.counter"), 13)
            .with(Message.of("report.column.entries"), 7)
            .with(Message.of("report.column.result"), 35)
            .with(Message.of("report.column.last-hash"), 45);

    private final Counterfoil book;
    private final Language language;
    private final @Nullable String period;
    private final List<Verification> verified = new ArrayList<>();
    private long unexplained;

    Findings(Counterfoil book, @Nullable String period, Language language) {
        this.book = book;
        this.language = language;
        this.period = period;
    }

    List<Section> sections() {
        return List.of(summary, voids, corrections, resets, withdrawals, gaps, others, verification);
    }

    List<Verification> verified() {
        return List.copyOf(verified);
    }

    long unexplained() {
        return unexplained;
    }

    static String time(Instant at, Language language) {
        return language.date(LocalDate.ofInstant(at, ZoneOffset.UTC)) + TIME.format(at);
    }

    void add(Counter counter, Progress progress) {
        String name = counter.name();
        List<PeriodTotals> lines =
                book.totals(name).stream().filter(line -> covers(line.period())).toList();
        lines.forEach(line -> account(name, line));
        if (lines.isEmpty()) {
            summary.add(name, period, "", "", 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, Message.of("report.unused"));
        }
        // Only a pass over the whole history finds withdrawn numbers, so it is made only where there are some.
        boolean withdrawn = lines.stream().anyMatch(line -> line.withdrawn() > 0);
        List<Allocation> awaitingReset = new ArrayList<>();
        book.readHistory(name, withdrawn ? HistoryFilter.ALL : HistoryFilter.ALL.withKinds(REPORTED), progress, row -> {
            if (row.entry().period() == null || covers(row.entry().period())) {
                if (row.allocation() != null && row.allocation().status() == Allocation.Status.WITHDRAWN) {
                    awaitingReset.add(row.allocation());
                }
                event(name, row.entry(), awaitingReset);
            }
        });
        verify(counter, progress);
    }

    private boolean covers(String label) {
        return period == null || Period.covers(period, label);
    }

    private void account(String name, PeriodTotals line) {
        Object period = line.period().equals("all") ? Message.of("report.periods-all") : line.period();
        summary.add(
                name,
                line.series() == 0 ? period : Message.of("report.series", period, line.series() + 1),
                line.first(),
                line.last(),
                line.total(),
                line.voided(),
                line.net(),
                line.reserved(),
                line.skipped(),
                line.elsewhere(),
                line.withdrawn(),
                line.unexplained(),
                line.closed() ? Message.of("report.closed") : Message.of("report.open"));
        unexplained += line.unexplained();
        if (line.reserved() + line.skipped() + line.elsewhere() + line.unexplained() == 0) {
            return;
        }
        for (Range range : book.ranges(name, line.period(), line.series())) {
            if (range.kind() != Range.Kind.ISSUED && range.kind() != Range.Kind.VOID) {
                Entry cause = range.cause();
                gaps.add(
                        name,
                        range.first(),
                        range.last(),
                        range.count(),
                        word(range.kind()),
                        cause == null ? null : cause.person(),
                        cause == null ? null : time(cause.at(), language),
                        why(range));
            }
        }
    }

    private static Message word(Range.Kind kind) {
        return switch (kind) {
            case ISSUED -> Message.of("report.kind.issued");
            case VOID -> Message.of("report.kind.void");
            case RESERVED -> Message.of("report.kind.reserved");
            case SKIPPED -> Message.of("report.kind.skipped");
            case EXPLAINED -> Message.of("report.kind.explained");
            case ELSEWHERE -> Message.of("report.kind.elsewhere");
            case UNEXPLAINED -> Message.of("report.kind.unexplained");
            case LOST -> Message.of("report.kind.lost");
            case UNAUTHORISED ->
                throw new IllegalArgumentException("Values between authorised ranges are never listed.");
        };
    }

    private static Message word(EntryKind kind) {
        return switch (kind) {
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
            default -> Message.plain(kind.word());
        };
    }

    private static Message why(Range range) {
        Entry cause = range.cause();
        String reason = cause == null ? "" : requireNonNullElse(cause.reason(), "");
        return switch (range.kind()) {
            case RESERVED -> Message.of("report.why.reserved", cause == null ? "" : cause.reference());
            case ELSEWHERE -> Message.of("report.why.elsewhere");
            case UNEXPLAINED ->
                cause != null && cause.kind() == EntryKind.IMPORT
                        ? Message.of("report.why.missing")
                        : Message.of("report.why.none");
            case LOST -> Message.of("report.why.lost", reason);
            case SKIPPED ->
                cause != null && cause.kind() != EntryKind.RESET
                        ? Message.of("range.left-expired")
                        : Message.plain(reason);
            default -> Message.plain(reason);
        };
    }

    private void event(String name, Entry entry, List<Allocation> awaitingReset) {
        String when = time(entry.at(), language);
        if (entry.kind() == EntryKind.VOID || entry.kind() == EntryKind.REINSTATE) {
            voids.add(
                    name,
                    entry.position(),
                    entry.number(),
                    entry.kind() == EntryKind.VOID ? Message.of("report.voided") : Message.of("report.reinstated"),
                    entry.person(),
                    when,
                    entry.reason());
        } else if (entry.kind() == EntryKind.CORRECT) {
            corrections.add(
                    name,
                    entry.position(),
                    entry.number(),
                    document(Detail.DATE_BEFORE.text(entry), Detail.REFERENCE_BEFORE.text(entry)),
                    document(entry.date(), entry.reference()),
                    entry.person(),
                    when,
                    entry.reason());
        } else if (entry.kind() == EntryKind.RESET) {
            resets.add(
                    name,
                    entry.position(),
                    Detail.BEFORE.text(entry),
                    Detail.AFTER.text(entry),
                    count(Detail.SKIPPED, entry),
                    count(Detail.LOST, entry),
                    count(Detail.WITHDRAWN, entry),
                    entry.person(),
                    when,
                    entry.reason());
            Predicate<Allocation> takenBack = number -> Detail.WITHDRAWN.isIn(entry)
                    && number.period().equals(entry.period())
                    && entry.value() != null
                    && number.value() >= entry.value();
            awaitingReset.stream()
                    .filter(takenBack)
                    .forEach(number -> withdrawals.add(
                            name,
                            number.entry(),
                            number.number(),
                            number.date(),
                            number.reference(),
                            entry.person(),
                            when,
                            entry.reason()));
            awaitingReset.removeIf(takenBack);
        } else if (REPORTED.contains(entry.kind())) {
            Object numbers = Detail.LAST.isIn(entry)
                    ? Message.of("report.from-to", entry.number(), Detail.LAST.text(entry))
                    : entry.number();
            List<Object> concerns = Stream.<Object>of(
                            entry.number() == null ? entry.period() : numbers,
                            entry.date(),
                            entry.reference(),
                            Detail.NUMBERS.isIn(entry)
                                    ? Message.of("report.new-numbers", Detail.NUMBERS.text(entry))
                                    : null,
                            Detail.CHANGED.text(entry),
                            Detail.FOUND.text(entry))
                    .filter(Objects::nonNull)
                    .toList();
            others.add(
                    name,
                    entry.position(),
                    entry.kind() == EntryKind.REGISTER
                            ? (entry.number() == null ? Message.of("report.imported") : Message.of("report.used-twice"))
                            : word(entry.kind()),
                    Message.of("text.plain", concerns),
                    entry.person(),
                    when,
                    entry.reason());
        }
    }

    private static Message document(@Nullable Object date, @Nullable String reference) {
        return Message.of(
                "text.plain",
                Stream.of(date, reference).filter(Objects::nonNull).toList());
    }

    private void verify(Counter counter, Progress progress) {
        Verification result = book.verify(counter.name(), progress);
        verified.add(result);
        Message verdict = result.passed() ? Message.of("report.passed") : Message.of("report.failed");
        verification.add(
                counter.name(),
                result.entries(),
                result.entries() > counter.entries()
                        ? Message.of("report.written-meanwhile", verdict, counter.entries())
                        : verdict,
                result.hash());
        for (Verification.Finding finding : result.findings()) {
            verification.add(
                    counter.name(),
                    "",
                    finding.acknowledged()
                            ? Message.of("report.acknowledged", finding.description())
                            : Message.of("report.found", finding.description()),
                    "");
        }
    }

    /** An edited history must still be reported, so what is no count is shown as it stands. */
    private static Object count(Detail line, Entry entry) {
        String count = Objects.toString(line.text(entry), "0");
        return count.matches("[0-9]{1,18}") ? Long.valueOf(count) : count;
    }
}
