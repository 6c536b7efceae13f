package dev.counterfoil.cli;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class DefaultsCasesTest {
    static List<CaseFile.Case> cases() {
        return CaseFile.resource("/cases/defaults.txt");
    }

    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void holdsOnTheEmbeddedBook(CaseFile.Case each, @TempDir Path folder) {
        each.run(new CommandLineRunner(folder));
    }
}
