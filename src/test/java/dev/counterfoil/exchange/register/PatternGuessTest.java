package dev.counterfoil.exchange.register;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.values.Register;
import java.time.LocalDate;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.CsvSource;
import org.junit.jupiter.params.provider.ValueSource;

class PatternGuessTest {
    private static final LocalDate TODAY = LocalDate.of(2026, 12, 25);

    @ParameterizedTest
    @CsvSource(delimiter = '|', textBlock = """
            RE-2026-0147                                  | RE-{YYYY}-{N:4} yearly 1
            147/2026                                      | {N}/{YYYY} yearly 1
            F26-007                                       | F{YY}-{N:3} yearly 1
            20260147                                      | {YYYY}{N:4} yearly 1
            INV-202603-012                                | INV-{YYYY}{MM}-{N:3} monthly 1
            2026-03-31-7                                  | {YYYY}-{MM}-{DD}-{N} daily 1
            2026-Q2-15                                    | {YYYY}-Q{Q}-{N} quarterly 1
            INV/2025-26/0042                              | INV/{FY}-{FYE:2}/{N:4} fiscal 4
            536365                                        | {N} never 1
            INV-2025                                      | INV-{N} never 1
            B7-000123                                     | B7-{N:6} never 1
            536365 536366 C536379 536380                  | {N} never 1
            RE-2025-0147 RE-2026-0148                     | RE-{YYYY}-{N:4} never 1
            RE-2025-0147 re-2025-0148 RE-2026-0001        | RE-{YYYY}-{N:4} yearly 1
            2026-01-001 2026-02-002 2026-03-003           | {YYYY}-{MM}-{N:3} yearly 1
            25001@2025-01-05 26001@2026-01-07             | {YY}{N:3} yearly 1
            2025-9@2026-06-30 2026-1@2026-07-01           | {FY}-{N} fiscal 7
            2019001@2026-02-01 2019002@2026-02-02         | {N} never 1
            R24-147@2024-12-20 R24-148@2025-01-02 R25-001@2025-01-05 | R{YY}-{N:3} yearly 1
            1-A9 2-A9 3-A9                                | {N}-A9 never 1
            """)
    void proposesWhatTheExamplesFollow(String examples, String expected) {
        List<Register.Line> lines = Stream.of(examples.split(" ", -1))
                .map(example -> example.split("@", -1))
                .map(parts ->
                        new Register.Line(parts[0], parts.length > 1 ? LocalDate.parse(parts[1]) : null, null, false))
                .toList();
        PatternGuess guess = PatternGuess.find(lines, TODAY).orElseThrow();
        assertThat(guess.pattern() + " " + guess.restart().word() + " " + guess.fiscalStart())
                .isEqualTo(expected);
    }

    @ParameterizedTest
    @ValueSource(strings = {"88410237 5512 30017755", "5512 4471 6120", "A-77 2025/3 X5512", "1001 1002 1003 88410237"})
    void proposesNothingForNumbersThatAreNoSeries(String numbers) {
        assertThat(PatternGuess.find(
                        Stream.of(numbers.split(" ", -1))
                                .map(number -> new Register.Line(number, null, null, false))
                                .toList(),
                        TODAY))
                .isEmpty();
    }

    @ParameterizedTest
    @ValueSource(strings = {"", "  ", "invoice", "{7", "99999999999999999999"})
    void proposesNothingForWhatNoPatternGives(String text) {
        assertThat(PatternGuess.find(text, TODAY)).isEmpty();
    }
}
