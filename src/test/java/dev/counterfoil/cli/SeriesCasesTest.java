package dev.counterfoil.cli;

import java.nio.file.Path;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class SeriesCasesTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource({"dev.counterfoil.cli.CaseFile#series", "dev.counterfoil.cli.CaseFile#desk"})
    void holdsOnTheEmbeddedBook(CaseFile.Case series, @TempDir Path folder) {
        series.run(new CommandLineRunner(folder));
    }
}
