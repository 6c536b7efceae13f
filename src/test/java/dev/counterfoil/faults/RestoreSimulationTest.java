package dev.counterfoil.faults;

import static org.assertj.core.api.Assertions.assertThat;
import static org.assertj.core.api.Assertions.assertThatThrownBy;

import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.util.Map;
import java.util.TreeMap;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.EnumSource;

/** Runs {@link RestoreSimulation}; {@code -Drestores=10000} makes it the long run. */
class RestoreSimulationTest {
    private static final int RESTORES_AN_OFFICE = 5;

    @TempDir
    Path folder;

    private final Map<String, Integer> happened = new TreeMap<>();

    @Test
    void nothingGoesOutAgainOrIsLostThatAComputerHasBroughtBack() throws IOException {
        run(Long.getLong("faults.seed", 1), Integer.getInteger("restores", 200), RestoreSimulation.Sabotage.NONE);
        System.out.println(happened);
        assertThat(happened)
                .containsKeys(
                        "lost computers",
                        "dumps put back unannounced",
                        "issues at an old host",
                        "changes of settings",
                        "lots put back",
                        "lots carried over",
                        "kills while going on");
    }

    /** Two branches have one number at one position for different documents, and only an amendment of the first comes in time. */
    @Test
    void aNumberIsNotTakenForAnotherBranchsAtItsPosition() throws IOException {
        run(1431, RESTORES_AN_OFFICE, RestoreSimulation.Sabotage.NONE);
    }

    @ParameterizedTest
    @EnumSource(names = {"FORGETS", "DISCARDS"})
    void theCheckerFindsARuleThatIsBroken(RestoreSimulation.Sabotage sabotage) {
        assertThatThrownBy(() -> run(1, 50, sabotage)).rootCause().message().containsAnyOf("a repeat of", "lost: ");
    }

    private void run(long first, int restores, RestoreSimulation.Sabotage sabotage) throws IOException {
        for (long seed = first; seed < first + restores / RESTORES_AN_OFFICE; seed++) {
            try (RestoreSimulation office = new RestoreSimulation(
                    seed, Files.createDirectories(folder.resolve("office")), sabotage, happened)) {
                for (int i = 0; i < RESTORES_AN_OFFICE; i++) {
                    office.restoreOnce();
                }
                office.finish();
            } catch (AssertionError | RuntimeException e) {
                throw new AssertionError("With -Dfaults.seed=" + seed, e);
            }
        }
    }
}
