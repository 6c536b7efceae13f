package dev.counterfoil.cli;

import static dev.counterfoil.model.RefusedException.Reason.CONFLICT;
import static dev.counterfoil.model.RefusedException.Reason.NO_SUCH_COUNTER;

import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.ImportPlan;
import dev.counterfoil.exchange.register.NewCounter;
import dev.counterfoil.exchange.register.RegisterFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.Message;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.tasks.Importing;
import dev.counterfoil.values.ImportResult;
import java.nio.file.Path;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.function.Function;
import java.util.function.UnaryOperator;
import java.util.stream.Collectors;
import java.util.stream.Stream;
import org.jspecify.annotations.Nullable;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import")
public final class ImportCommand extends CounterWrite {
    private static final int LISTED = 20;

    @Parameters(index = "1", paramLabel = "FILE")
    Path file;

    @Option(names = "--dry-run")
    boolean dryRun;

    @Option(names = "--create")
    boolean create;

    @Option(names = "--pattern", paramLabel = "P")
    private @Nullable NumberPattern pattern;

    @Option(names = "--restart", paramLabel = "RULE")
    private @Nullable Restart restart;

    @Option(names = "--codes", paramLabel = "A,B|any")
    private @Nullable String codes;

    @Option(names = "--also-pattern", paramLabel = "P")
    List<NumberPattern> alsoPatterns = new ArrayList<>();

    @Option(names = "--skip-others")
    boolean skipOthers;

    @Option(names = "--record-conflicts")
    boolean recordConflicts;

    @Option(names = "--keep-columns")
    boolean keepColumns;

    @Option(names = "--keep-column", paramLabel = "TITLE")
    List<String> keptColumns = new ArrayList<>();

    @Mixin
    FileOptions reading;

    private boolean planned;

