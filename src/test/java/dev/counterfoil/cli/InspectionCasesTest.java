package dev.counterfoil.cli;

import static org.assertj.core.api.Assertions.assertThat;

import dev.counterfoil.store.sql.Site;
import dev.counterfoil.testing.PostgresServer;
import dev.counterfoil.testing.TestDatabase;
import dev.counterfoil.workstation.Folders;
import java.io.IOException;
import java.nio.file.Files;
import java.nio.file.Path;
import java.nio.file.StandardOpenOption;
import java.time.Duration;
import java.time.Instant;
import java.util.List;
import java.util.stream.Stream;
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
        return Stream.of("/cases/inspection.txt", "/cases/admin.txt")
                .flatMap(file -> CaseFile.resource(file).stream())
                .toList();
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

    @Test
    void aWholeServerIsCheckedAndRepairedByItsOwnKindOfUrlWithoutATrace(@TempDir Path folder) throws Exception {
        try (PostgresServer server = PostgresServer.startNew()) {
            TestDatabase shop = server.newDatabase();
            String login = Site.POSTGRESQL.newLogin(shop, "monitor");
            shop.execute(
                    "CREATE TABLE \"a\"\"b|c\" (id SERIAL PRIMARY KEY)",
                    "INSERT INTO \"a\"\"b|c\" VALUES (41)",
                    "GRANT pg_read_all_data TO " + login,
                    "ALTER USER " + login + " PASSWORD 'p@ss+w/rd'");
            String url = server.address("")
                    .replaceFirst("jdbc:postgresql://", "postgres://" + login + ":p%40ss+w%2Frd@")
                    .replaceFirst("/$", "");
            CommandLineRunner cli = new CommandLineRunner(folder);

            CommandLineRunner.Result nagios = cli.run("check", "--db", url, "--format", "nagios");
            assertThat(nagios.exit()).isEqualTo(2);
            assertThat(nagios.lines().get(0))
                    .startsWith("COUNTERFOIL CRITICAL - 1 behind | critical=1;;0;0 warning=0;0;;0 ");
            assertThat(nagios.out()).containsOnlyOnce("|").doesNotContain("p%40ss");
            assertThat(cli.ok("check", "--db", url, "--format", "prometheus").lines())
                    .containsOnlyOnce("# TYPE counterfoil_up gauge")
                    .anyMatch(line -> line.matches("counterfoil_up\\{database=\".*/postgres\"} 1"))
                    .anyMatch(line ->
                            line.endsWith(",counter=\"a\\\"b|c_id_seq\",problem=\"behind\",severity=\"critical\"} 1"));

            cli.run("reseed", "--all", "--reason", "Not mine", "--db", url + "/" + shop.name())
                    .failsWith(3, "owns it");
            cli.ok("reseed", "--all", "--reason", "Loaded", "--db", shop.url());
            cli.ok("check", "--db", url);
            assertThat(cli.ok("history", "a\"b|c_id_seq", "--db", url + "/" + shop.name())
                            .out())
                    .contains("not moved", "Loaded");
            assertThat(shop.column("SELECT relname FROM pg_class WHERE relname LIKE 'counterfoil%'"))
                    .isEmpty();
        }
    }
}
