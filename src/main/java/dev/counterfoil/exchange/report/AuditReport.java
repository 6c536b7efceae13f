package dev.counterfoil.exchange.report;

import dev.counterfoil.exchange.Counters;
import dev.counterfoil.exchange.WholeFile;
import dev.counterfoil.exchange.table.TableWriter;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.ledger.Reseeding;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Progress;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.Verification;
import java.io.IOException;
import java.io.OutputStream;
import java.nio.file.Path;
import java.time.Instant;
import java.util.ArrayList;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Locale;
import java.util.Map;
import java.util.Objects;
import java.util.Optional;
import java.util.function.Function;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;

/** Writes the report as PDF or xlsx. */
public final class AuditReport {
    private static final Message TITLE = Message.of("report.title");

    private AuditReport() {}

    /**
     * Writes the report in the format that the file's name asks for, and returns how each history verified.
     *
     * @param counter the counter to report on, or null for all
     * @param period the label of the period to report on, or null for all
     * @param folders finds the folder of a counter's documents
     */
    public static List<Verification> write(
            Book book,
            Letterhead letterhead,
            @Nullable String counter,
            @Nullable String period,
            Function<String, Optional<Path>> folders,
            Path file,
            Language language,
            Progress progress) {
        String name = file.toString().toLowerCase(Locale.ROOT);
        if (!name.endsWith(".pdf") && !name.endsWith(".xlsx")) {
            throw InvalidInputException.because("report.wrong-ending", file);
        }
        List<Counter> counters = counters(book, counter, period);
        Findings findings = new Findings(book, period);
        WholeFile.write(file, out -> {
            counters.forEach(each -> findings.add(each, folders.apply(each.name()), progress));
            Message made = Message.of("report.made-at", UtcTime.of(Instant.now()));
            Map<Message, Message> facts = facts(letterhead, counters, period, made, findings);
            if (name.endsWith(".pdf")) {
                PdfReport.write(
                        language,
                        TITLE,
                        made,
                        facts,
                        report -> {
                            findings.sections().forEach(report::section);
                            report.linesToSign();
                        },
                        out);
            } else {
                workbook(language, facts, findings.sections(), out);
            }
        });
        return findings.verified();
    }

    /** Returns the counters that a report covers: the one named, or all that have periods of this kind. */
    public static List<Counter> counters(Book book, @Nullable String counter, @Nullable String period) {
        List<Counter> all = counter == null
                ? Stream.concat(book.counters().stream(), book.findCounter(Reseeding.RESEEDS).stream())
                        .distinct()
                        .toList()
                : List.of(Counters.named(book, counter));
        if (period == null) {
            return all;
        }
        List<Counter> fitting = new ArrayList<>();
        InvalidInputException misfit = null;
        for (Counter each : all) {
            try {
                each.settings().period(period);
                fitting.add(each);
            } catch (InvalidInputException e) {
                misfit = e;
            }
        }
        if (fitting.isEmpty() && misfit != null) {
            throw misfit;
        }
        return fitting;
    }

    private static Map<Message, Message> facts(
            Letterhead letterhead, List<Counter> counters, @Nullable String period, Message made, Findings findings) {
        List<String> failed = findings.verified().stream()
                .filter(each -> !each.passed())
                .map(Verification::counter)
                .toList();
        Map<Message, Message> facts = new LinkedHashMap<>();
        facts.put(
                Message.of("report.organisation"),
                Message.plain(Objects.requireNonNullElse(letterhead.organisation(), "_".repeat(50))));
        facts.put(Message.of("report.book"), letterhead.bookName());
        facts.put(
                Message.of("report.counters"),
                counters.isEmpty()
                        ? Message.of("report.none")
                        : Message.plain(counters.stream()
                                .map(each ->
                                        each.name() + " (" + each.settings().pattern() + ")")
                                .collect(Collectors.joining(", "))));
        facts.put(
                Message.of("report.periods"),
                period == null ? Message.of("report.periods-all") : Message.of("report.periods-one", period));

        facts.put(Message.of("report.made"), made);
        facts.put(
                Message.of("report.verification"),
                failed.isEmpty() ? Message.of("report.all-passed") : Message.of("report.failed-for", failed));
        facts.put(
                Message.of("report.unexplained-numbers"),
                findings.unexplained() == 0
                        ? Message.of("report.none")
                        : Message.of("report.count", findings.unexplained()));
        long twice = findings.verified().stream()
                .flatMap(each -> each.findings().stream())
                .filter(finding ->
                        finding.description().findMark(NumberGivenTwice.class).isPresent())
                .count();
        if (twice > 0) {
            facts.put(Message.of("hold.twice-heading"), Message.counted("hold.twice-count", twice));
        }
        return facts;
    }

    private static void workbook(
            Language language, Map<Message, Message> facts, List<Section> sections, OutputStream out)
            throws IOException {
        TableWriter writer = TableWriter.Format.XLSX.open(out, ',');
        for (Section section : sections) {
            writer.begin(
                    language.say(section.title()),
                    section.columns().stream()
                            .map(column -> language.say(column.heading()))
                            .toList());
            section.rows().forEach(row -> writer.row(Section.said(row, language)));
        }
        writer.begin(language.say(Message.of("report.about")), List.of(language.say(TITLE), ""));
        facts.forEach((name, value) -> writer.row(Section.said(List.of(name, value), language)));
        sections.forEach(section -> writer.row(
                Section.said(List.of(Message.of("report.sheet", section.title()), section.explanation()), language)));
        writer.finish();
    }
}