    @Override
    public boolean mayHaveWritten() {
        return planned;
    }

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        TableOptions options = reading.options();
        Book book = invocation.book();
        Optional<Counter> existing = book.findCounter(counter);
        Importing task = Importing.read(
                file,
                options,
                existing.map(Counter::settings).orElse(null),
                title -> keepColumns || isAmong(title, keptColumns),
                out.progress(Message.of("files.reading")));
        RegisterFile register = task.file();
        for (String title : keptColumns) {
            if (!isAmong(title, register.furtherColumns())) {
                throw InvalidInputException.because("column.not-in-file", title, register.furtherColumns());
            }
        }
        register.notes().all().forEach(out::note);
        if (!keepColumns && keptColumns.isEmpty() && register.leavesColumnsOut()) {
            out.note(Message.of("column.how-to-keep"));
        }
        task.proposed()
                .ifPresent(proposal -> out.note(
                        proposal.restart() == Restart.FISCAL
                                ? Message.of("files.proposed-fiscal", proposal.pattern(), proposal.fiscalStart())
                                : Message.of(
                                        "files.proposed",
                                        proposal.pattern(),
                                        proposal.restart().word())));
        existing.ifPresent(this::requireUnchanged);
        if (existing.isEmpty() && !create) {
            throw NO_SUCH_COUNTER.because("files.no-counter", counter);
        }
        ImportPlan plan = task.plan(
                book,
                new NewCounter(counter, pattern, restart, codes == null ? null : CodeList.parse(codes)),
                alsoPatterns,
                skipOthers,
                recordConflicts);
        if (existing.isEmpty()) {
            out.note(Message.of("files.next-year", plan.settings().pattern(), plan.nextYearsFirst(task.today())));
        }
        listFindings(out, plan);
        if (!plan.obstacles().isEmpty() || plan.isStoppedByOthers()) {
            if (out.isJson()) {
                print(out, plan.result(), plan.conflicts().size(), false);
            }
            throw stopped(book, plan, task.today());
        }
        planned = !dryRun;
        print(
                out,
                dryRun ? plan.result() : plan.carryOut(book, out.progress(Message.of("files.importing"))),
                plan.conflicts().size(),
                !dryRun);
        if (!plan.result().recorded().isEmpty() && !dryRun) {
            out.note(Message.counted("files.recorded", plan.result().recorded().size()));
        }
        return Exit.DONE;
    }

    private static boolean isAmong(String title, List<String> titles) {
        return titles.stream().map(Texts::fold).anyMatch(Texts.fold(title)::equals);
    }

    private void requireUnchanged(Counter existing) {
        Settings settings = existing.settings();
        if ((pattern != null && !pattern.equals(settings.pattern()))
                || (codes != null && !CodeList.parse(codes).equals(settings.codes()))
                || (restart != null && restart != settings.restart())) {
            throw CONFLICT.because(
                    "files.counter-exists",
                    existing.name(),
                    settings.pattern(),
                    settings.restart().word());
        }
    }

    private void listFindings(Output out, ImportPlan plan) {
        RegisterFile register = plan.file();
        list(out, item -> Message.of("files.conflict", item), plan.conflicts(), ImportResult.Conflict::description);
        list(
                out,
                item -> skipOthers ? Message.of("files.skipped", item) : Message.of("files.does-not-fit", item),
                plan.result().others(),
                register::located);
        if (dryRun) {
            list(out, item -> Message.of("files.cancelled", item), register.cancelled(), Message::plain);
            list(
                    out,
                    item -> Message.of("files.missing", item),
                    plan.result().gaps(),
                    gap -> gap.count() == 1
                            ? Message.plain(gap.first())
                            : Message.of("files.from-to", gap.first(), gap.last()));
        }
    }

    private CounterfoilException stopped(Book book, ImportPlan plan, LocalDate today) {
        if (plan.isStoppedByOthers()) {
            List<String> others = plan.result().others();
            List<NumberPattern> patterns = plan.patternsForOthers(today);
            List<Message> advice = new ArrayList<>(List.of(Message.counted(
                    "files.others",
                    others.size(),
                    others.get(0),
                    others.size() - 1,
                    plan.settings().pattern())));
            if (plan.canShare(book, patterns)) {
                advice.add(Message.of(
                        "files.others-share",
                        patterns.isEmpty()
                                ? "--also-pattern"
                                : patterns.stream()
                                        .map(each -> "--also-pattern \"" + each + "\"")
                                        .collect(Collectors.joining(" "))));
            }
            patterns.stream().limit(1).forEach(each -> advice.add(Message.of("files.others-own", file, each)));
            return new InvalidInputException(Message.sentences(advice));
        }
        if (plan.register().recordConflicts()) {
            return CONFLICT.because(
                    "files.cannot-record", plan.obstacles().get(0).description());
        }
        Message message = Message.of("files.conflicts");
        return plan.file().conflicts().isEmpty() ? CONFLICT.because(message) : new InvalidInputException(message);
    }

    /** A dry run is for reading everything; otherwise the error must stay in sight. */
    private <T> void list(Output out, UnaryOperator<Message> label, List<T> items, Function<T, Message> describe) {
        items.stream()
                .limit(dryRun ? items.size() : LISTED)
                .map(describe)
                .map(label)
                .forEach(out::note);
        if (!dryRun && items.size() > LISTED) {
            out.note(label.apply(Message.of("files.more", items.size() - LISTED)));
        }
    }

    private void print(Output out, ImportResult result, int conflicts, boolean imported) {
        out.result(
                new JsonLine()
                        .put("numbers", result.numbers())
                        .put("void", result.voided())
                        .put("known", result.known())
                        .put("filled", result.filled())
                        .put("missing", result.missing())
                        .put("others", result.others().size())
                        .put("conflicts", conflicts)
                        .put("imported", imported),
                result.filled() > 0 && result.numbers() + result.voided() == 0
                        ? filled(result, imported)
                        : Message.sentences(Stream.concat(
                                        Stream.of(Message.of(
                                                imported ? "files.imported" : "files.would-import",
                                                result.numbers(),
                                                result.voided(),
                                                result.known(),
                                                result.missing())),
                                        result.filled() > 0 ? Stream.of(filled(result, imported)) : Stream.empty())
                                .toList()));
    }

    private static Message filled(ImportResult result, boolean imported) {
        return Message.counted(imported ? "import.filled" : "import.would-fill", result.filled());
    }
}
