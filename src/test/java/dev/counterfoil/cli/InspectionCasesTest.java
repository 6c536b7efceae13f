package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.store.sql.Site;
import dev.counterfoil.workstation.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import org.junit.jupiter.api.Test;
import org.junit.jupiter.api.io.TempDir;
import org.junit.jupiter.params.ParameterizedTest;
import org.junit.jupiter.params.provider.MethodSource;

class InspectionCasesTest {
    @ParameterizedTest(name = "{0}")
    @MethodSource("cases")
    void holds(CaseFile.Case inspection, @TempDir Path folder) {
        inspection.run(new CommandLineRunner(folder));
    }

    static List<CaseFile.Case> cases() {
        return CaseFile.resource("/cases/inspection.txt");
    }

    @Test
    void aLinkedRowIsListedOnce(@TempDir Path folder) {
        CommandLineRunner cli = new CommandLineRunner(folder)
                .withDatabase(Site.SQLITE.withNextIds(folder).url());
        cli.ok("init");
        cli.ok("link", "sales", "--table", "NextIDs", "--key", "orders");
        assertThat(cli.ok("list", "--json").json())
                .extracting(line -> line.get("name").asText())
                .containsExactly("sales");
    }

    @Test
    void checkIsSilentUntilTheBackupFallsBehind(@TempDir Path folder) throws IOException {
        CommandLineRunner cli = new CommandLineRunner(folder);
        cli.ok("issue", "invoices", "--create");
        assertThat(cli.run("check")).isEqualTo(new CommandLineRunner.Result(0, "", ""));

        Path state = Folders.under(cli.home()).data().resolve("backups.properties");
        Files.writeString(
                state, "\nlast=" + Instant.now().minus(Duration.ofHours(100)) + "\n", StandardOpenOption.APPEND);
        assertThat(cli.run("check").failsWith(1).out()).contains("backup-old", "4 days newer");
    }
}
