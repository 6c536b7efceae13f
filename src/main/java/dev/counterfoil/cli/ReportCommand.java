package dev.counterfoil.cli;

import dev.counterfoil.exchange.report.AuditReport;
import dev.counterfoil.exchange.report.Letterhead;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.EntryKind;
import dev.counterfoil.model.Filter;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Language;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.Period;
import dev.counterfoil.values.NumberGivenTwice;
import dev.counterfoil.values.PeriodTotals;
import dev.counterfoil.values.Verification;
import dev.counterfoil.workstation.Preferences;
import dev.counterfoil.workstation.SavedConnection;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Optional;
import java.util.Set;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "report")
public final class ReportCommand extends BookCommand {
    private static final Filter INCIDENTS =
            Filter.ALL.withKinds(Set.of(EntryKind.HOLD, EntryKind.ACKNOWLEDGE, EntryKind.RESET));

    @Parameters(index = "0", arity = "0..1", paramLabel = "NAME")
    private @Nullable String name;

    @Option(names = "--period", paramLabel = "PERIOD")
    private @Nullable String period;

    @Option(names = "--out", paramLabel = "FILE")
    private @Nullable Path file;

    @Option(names = "--folder", paramLabel = "FOLDER")
    private @Nullable Path folder;

    @Mixin
    LanguageOption lang;

    @Option(
            names = {"--organisation", "--organization"},
            paramLabel = "TEXT")
    private @Nullable String organisation;

    @Override
    public Exit run(Invocation invocation) {
        Language language = lang.read(file != null);
        if (folder != null && file == null) {
            throw InvalidInputException.because("cli.report.folder-without-out");
        }
        if (folder != null && !Files.isDirectory(folder)) {
            throw InvalidInputException.because("document.folder-missing", folder);
        }
        Book book = invocation.book();
        if (file != null) {
            SavedConnection connection = invocation.connection();
            Preferences preferences = invocation.workstation().preferences();
            Letterhead letterhead = new Letterhead(
                    organisation != null
                            ? organisation
                            : preferences.find(connection.organisationKey()).orElse(null),
                    invocation.workstation().isLocal(connection)
                            ? language.say(Message.of("report.own-book"))
                            : connection.name());

            for (Verification each : AuditReport.write(
                    book,
                    letterhead,
                    name,
                    period,
                    counter -> Optional.ofNullable(folder)
                            .or(() -> invocation.workstation().documents().findFolder(book, counter)),
                    file,
                    language,
                    invocation.out().progress(Message.of("cli.report.working")))) {
                if (!each.passed()) {
                    invocation.out().warn(Message.of("cli.report.not-verified", each.counter()));
                }
            }
            if (organisation != null) {
                preferences.put(connection.organisationKey(), letterhead.organisation());
            }
            invocation.out().note(Message.of("cli.report.written", file));
        }
        TextTable table = invocation.out().table(Message.of("cli.report.headings"));
        for (Counter counter : AuditReport.counters(book, name, period)) {
            book.totals(counter.name()).stream()
                    .filter(totals -> period == null || Period.covers(period, totals.period()))
                    .forEach(totals -> add(table, counter.name(), totals));
            book.history(counter.name(), INCIDENTS, Long.MAX_VALUE, 5_000).stream()
                    .flatMap(row -> NumberGivenTwice.in(row.entry()).stream())
                    .forEach(twice -> invocation.out().warn(twice.description()));
        }
        table.finish(period == null ? Message.of("cli.report.empty") : Message.of("cli.report.empty-period", period));
        return Exit.DONE;
    }

    private static void add(TextTable table, String counter, PeriodTotals totals) {
        JsonLine fields = new JsonLine()
                .put("counter", counter)
                .put("period", totals.period())
                .put("series", totals.series())
                .put("first", totals.first())
                .put("last", totals.last())
                .put("total", totals.total())
                .put("void", totals.voided())
                .put("net", totals.net())
                .put("reserved", totals.reserved())
                .put("skipped", totals.skipped())
                .put("elsewhere", totals.elsewhere())
                .put("withdrawn", totals.withdrawn())
                .put("unexplained", totals.unexplained())
                .put("lost", totals.lost())
                .put("closed", totals.closed())
                .putIfPresent("code", Period.codeOf(totals.period()));
        table.add(
                fields,
                counter,
                totals.closed() ? Message.of("cli.report.closed", totals.period()) : totals.period(),
                totals.first(),
                totals.last(),
                totals.total(),
                totals.voided(),
                totals.net(),
                totals.reserved(),
                totals.skipped(),
                totals.elsewhere(),
                totals.withdrawn(),
                totals.unexplained());
    }
}
