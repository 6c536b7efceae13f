package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.nio.file.Path;
import java.util.List;
import java.util.stream.Stream;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;
import org.junit.jupiter.params.provider.ValueSource;

class NumberingCasesTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("dev.counterfoil.cli.CaseFile#numbering")
    void holdsOnTheEmbeddedBook(CaseFile.Case numbering, @TempDir Path folder) {
        numbering.run(new CommandLineRunner(folder));
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource({"commandCases", "twiceCases", "recoveryCases"})
    void eachCommandDoesWhatItSays(CaseFile.Case commands, @TempDir Path folder) {
        commands.run(new CommandLineRunner(folder));
    }

    @ParameterizedTest
    @ValueSource(strings = {"2", "? 3", "! some warning", "~ {\"number\": 1}"})
    void aCaseThatExpectsSomethingElseFails(String expectation, @TempDir Path folder) {
        String command = "issue a --create" + (expectation.startsWith("~") ? " --json" : "");
        CaseFile.Case wrong =
                CaseFile.parse("== wrong\n$ " + command + "\n" + expectation).get(0);

        assertThatThrownBy(() -> wrong.run(new CommandLineRunner(folder))).isInstanceOf(AssertionError.class);
    }

    static List<CaseFile.Case> commandCases() {
        return Stream.of("/cases/commands.txt", "/cases/auditor.txt")
                .flatMap(file -> CaseFile.resource(file).stream())
                .toList();
    }

    static List<CaseFile.Case> twiceCases() {
        return CaseFile.resource("/cases/twice.txt");
    }

    static List<CaseFile.Case> recoveryCases() {
        return Stream.of("jdbc:h2:{tmp}/%s/book", "jdbc:sqlite:{tmp}/%s")
                .flatMap(url -> CaseFile.recovery(url::formatted).stream())
                .toList();
    }
}
