package dev.counterfoil.exchange.report;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Entry;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Message;
import dev.counterfoil.values.DetailLine;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Range;
import org.jspecify.annotations.Nullable;

/** The report's account of each period: its totals, and each of its gaps. */
final class PeriodTables {
    final Section summary = new Section(Message.of("report.summary"), Message.of("report.summary-explained"))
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
    final Section gaps = new Section(Message.of("report.gaps"), Message.of("report.gaps-explained"))
            .with(Message.of("report.column.counter"), 11)
            .with(Message.of("report.column.from"), 13)
            .with(Message.of("report.column.to"), 13)
            .with(Message.of("report.column.count"), 6)
            .with(Message.of("report.column.kind"), 10)
            .withSignature(25);
    private final Book book;
    private long unexplained;

    PeriodTables(Book book) {
        this.book = book;
    }

    long unexplained() {
        return unexplained;
    }

    void addUnused(String name, @Nullable String period) {
        summary.add(name, period, "", "", 0L, 0L, 0L, 0L, 0L, 0L, 0L, 0L, Message.of("report.unused"));
    }

    void add(String name, PeriodTotals line) {
        Message period = DetailLine.period(line.period());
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
                        cause == null ? null : UtcTime.of(cause.at()),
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
}
