package dev.counterfoil.tasks;

import static java.util.Objects.requireNonNull;

import dev.counterfoil.exchange.columns.TableOptions;
import dev.counterfoil.exchange.register.ImportPlan;
import dev.counterfoil.exchange.register.NewCounter;
import dev.counterfoil.exchange.register.PatternGuess;
import dev.counterfoil.exchange.register.RegisterFile;
import dev.counterfoil.ledger.Book;
import dev.counterfoil.model.InvalidInputException;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Progress;
import dev.counterfoil.model.Settings;
import java.nio.file.Path;
import java.time.LocalDate;
import java.time.ZoneId;
import java.util.List;
import java.util.Optional;
import java.util.function.Predicate;
import org.jspecify.annotations.Nullable;

/**
 * A register that has been read for an import. Its {@link #plan} is shown, and then {@linkplain ImportPlan#carryOut carried out}.
 *
 * @param existing the counter to import into, or null if one is to be made
 * @param proposed the pattern that the numbers suggest
 */
public record Importing(
        RegisterFile file, @Nullable Settings existing, Optional<PatternGuess> proposed, LocalDate today) {
    /** Reads a file. {@code keep} tells by its heading whether a further column is brought along. */
    public static Importing read(
            Path file, TableOptions options, @Nullable Settings existing, Predicate<String> keep, Progress progress) {
        RegisterFile register = RegisterFile.read(file, options, existing, keep, progress);
        LocalDate today = LocalDate.now(existing == null ? ZoneId.systemDefault() : existing.zone());
        return new Importing(register, existing, PatternGuess.find(register.lines(), today), today);
    }

    /**
     * Previews the import, and writes nothing.
     *
     * @param wanted the counter to make; one that exists need not be described
     */
    public ImportPlan plan(
            Book book,
            @Nullable NewCounter wanted,
            List<NumberPattern> alsoPatterns,
            boolean skipOthers,
            boolean recordConflicts) {
        Settings settings = existing != null
                ? existing
                : requireNonNull(wanted)
                        .findSettings(proposed, file)
                        .orElseThrow(() -> InvalidInputException.because("file.no-series", file.name()));
        return ImportPlan.of(book, file, settings, existing == null, alsoPatterns, skipOthers, recordConflicts);
    }
}
