package dev.counterfoil.cli;

import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class NumberListCasesTest {
    @TempDir
    Path folder;

    static List<CaseFile.Case> register() {
        return CaseFile.resource("/cases/register.txt");
    }

    @ParameterizedTest
    @MethodSource({"register", "files"})
    void holds(CaseFile.Case aCase) {
        aCase.run(new CommandLineRunner(folder), folder);
    }

    static List<CaseFile.Case> files() {
        return CaseFile.resource("/cases/files.txt");
    }
}
