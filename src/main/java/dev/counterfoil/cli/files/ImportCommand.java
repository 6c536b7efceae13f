package dev.counterfoil.cli.files;

import dev.counterfoil.Counterfoil;
import dev.counterfoil.cli.command.CounterArgument;
import dev.counterfoil.cli.command.Exit;
import dev.counterfoil.cli.command.Invocation;
import dev.counterfoil.cli.command.WriteCommand;
import dev.counterfoil.cli.output.JsonLine;
import dev.counterfoil.cli.output.Output;
import dev.counterfoil.exchange.register.ImportPlan;
import dev.counterfoil.exchange.register.PatternGuess;
import dev.counterfoil.exchange.register.RegisterFile;
import dev.counterfoil.model.Counter;
import dev.counterfoil.model.CounterfoilException;
import dev.counterfoil.model.ImportResult;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.RefusedException;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.ArrayList;
import java.util.List;
import java.util.Optional;
import java.util.stream.Collectors;
import picocli.CommandLine.Command;
import picocli.CommandLine.Mixin;
import picocli.CommandLine.Option;
import picocli.CommandLine.Parameters;

@Command(name = "import", description = "Bring in a register from CSV or xlsx, all or nothing.")
public final class ImportCommand extends WriteCommand {
    private static final int LISTED = 20;

    @Mixin
    CounterArgument counter;

    @Parameters(index = "1", paramLabel = "FILE", description = "The register.")
    Path file;

    @Option(names = "--dry-run", description = "Show what would be imported, and write nothing.")
    boolean dryRun;

    @Option(names = "--create", description = "Make the counter, with the proposed pattern, if it is missing.")
    boolean create;

    @Option(
            names = "--also-pattern",
            paramLabel = "P",
            description = "A pattern whose numbers share the counter, such as C{N}. Can be repeated.")
    List<NumberPattern> alsoPatterns = new ArrayList<>();

    @Option(names = "--skip-others", description = "Leave out the numbers that fit no pattern.")
    boolean skipOthers;

    @Mixin
    FileOptions reading;

    @Mixin
    FileOptions.Documents documents;

    @Mixin
    FileOptions.Statuses statuses;

    @Override
    public Exit run(Invocation invocation) {
        Output out = invocation.out();
        RegisterFile register =
                RegisterFile.read(file, reading.with(documents, statuses), out.progress("Reading rows"));
        register.notes().all().forEach(out::note);
        Counterfoil book = invocation.book();
        Optional<Counter> existing = book.findCounter(counter.name);
        LocalDate today = existing.map(Counter::today).orElseGet(() -> LocalDate.now(ZoneId.systemDefault()));
        Optional<PatternGuess> guess = PatternGuess.find(register.lines(), today);
        guess.ifPresent(proposal -> out.note("Proposed pattern: " + proposal.pattern() + ", restart "
                + proposal.restart().word()
                + (proposal.restart() == Restart.FISCAL ? " from month " + proposal.fiscalStart() : "")));
        Settings settings = existing.map(Counter::settings).orElseGet(() -> proposed(guess));
        ImportPlan plan = ImportPlan.of(book, register, settings, existing.isEmpty(), alsoPatterns, skipOthers);

        List<ImportResult.Conflict> conflicts = plan.conflicts();
        list(
                out,
                "Conflict: ",
                conflicts.stream().map(ImportResult.Conflict::message).toList());
        list(
                out,
                skipOthers ? "Skipped: " : "Does not fit: ",
                plan.result().others().stream()
                        .map(number -> register.located(number, number))
                        .toList());
        if (dryRun) {
            list(out, "Cancelled: ", register.cancelled());
            list(
                    out,
                    "Missing: ",
                    plan.result().gaps().stream()
                            .map(gap -> gap.first() + (gap.count() == 1 ? "" : " to " + gap.last()))
                            .toList());
        }
        if (!conflicts.isEmpty() || plan.isStoppedByOthers()) {
            if (out.isJson()) {
                print(out, plan.result(), conflicts.size(), false);
            }
            throw stopped(plan, today);
        }
        print(out, dryRun ? plan.result() : plan.carryOut(book, out.progress("Importing")), 0, !dryRun);
        return Exit.DONE;
    }

    private Settings proposed(Optional<PatternGuess> guess) {
        if (!create) {
            throw new RefusedException(
                    RefusedException.Reason.NO_SUCH_COUNTER,
                    "There is no counter named " + counter.name
                            + ". Create it first, or add --create to make it with the proposed pattern.");
        }
        return guess.orElseThrow(() -> new InvalidInputException(
                        "The numbers in " + file + " follow no pattern. Create the counter first."))
                .applyTo(Settings.named(counter.name))
                .build();
    }

    private static CounterfoilException stopped(ImportPlan plan, LocalDate today) {
        if (plan.isStoppedByOthers()) {
            List<String> others = plan.result().others();
            String proposal = plan.patternsForOthers(today).stream()
                    .map(pattern -> "--also-pattern \"" + pattern + "\"")
                    .collect(Collectors.joining(" "));
            return new InvalidInputException("Nothing was imported: " + others.get(0)
                    + (others.size() == 1 ? " does" : " and " + (others.size() - 1) + " more do")
                    + " not fit the pattern " + plan.settings().pattern()
                    + ". Add " + (proposal.isEmpty() ? "--also-pattern" : proposal)
                    + " for numbers that share this counter, or --skip-others to leave them out.");
        }
        String message = "Nothing was imported, because of the conflicts above. Correct the file and import it again.";
        return plan.file().conflicts().isEmpty()
                ? new RefusedException(RefusedException.Reason.CONFLICT, message)
                : new InvalidInputException(message);
    }

    /** A dry run is for reading everything; otherwise the error must stay in sight. */
    private void list(Output out, String label, List<String> items) {
        items.stream().limit(dryRun ? items.size() : LISTED).forEach(item -> out.note(label + item));
        if (!dryRun && items.size() > LISTED) {
            out.note(label + (items.size() - LISTED) + " more, which --dry-run lists");
        }
    }

    private void print(Output out, ImportResult result, int conflicts, boolean imported) {
        out.result(
                new JsonLine()
                        .put("numbers", result.numbers())
                        .put("void", result.voided())
                        .put("known", result.known())
                        .put("missing", result.missing())
                        .put("others", result.others().size())
                        .put("conflicts", conflicts)
                        .put("imported", imported),
                (imported ? "Imported: " : "Would import: ") + result.numbers() + " new, " + result.voided() + " void, "
                        + result.known() + " already in the history, " + result.missing() + " missing.");
    }
}
