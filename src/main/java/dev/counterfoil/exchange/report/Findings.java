package dev.counterfoil.exchange.report;

import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Verification;
import java.nio.file.Path;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Gathers what the report says, counter by counter. */
final class Findings {
    private final Book book;
    private final @Nullable String period;
    private final PeriodTables periods;
    private final EventTables events = new EventTables();
    private final DateOrderTable dateOrder = new DateOrderTable();
    private final DocumentsTable documents = new DocumentsTable();
    private final VerificationTable verification = new VerificationTable();
    private final List<Verification> verified = new ArrayList<>();

    Findings(Book book, @Nullable String period) {
        this.book = book;
        this.period = period;
        this.periods = new PeriodTables(book);
    }

    List<Section> sections() {
        return Stream.of(
                        periods.summary,
                        events.voids,
                        events.corrections,
                        events.resets,
                        events.withdrawals,
                        periods.gaps,
                        dateOrder.section,
                        events.others,
                        verification.section,
                        documents.section)
                .filter(section ->
                        !section.equals(documents.section) || !section.rows().isEmpty())
                .toList();
    }

    List<Verification> verified() {
        return List.copyOf(verified);
    }

    long unexplained() {
        return periods.unexplained();
    }

    /** {@code folder} is that of the counter's documents, if it is known. */
    void add(Counter counter, Optional<Path> folder, Progress progress) {
        String name = counter.name();
        List<PeriodTotals> lines =
                book.totals(name).stream().filter(line -> covers(line.period())).toList();
        lines.forEach(line -> periods.add(name, line));
        if (lines.isEmpty()) {
            periods.addUnused(name, period);
        }
        events.beginCounter(counter.settings().columns());
        book.readHistory(name, Filter.ALL, progress, row -> {
            if (row.entry().period() == null || covers(row.entry().period())) {
                events.add(name, row);
                dateOrder.add(row);
            }
        });
        dateOrder.endCounter(name);
        documents.add(book, counter.settings(), period, folder, progress);
        Verification result = book.verify(name, progress);
        verified.add(result);
        verification.add(counter, result);
    }

    private boolean covers(String label) {
        return period == null || Period.covers(period, label);
    }

    /** The report's page on how each history verified. */
    private static final class VerificationTable {
        final Section section = new Section(
                        Message.of("report.verification"), Message.of("report.verification-explained"))
                .with(Message.of("report.column.counter"), 13)
                .with(Message.of("report.column.entries"), 7)
                .with(Message.of("report.column.result"), 35)
                .with(Message.of("report.column.last-hash"), 45);

        void add(Counter counter, Verification result) {
            Message verdict = result.passed() ? Message.of("report.passed") : Message.of("report.failed");
            section.add(
                    counter.name(),
                    result.entries(),
                    result.entries() > counter.entries()
                            ? Message.of("report.written-meanwhile", verdict, counter.entries())
                            : verdict,
                    result.hash());
            for (Verification.Finding finding : result.findings()) {
                section.add(
                        counter.name(),
                        "",
                        finding.acknowledged()
                                ? Message.of("report.acknowledged", finding.description())
                                : Message.of("report.found", finding.description()),
                        "");
            }
        }
    }
}
