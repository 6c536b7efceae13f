package dev.counterfoil.exchange.register;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.exchange.columns.Thousands;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import dev.counterfoil.model.Texts;
import dev.counterfoil.values.ImportResult;
import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.ArrayList;
import java.util.HashSet;
import java.util.LinkedHashMap;
import java.util.List;
import java.util.Map;
import java.util.Optional;
import java.util.Set;
import java.util.stream.Stream;

/**
 * What importing a file would do, for the user to agree to.
 *
 * @param file what was read
 * @param settings those of the counter, or those with which it would be made
 * @param register what would be handed to the book
 * @param result what the book says to it
 */
public record ImportPlan(RegisterFile file, Settings settings, Register register, ImportResult result) {
    /**
     * Previews an import, and writes nothing.
     *
     * @param create whether the counter is missing and is to be made with these settings
     * @param recordConflicts whether the later uses of a number are kept on the record, instead of stopping the import
     */
    public static ImportPlan of(
            Book book,
            RegisterFile file,
            Settings settings,
            boolean create,
            List<NumberPattern> alsoPatterns,
            boolean skipOthers,
            boolean recordConflicts) {
        file.requireDatesFor(settings);
        List<Register.Line> lines = Stream.concat(
                        file.filledLines(), recordConflicts ? file.laterUses().stream() : Stream.empty())
                .map(line -> unmarked(line, settings))
                .toList();
        Register register = new Register(
                file.name(),
                lines,
                alsoPatterns,
                skipOthers,
                create ? settings : null,
                file.keptColumns(),
                recordConflicts);
        return new ImportPlan(file, settings, register, book.previewImport(settings.name(), register));
    }

    private static Register.Line unmarked(Register.Line line, Settings settings) {
        String number = Thousands.unmarked(line.number(), settings);
        return number.equals(line.number())
                ? line
                : new Register.Line(
                        number, line.date(), line.reference(), line.voided(), line.values(), line.oddCells());
    }

    /** Returns the first number that the counter would give next year, by which a person can judge its pattern. */
    public String nextYearsFirst(LocalDate today) {
        LocalDate then = settings.restart() == Restart.FISCAL
                ? settings.periodOf(today).last().plusDays(1)
                : today.withDayOfYear(1).plusYears(1);
        String period = settings.periodOf(then).label();
        long highest = register.lines().stream()
                .flatMap(line -> Stream.concat(Stream.of(settings.pattern()), register.alsoPatterns().stream())
                        .flatMap(pattern -> pattern.match(line.number(), settings.fiscalStartDay()).stream()))
                .filter(match -> match.code() == null
                        && settings.periodOf(requireNonNullElse(match.date(), then))
                                .label()
                                .equals(period))
                .mapToLong(NumberPattern.Match::value)
                .max()
                .orElse(0);
        return settings.format(highest == Long.MAX_VALUE ? highest : highest + 1, then);
    }

    /** Returns the conflicts that stop the import. */
    public List<ImportResult.Conflict> obstacles() {
        return register.recordConflicts()
                ? result.conflicts().stream().map(this::located).toList()
                : conflicts();
    }

    private ImportResult.Conflict located(ImportResult.Conflict conflict) {
        return new ImportResult.Conflict(conflict.number(), file.located(conflict.number(), conflict.description()));
    }

    /** Returns the conflicts within the file and then those with the history, each with its rows, recorded or not. */
    public List<ImportResult.Conflict> conflicts() {
        Map<String, ImportResult.Conflict> all = new LinkedHashMap<>();
        file.conflicts().forEach(conflict -> all.put(Texts.fold(conflict.number()), conflict));
        for (ImportResult.Conflict conflict : Stream.concat(result.conflicts().stream(), result.recorded().stream())
                .toList()) {
            all.putIfAbsent(Texts.fold(conflict.number()), located(conflict));
        }
        return List.copyOf(all.values());
    }

    /** Tells whether numbers that fit no pattern stand in the way. */
    public boolean isStoppedByOthers() {
        return !register.skipOthers() && !result.others().isEmpty();
    }

    /** Proposes up to three further patterns, for the numbers that fit none so far. */
    public List<NumberPattern> patternsForOthers(LocalDate today) {
        Set<String> others = new HashSet<>(result.others());
        List<Register.Line> rest = new ArrayList<>(register.lines());
        rest.removeIf(line -> !others.contains(line.number()));
        List<NumberPattern> patterns = new ArrayList<>();
        while (patterns.size() < 3) {
            Optional<NumberPattern> next =
                    PatternGuess.findForShape(rest, today).map(PatternGuess::pattern);
            if (next.isEmpty()
                    || !rest.removeIf(line -> next.get()
                            .match(line.number(), settings.fiscalStartDay())
                            .isPresent())) {
                break;
            }
            patterns.add(next.get());
        }
        return patterns;
    }

    /** Tells whether the numbers of further patterns could share the counter, and so are no series of their own. */
    public boolean canShare(Book book, List<NumberPattern> patterns) {
        if (patterns.isEmpty() || settings.codes() != null) {
            return patterns.isEmpty();
        }
        try {
            List<NumberPattern> all = Stream.concat(register.alsoPatterns().stream(), patterns.stream())
                    .toList();
            return of(book, file, settings, register.createWith() != null, all, true, register.recordConflicts())
                            .result
                            .conflicts()
                            .size()
                    <= result.conflicts().size();
        } catch (InvalidInputException noPeriodForThem) {
            return false;
        }
    }

    /** Imports all or nothing. The book checks the history again, since it may have moved since the preview. */
    public ImportResult carryOut(Book book, Progress progress) {
        if (!register.recordConflicts() && !file.conflicts().isEmpty()) {
            throw InvalidInputException.because(
                    "file.not-imported", file.conflicts().get(0).description());
        }
        return book.importRegister(settings.name(), register, progress);
    }
}
