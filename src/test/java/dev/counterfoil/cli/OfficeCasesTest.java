package dev.counterfoil.cli;

import static org.junit.jupiter.api.Assumptions.assumeTrue;

import dev.counterfoil.exchange.Sheets;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class OfficeCasesTest {
    private static final Path RETAIL = Path.of("../shared/data");

    @TempDir
    Path folder;

    static List<CaseFile.Case> office() {
        return CaseFile.resource("/cases/office.txt");
    }

    static List<CaseFile.Case> exports() {
        return CaseFile.resource("/cases/exports.txt");
    }

    static List<CaseFile.Case> makers() {
        return CaseFile.resource("/cases/makers.txt");
    }

    static List<CaseFile.Case> retail() {
        return CaseFile.resource("/cases/retail.txt");
    }

    @ParameterizedTest
    @MethodSource({"office", "exports", "makers"})
    void holdsOnMadeUpFiles(CaseFile.Case aCase) {
        aCase.run(new CommandLineRunner(folder), Sheets.sample(""));
    }

    @ParameterizedTest
    @MethodSource("retail")
    void holdsOnRealTrade(CaseFile.Case aCase) {
        assumeTrue(Files.exists(RETAIL.resolve("retail-year.csv")), "The Online Retail files are not in " + RETAIL);
        aCase.run(new CommandLineRunner(folder), RETAIL);
    }
}
