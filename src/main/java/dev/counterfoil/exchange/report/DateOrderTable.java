package dev.counterfoil.exchange.report;

import dev.counterfoil.model.Allocation;
import dev.counterfoil.model.HistoryRow;
import dev.counterfoil.model.Message;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.Comparator;
import java.util.List;
import org.jspecify.annotations.Nullable;

/** The report's list of standing numbers that are dated before the one that precedes them. */
final class DateOrderTable {
    final Section section = new Section(Message.of("report.out-of-order"), Message.of("report.out-of-order-explained"))
            .with(Message.of("report.column.counter"), 14)
            .with(Message.of("report.column.number"), 16)
            .with(Message.of("report.column.date"), 10)
            .with(Message.of("report.column.preceding"), 16)
            .with(Message.of("report.column.its-date"), 10)
            .with(Message.of("report.column.reference"), 34);

    private record Dated(
            String period,
            int series,
            long value,
            String number,
            LocalDate date,
            @Nullable String reference) {}

    private final List<Dated> numbers = new ArrayList<>();

    /** Takes a counter's entries in any order. */
    void add(HistoryRow row) {
        Allocation number = row.allocation();
        if (number != null && number.status() == Allocation.Status.ISSUED && number.date() != null) {
            numbers.add(new Dated(
                    number.period(),
                    row.entry().series(),
                    number.value(),
                    number.number(),
                    number.date(),
                    number.reference()));
        }
    }

    void endCounter(String name) {
        numbers.sort(Comparator.comparing(Dated::period)
                .thenComparingInt(Dated::series)
                .thenComparingLong(Dated::value));
        for (int i = 1; i < numbers.size(); i++) {
            Dated before = numbers.get(i - 1);
            Dated number = numbers.get(i);
            if (number.date.isBefore(before.date)
                    && number.period.equals(before.period)
                    && number.series == before.series) {
                section.add(name, number.number, number.date, before.number, before.date, number.reference);
            }
        }
        numbers.clear();
    }
}
