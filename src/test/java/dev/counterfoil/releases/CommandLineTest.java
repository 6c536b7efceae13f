package dev.counterfoil.releases;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.cli.CommandLineFacts;
import dev.counterfoil.testing.PostgresServer;
import java.nio.file.Path;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;

class CommandLineTest {
    @Test
    void everyCommandAndFlagOfRelease1IsStillThereAndNoneIsNewlyRequired() {
        holds("commands.txt", CommandLineFacts.ofTheSyntax());
    }

    @Test
    void aScriptGetsTheSameExitCodesAndFields(@TempDir Path folder) {
        holds("script-answers.txt", CommandLineFacts.ofTheFileAnswers(folder));
    }

    @Test
    void soDoesOneThatManagesUsers(@TempDir Path folder) {
        holds(
                "server-script-answers.txt",
                CommandLineFacts.ofTheServerAnswers(
                        folder, PostgresServer.shared().newDatabase()));
    }

    private static void holds(String file, List<String> today) {
        Baseline release1 = Baseline.read(file);
        assertThat(release1.facts()).isNotEmpty();
        assertThat(release1.brokenBy(today)).isEmpty();
    }
}
