package dev.counterfoil.exchange.register;

import static java.util.Objects.requireNonNullElse;

import dev.counterfoil.model.CodeList;
import dev.counterfoil.model.NumberPattern;
import dev.counterfoil.model.Restart;
import dev.counterfoil.model.Settings;
import java.util.Optional;
import org.jspecify.annotations.Nullable;

/**
 * A counter to be made for a register.
 *
 * @param name its name
 * @param pattern its pattern, or null for the proposed one
 * @param restart its restart rule, or null for the one that the numbers follow
 * @param codes its codes, for a pattern that has them; otherwise null
 */
public record NewCounter(
        String name,
        @Nullable NumberPattern pattern,
        @Nullable Restart restart,
        @Nullable CodeList codes) {
    /** Returns its settings, unless no pattern is given and none was proposed. */
    public Optional<Settings> findSettings(Optional<PatternGuess> proposed, RegisterFile register) {
        Optional<PatternGuess> chosen = pattern == null
                ? proposed
                : Optional.of(PatternGuess.of(
                        pattern,
                        pattern.toString().contains("{FY")
                                ? proposed.map(PatternGuess::fiscalStart)
                                        .filter(month -> month > 1)
                                        .orElse(4)
                                : 1,
                        register.lines()));
        return chosen.map(guess -> guess.applyTo(Settings.named(name))
                .codes(codes)
                .restart(requireNonNullElse(restart, guess.restart()))
                .build());
    }
}
